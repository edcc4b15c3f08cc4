import { fileURLToPath } from 'node:url';
import base from '../vitest.config.ts';
import { slowStories } from '../vitest.workspace.ts';

export default {
  ...base,
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: { ...base.test, projects: slowStories() },
};
