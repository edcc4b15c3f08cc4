import { isObject } from '../json.ts';
import { withDefaultLimits, type ChatLimits } from '../limits.ts';
import { isFarTooLong, redactStart } from '../secrets/redact-start.ts';
import { Redactor, type Redaction } from '../secrets/redactor.ts';
import type { Target } from '../target.ts';

export interface FormatOptions {
  /** Masks secrets before anything is cut, so that a cut cannot leave half of one. */
  secrets?: Redaction;
  limits?: Partial<ChatLimits>;
}

export interface Overflow {
  overflowPx: number;
  viewportWidth: number;
}

export const NO_SECRETS: Redaction = new Redactor();

const CUT = '…[truncated]';

// A line break would let a widget start what reads as a message of the user's own.
const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');

/** JSON allows these line breaks as they are. */
const escapeLineBreaks = (json: string) =>
  json.replace(
    /[\u0085\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The user message for a `jsr.fa.emit`, such as `[widget Poll] vote {"pick":2}`. */
export function formatWidgetEvent(
  title: string,
  event: string,
  payload: unknown,
  { secrets = NO_SECRETS, limits }: FormatOptions = {},
): string {
  const { eventLength } = withDefaultLimits(limits);
  const cut = (text: string) => redactStart(text, eventLength, CUT, secrets);
  // Masked twice, because a secret may hold a line break, or be spelt by the space that replaces one.
  const label = (text: string) => secrets.redact(oneLine(cut(text)));
  const data = isObject(payload) ? payload : {};
  const plain = JSON.stringify(data);
  const json = isFarTooLong(plain, eventLength) ? plain : JSON.stringify(secrets.redactJson(data));
  const shown = cut(escapeLineBreaks(json));
  return `[widget ${label(title)}] ${label(event)} ${shown}`;
}

/** The user message that asks the model to rebuild a widget that is too wide. */
export function formatOverflowNotice(
  title: string,
  { overflowPx, viewportWidth }: Overflow,
  options: FormatOptions & { target?: Target } = {},
): string {
  const sizes = { overflowPx: Math.round(overflowPx), viewportWidth: Math.round(viewportWidth) };
  const event = formatWidgetEvent(title, 'viewport-overflow', sizes, options);
  // Fa cannot scroll sideways.
  const remedy =
    options.target === 'fa'
      ? 'stack the parts in a column'
      : 'make the wide part horizontally scrollable';
  return `${event} — this widget paints wider than the viewport; rebuild it to fit (constrain rows, wrap, or ${remedy}).`;
}
