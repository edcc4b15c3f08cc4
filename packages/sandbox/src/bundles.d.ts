/**
 * Made by `build/sandbox-bundles.ts`:
 * - `worker`: the worker's whole script, with the other two inside it;
 * - `guest`: a function expression that installs the guest API and returns its `receive`;
 * - `wasm`: QuickJS, gzipped, in base64.
 */
declare module 'virtual:fa-sandbox/*' {
  const text: string;
  export default text;
}
