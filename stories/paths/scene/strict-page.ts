// Runs in the frame of a story about a Content Security Policy.
import 'fa-widget-sdk/elements';
import poll from '../widgets/poll.js?raw';

// Vitest sends each `import()` through an object that it puts only in its own frame.
Object.assign(globalThis, {
  __vitest_browser_runner__: { wrapDynamicImport: (load: () => unknown) => load() },
});

document.querySelector('fa-widget')!.source = poll;
