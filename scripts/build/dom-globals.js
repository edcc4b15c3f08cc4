// What Lit's browser build and the elements touch as they load. In a browser these are the real
// ones; the stand-ins let a server import the standalone entry, and change none of its globals.
export const {
  HTMLElement = class {},
  customElements = { get() {}, define() {} },
  document = { createTreeWalker() {} },
} = globalThis;
