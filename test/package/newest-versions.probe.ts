import { VERSION } from 'openai/version';
import { expect, test } from 'vitest';

test("the tests get the project's tools, and not the checkout's", () => {
  expect(VERSION).toMatch(/^7\./);
});
