import type { Plugin } from 'vite';

export function sandboxBundles(): Plugin {
  return { name: 'fa-sandbox-bundles' };
}
