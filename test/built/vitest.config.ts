import base from '../../vitest.config.ts';

/** The tests that run the built package, which they find with `inject('built')`. */
export default {
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['{packages,test}/**/*.built.test.ts'],
    globalSetup: 'test/built/build-once.ts',
  },
};
