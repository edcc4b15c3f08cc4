// Vitest sends each `import()` through an object that it puts only in its own frame.
Object.assign(globalThis, {
  __vitest_browser_runner__: { wrapDynamicImport: (load: () => unknown) => load() },
});
