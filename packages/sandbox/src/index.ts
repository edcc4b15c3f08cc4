export type * from './api/index.ts';
export * from './diagnostics.ts';
export { SANDBOX_ERRORS, type SandboxError, type SandboxErrorCode } from './errors.ts';
export { startSandbox } from './host/start-sandbox.ts';
export { DEFAULT_START_TIME } from './host/guest-setup.ts';
export {
  resolveSandboxLimits,
  SANDBOX_LIMITS,
  type SandboxLimitCode,
  type SandboxLimitName,
  type SandboxLimits,
} from './limits.ts';
export type * from './types.ts';
