import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { UsageError } from './exit.ts';
import { packageJson } from './shipped-files.ts';

const require = createRequire(import.meta.url);

// Not `require.resolve`, which a package's exports may refuse.
const isInstalled = (name: string) =>
  require.resolve.paths(name)!.some((folder) => existsSync(join(folder, name, 'package.json')));

/** Throws, with the one command that installs them, unless these optional peers are all there. */
export function requirePeers(feature: string, names: readonly string[]): void {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const { peerDependencies } = packageJson();
  const wanted = missing.map((name) => `"${name}@${peerDependencies[name]}"`);
  throw new UsageError(
    `${feature} needs ${new Intl.ListFormat('en-GB').format(missing)}. Run:\n\n` +
      `  npm install --save-dev ${wanted.join(' ')}`,
  );
}
