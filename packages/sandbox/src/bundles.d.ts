/**
 * Made by `build/sandbox-bundles.ts`:
 * - `worker`: the worker's whole script, with the other two inside it;
 * - `guest`: a function expression that installs the guest API and returns its `receive`;
 * - `packed-view`: `jsr.view` for Fa, as a script that leaves its exports in `bundle`;
 * - `wasm`: QuickJS, gzipped, in base64.
 */
declare module 'virtual:fa-sandbox/*' {
  const text: string;
  export default text;
}

/** QuickJS as plain JavaScript, made by `build/plain-script.ts`. */
declare module 'virtual:fa-sandbox-module/quickjs' {
  export default function link(imports: WebAssembly.Imports, poll: () => void): WebAssembly.Exports;
}

/** The bundle of `worker/plain-main.ts`. It is code and not text, as its page forbids `eval`. */
declare module 'virtual:fa-sandbox-module/plain' {
  const spawn: import('./host/spawn-worker.ts').Spawn;
  export default spawn;
}
