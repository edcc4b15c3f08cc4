import type { SandboxError } from '@fa-widget/sandbox';

const NO_DOM = 'A widget has no DOM: draw with jsr.render.';
const NO_MODULES = 'A widget is a plain script, not a module.';
const MISPLACED_AWAIT = 'await works only inside an async function.';

/** What to use in place of the globals that authors most often assume. */
const MISSING_GLOBALS = new Map([
  ['await', MISPLACED_AWAIT],
  ['document', NO_DOM],
  ['window', NO_DOM],
  ['fetch', 'Use jsr.fetchJson.'],
  ['initialState', 'Read each of its keys with jsr.storage.get.'],
  ['localStorage', 'Use jsr.storage.'],
]);

/** A widget may throw on every frame, so a minified line is not searched. */
const LONGEST_LINE = 2000;

/**
 * An error's message, with the cause where QuickJS leaves it out: it says "not a function" of no
 * function in particular, and "expecting ';'" of a misplaced `await`.
 */
export function explainError({ code, message, line, column = 1 }: SandboxError, script: string) {
  const text = (line && script.split('\n', line)[line - 1]) || '';
  // Columns count code points.
  const characters = text.length > LONGEST_LINE ? [] : [...text];
  const before = characters.slice(0, column - 1).join('');
  if (message === 'TypeError: not a function' && characters[column - 1] === '(') {
    const callee = /(?<![\w$])[A-Za-z_$][\w$.]*$/.exec(before)?.[0];
    return callee ? `TypeError: ${callee} is not a function` : message;
  }
  let advice = MISSING_GLOBALS.get(
    /^ReferenceError: '(\w+)' is not defined$/.exec(message)?.[1] ?? '',
  );
  if (code === 'boot-syntax') {
    if (/\bawait\s*$/.test(before)) advice = MISPLACED_AWAIT;
    else if (/^\s*(?:import|export)\b/.test(text)) advice = NO_MODULES;
  }
  return advice ? `${message}. ${advice}` : message;
}
