import base from '../../vitest.config.ts';

/** The store on a real PostgreSQL, which the tests start and stop. */
export default {
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['test/postgres/*.check.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
};
