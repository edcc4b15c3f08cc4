import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

interface PackageJson {
  version: string;
  peerDependencies: Record<string, string>;
}

/** Where an export of the installed package is, such as `standalone`. */
export const shippedFile = (name: string) => require.resolve(`fa-widget-sdk/${name}`);

export const packageJson = () => require(shippedFile('package.json')) as PackageJson;
