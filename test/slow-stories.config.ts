import base from '../vitest.config.ts';
import { slowStories } from '../vitest.workspace.ts';

export default {
  ...base,
  test: { ...base.test, projects: slowStories() },
};
