import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, mergeConfig, preview, type InlineConfig } from 'vite';

export const ROOT = join(import.meta.dirname, '../..');

/** Bundles `page/` and serves it. `config` says where `fa-widget-sdk` comes from. */
export async function serveSite(config: InlineConfig) {
  const outDir = await mkdtemp(join(tmpdir(), 'fa-site-'));
  const settings = mergeConfig(config, {
    root: join(import.meta.dirname, 'page'),
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { outDir, minify: false, reportCompressedSize: false, assetsInlineLimit: 0 },
    preview: { host: '127.0.0.1', port: 0 },
  });
  await build(settings);
  const server = await preview(settings);
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
