import type { Plugin } from 'vite';

const SUFFIX = '?page-script';

/** `import url from './x.ts?page-script'` gives a URL from which another frame can run the module. */
export function pageScripts(): Plugin {
  return {
    name: 'page-scripts',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const file = id.slice(0, -SUFFIX.length);
      if (this.environment.mode === 'dev') {
        return `export default ${JSON.stringify(`/@fs/${file.replace(/^\//, '')}`)};`;
      }
      const chunk = this.emitFile({ type: 'chunk', id: file });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}
