import { afterEach, expect } from 'vitest';

// A real tab would make a request, and leave the tests' own tab behind it at one frame a second.
const opened = [];
window.open = (url) => void opened.push(url);

afterEach(() => {
  expect(opened.splice(0), 'tabs opened without a mock of window.open').toEqual([]);
});
