import { afterEach, expect } from 'vitest';

// Every browser test runs under the policy that the docs promise, and fails if it breaks it.
const POLICY =
  "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; style-src 'self'; img-src 'self' data: blob:";

document.head.append(
  Object.assign(document.createElement('meta'), {
    httpEquiv: 'Content-Security-Policy',
    content: POLICY,
  }),
);

const violations = [];
document.addEventListener('securitypolicyviolation', (event) => {
  violations.push(`${event.effectiveDirective}: ${event.blockedURI} at ${event.sourceFile}`);
});

afterEach(() => {
  expect(violations.splice(0), 'Content Security Policy violations').toEqual([]);
});
