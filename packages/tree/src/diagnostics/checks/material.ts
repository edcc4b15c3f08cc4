import type { NodeChecks } from './node-checks.ts';

export const materialChecks: NodeChecks = {};
