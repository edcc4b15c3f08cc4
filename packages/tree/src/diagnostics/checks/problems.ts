import type { DiagnosticCode } from '../codes.ts';
import type { Problem } from './node-checks.ts';

const problem =
  (code: DiagnosticCode) =>
  (message: string, fix: string): Problem => ({ code, message, fix });

export const ignored = problem('ignored-prop');
export const unusable = problem('wrong-type');
export const differs = problem('differs-on-fa');
export const tooMuch = problem('too-much-data');
