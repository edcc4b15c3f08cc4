import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, inject } from 'vitest';
import { createProject, ROOT } from './commands.ts';
import { testInstallation } from './installation.ts';

// npm clones the last commit and builds it, so uncommitted changes are not in this one.
describe('Installed from a git URL, the package', () => {
  const project = join(inject('scratch'), 'git');
  beforeAll(async () => void (await createProject(project, `git+${pathToFileURL(ROOT)}`)));
  testInstallation(() => project);
});
