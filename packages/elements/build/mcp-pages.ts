import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';

const PREFIX = 'virtual:fa-mcp/';

/** Bundles a source file, with all that it loads on first use, to one classic script. */
async function bundle(entry: string, plugins: Plugin[], watch: (file: string) => void) {
  const [{ output }] = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'error',
    plugins,
    define: { 'process.env.NODE_ENV': '"production"' },
    // Under a dev server or a test runner, the default would pick Lit's development build.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      write: false,
      target: 'es2022',
      minify: true,
      reportCompressedSize: false,
      lib: {
        entry: fileURLToPath(new URL(`../src/${entry}`, import.meta.url)),
        formats: ['iife'],
        name: 'page',
      },
      rolldownOptions: { output: { comments: false } },
    },
  })) as [Rolldown.RolldownOutput];
  output[0].moduleIds.filter((id) => /^[^\0?]+\.ts$/.test(id)).forEach(watch);
  return output[0].code;
}

/** Halves a script. A host's policy allows an inline script, and no `eval` or `blob:`. */
const selfUnpacking = (code: string) => `(async () => {
const text = atob("${gzipSync(code, { level: 9 }).toString('base64')}");
const bytes = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
const script = document.createElement("script");
script.textContent = await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
document.head.append(script);
script.remove();
})();`;

/** Serves the MCP view and the secret page as texts (see `adapters/src/mcp/bundles.d.ts`). */
export function mcpPages(plugins: () => Plugin[]): Plugin {
  return {
    name: 'fa-mcp-pages',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const isView = id.endsWith('/view');
      const entry = isView ? 'mcp-view/main.ts' : 'secret-page/main.ts';
      const code = await bundle(entry, plugins(), (file) => this.addWatchFile(file));
      const text = isView ? selfUnpacking(code) : code;
      return { code: `export default ${JSON.stringify(text)};`, map: { mappings: '' } };
    },
  };
}
