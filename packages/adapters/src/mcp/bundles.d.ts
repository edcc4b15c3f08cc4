/**
 * Made by `packages/elements/build/mcp-pages.ts`, each a classic script:
 * - `view`: the whole view, which unpacks itself;
 * - `secret-page`: the prompt of the one-time page.
 */
declare module 'virtual:fa-mcp/*' {
  const script: string;
  export default script;
}
