import {
  SANDBOX_LIMITS,
  type SandboxLimitCode,
  type SandboxLimitName,
  type SandboxLimits,
} from './limits.ts';

/** Every error that the sandbox reports, apart from its limits. A fatal one stops the widget. */
export const SANDBOX_ERRORS = {
  'boot-failed': { fatal: true },
  'boot-blocked-by-policy': { fatal: true },
  'boot-syntax': { fatal: true },
  'boot-throws': { fatal: false },
  'handler-throws': { fatal: false },
  'callback-throws': { fatal: false },
  'unhandled-rejection': { fatal: false },
  'show-error': { fatal: false },
} as const;

export type SandboxErrorCode = keyof typeof SANDBOX_ERRORS | SandboxLimitCode;

/** Where in the widget's own source something happened. */
export interface SourcePlace {
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
  /** The widget's own frames, one a line, innermost first: `at total (widget.js:3:14)`. */
  stack?: string;
}

export interface SandboxError extends SourcePlace {
  code: SandboxErrorCode;
  /** The cause without its place, such as `TypeError: not a function`. May hold the widget's text. */
  message: string;
  /** The widget has stopped, and nothing more will be heard from it. */
  fatal: boolean;
  /** The limit that was passed. */
  limit?: SandboxLimitName;
}

export function sandboxError(code: keyof typeof SANDBOX_ERRORS, message: string): SandboxError {
  return { code, message, fatal: SANDBOX_ERRORS[code].fatal };
}

export function limitError(limit: SandboxLimitName, limits: SandboxLimits): SandboxError {
  const { code, explain } = SANDBOX_LIMITS[limit];
  return { code, message: `${explain(limits[limit])} (Limit: ${limit}.)`, fatal: true, limit };
}
