import type { NodeChecks } from './node-checks.ts';

export const graphicsChecks: NodeChecks = {};
