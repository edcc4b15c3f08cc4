export { DIAGNOSTIC_CODES } from './codes.ts';
export { diagnose } from './diagnose.ts';
