import { ToolError } from './tool.ts';

/** What models put round a source. No script can start with either. */
const WRAPPERS = [
  { name: 'a code fence', open: /^`{3,}[\w+-]*[^\S\n]*\n?/, close: /(?<!`)`{3,}$/ },
  { name: 'a <script> tag', open: /^<script\b[^>]*>/i, close: /<\/script\s*>$/i },
];

export const ESCAPED_TWICE =
  'jsSource is one line with \\n between its statements, so its line breaks were escaped twice. Escape each only once in the JSON.';

/** Whether a source that does not load has probably had its line breaks escaped twice. */
export const seemsEscapedTwice = (source: string): boolean =>
  !source.trim().includes('\n') && /[;{},]\s*(?:\\r)?\\n/.test(source);

/** Certain when a `\n` comes before any literal, or in a comment that swallows the whole source. */
const isEscapedTwice = (source: string) =>
  !source.trim().includes('\n') && /^(?:[^'"`/]*|\s*\/\/.*)\\n/.test(source);

/** The script in a `jsSource` as a model sent it. Throws if it is not one whole script. */
export function readSource(sent: string): string {
  if (isEscapedTwice(sent)) throw new ToolError(ESCAPED_TWICE);
  const text = sent.trim();
  const wrapper = WRAPPERS.find(({ open }) => open.test(text));
  if (!wrapper) {
    if (!/^<(?:!doctype|[a-z])/i.test(text)) return sent;
    throw new ToolError(
      'jsSource is HTML, but a widget has no DOM. Send only JavaScript that draws a tree with jsr.',
    );
  }
  const inner = text.replace(wrapper.open, '');
  if (wrapper.close.test(inner)) return readSource(inner.replace(wrapper.close, '').trim());
  throw new ToolError(
    `jsSource opens ${wrapper.name} and does not end by closing it, so it may be cut off. Nothing was run. Send the whole script, with nothing round it.`,
  );
}
