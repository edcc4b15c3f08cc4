/** The composed events whose `key`, `data` or clipboard spell out what goes into a field. */
const REVEALING = [
  'keydown',
  'keypress',
  'keyup',
  'beforeinput',
  'textInput',
  'input',
  'compositionstart',
  'compositionupdate',
  'compositionend',
  'paste',
  'drop',
];

/**
 * Keeps what is typed into a field from the page's analytics, shortcuts and recorders. Events are
 * stopped at the window, before their capture phase goes down the page, and given to `handle`
 * alone. The browser still edits the field.
 */
export function containEvents(
  field: () => Element | null,
  handle: (event: Event) => void,
  signal: AbortSignal,
): void {
  const intercept = (event: Event) => {
    if (event.composedPath()[0] !== field()) return;
    event.stopImmediatePropagation();
    handle(event);
  };
  for (const type of REVEALING) window.addEventListener(type, intercept, { capture: true, signal });
}
