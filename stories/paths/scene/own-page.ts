// Runs in the frame of a story that needs a page of its own.
import 'fa-widget-sdk/elements';

// Vitest sends each `import()` through an object that it puts only in its own frame.
Object.assign(globalThis, {
  __vitest_browser_runner__: { wrapDynamicImport: (load: () => unknown) => load() },
});

document.querySelector('fa-widget')!.source = (frameElement as HTMLElement).dataset.source;
