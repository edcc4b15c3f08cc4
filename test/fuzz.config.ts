import base from '../vitest.config.ts';

// Read by `fuzz()`, in Node and in the browser.
process.env.FUZZ_LONG = '1';

/** The long run of the generated tests. */
export default {
  ...base,
  test: { ...base.test, testTimeout: 0 },
};
