/**
 * Made by `build/sandbox-bundles.ts`:
 * - `worker`: the worker's whole script, with the guest API and QuickJS inside it;
 * - `packed-view`: `jsr.view` for Fa, as a script that leaves its exports in `bundle`;
 * - `wasm`: QuickJS, gzipped, in base64.
 */
declare module 'virtual:fa-sandbox/*' {
  const text: string;
  export default text;
}

/** The guest API, as function expressions to call in order. The last returns its `receive`. */
declare module 'virtual:fa-sandbox-module/guest' {
  const parts: string[];
  export default parts;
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
