import type { SandboxLimitName } from '../limits.ts';

/** Thrown from inside a turn, straight through the engine, where no `catch` of the widget's sees it. */
export class LimitPassed extends Error {
  readonly limit: SandboxLimitName;
  /** The guest's stack at that moment. */
  guestStack: string | undefined;

  constructor(limit: SandboxLimitName, guestStack?: string) {
    super(limit);
    this.limit = limit;
    this.guestStack = guestStack;
  }
}
