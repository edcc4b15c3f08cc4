import type { SourcePlace } from '../errors.ts';

export const FILE_NAME = 'widget.js';
const MOST_FRAMES = 10;
const FRAME = /^\s*at (?:(.*) \()?widget\.js(?::(\d+):(\d+))?\)?$/;
const EMPTY_ENDLESS_LOOP = /\b(?:while ?\((?:true|1)\)|for ?\(; ?; ?\))\s*\{\s*\}/;

interface ScriptForm {
  inFunction: boolean;
  mayAwait: boolean;
}

/**
 * Fa runs a source inside a block, where "use strict" has no effect; here the line before it sees
 * to that. Fa's native engine adds a function, so a source may `return` at its top level.
 */
export function widgetScript(source: string, { inFunction, mayAwait }: ScriptForm): string {
  if (!inFunction) return `;\n${source}`;
  return `${mayAwait ? 'await (async ' : '('}function () {;\n${source}\n})()`;
}

/** Whether this stack is the parser's, which names a place in the source and no function. */
export function isParserStack(stack: string): boolean {
  return stack.trimStart().startsWith(`at ${FILE_NAME}:`);
}

/** Keeps the frames of a QuickJS stack that are the widget's, with the lines of its own source. */
export function placeOf(stack: string): SourcePlace {
  const frames = stack.split('\n', 100).flatMap((text) => {
    const [, name, line, column] = (text.length < 500 && FRAME.exec(text)) || [];
    return Number(line) > 1 ? [{ name, line: Number(line) - 1, column: Number(column) }] : [];
  });
  const [innermost] = frames;
  if (!innermost) return {};
  const lines = frames.map(({ name, line, column }) => {
    const place = `${FILE_NAME}:${line}:${column}`;
    return name && name !== '<eval>' ? `at ${name} (${place})` : `at ${place}`;
  });
  const distinct = [...new Set(lines)].slice(0, MOST_FRAMES);
  return { line: innermost.line, column: innermost.column, stack: distinct.join('\n') };
}

/**
 * QuickJS notes its place only at steps that can throw, and `while (true) {}` has none. So a
 * widget that ran out of time is looked for in such a loop first.
 */
export function placeOfEmptyLoop(source: string): SourcePlace {
  const loop = EMPTY_ENDLESS_LOOP.exec(source);
  if (!loop) return {};
  const before = source.slice(0, loop.index).split('\n');
  return { line: before.length, column: before.at(-1)!.length + 1 };
}
