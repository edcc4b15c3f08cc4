import { fileURLToPath } from 'node:url';
import base from '../vitest.config.ts';
import { slowProjects } from '../vitest.workspace.ts';

export default {
  ...base,
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: { ...base.test, projects: slowProjects() },
};
