// What the generated stubs, types and reference are made from.
export { PUBLIC_METHODS } from './find-method.ts';
export { SERVICES } from './index.ts';
export { loggedName } from './method.ts';
export { signaturesOf, writeCall } from './signatures.ts';
