import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { UsageError } from './exit.ts';
import { packageJson } from './shipped-files.ts';

const require = createRequire(import.meta.url);

// Not `require.resolve`, which a package's exports may refuse.
const manifestOf = (name: string) =>
  require.resolve
    .paths(name)!
    .map((folder) => join(folder, name, 'package.json'))
    .find(existsSync);

/**
 * Storybook's packages must all be of one version. Without one to follow, the oldest line is
 * named, since it runs on every Node that this package does.
 */
function rangeToInstall(name: string, supported: string): string {
  const storybook = name.startsWith('@storybook/') && manifestOf('storybook');
  if (storybook) return (require(storybook) as { version: string }).version;
  return supported.split(' || ')[0]!;
}

/** Throws, with the one command that installs them, unless these optional peers are all there. */
export function requirePeers(feature: string, names: readonly string[]): void {
  const missing = names.filter((name) => !manifestOf(name));
  if (missing.length === 0) return;
  const { peerDependencies } = packageJson();
  const wanted = missing.map(
    (name) => `"${name}@${rangeToInstall(name, peerDependencies[name]!)}"`,
  );
  throw new UsageError(
    `${feature} needs ${new Intl.ListFormat('en-GB').format(missing)}. Run:\n\n` +
      `  npm install --save-dev ${wanted.join(' ')}`,
  );
}
