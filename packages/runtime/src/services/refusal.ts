import type { RefusalCode } from '../codes.ts';

/** A failed service call. The widget's promise rejects with the message, which is Fa's own text. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** For the author, where Fa's text does not give the real cause. */
    readonly explanation?: { message: string; fix: string },
  ) {
    super(message);
  }
}

/** Widgets recognise this refusal by the word "permission", so no other text may use it. */
export function permissionOffText(flag: string, title: string): string {
  return `${flag} permission is disabled for "${title}" (enable it in the app permissions)`;
}
