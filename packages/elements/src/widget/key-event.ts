const NAMES: Record<string, string> = {
  ArrowLeft: 'arrowLeft',
  ArrowRight: 'arrowRight',
  ArrowUp: 'arrowUp',
  ArrowDown: 'arrowDown',
  ' ': 'space',
  Enter: 'enter',
  Escape: 'escape',
  Tab: 'tab',
  Backspace: 'backspace',
  Shift: 'shift',
  Control: 'control',
  Alt: 'alt',
};

const TEXT_INPUT =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button])';

const isInField = (event: KeyboardEvent) =>
  (event.composedPath()[0] as Element).matches(TEXT_INPUT);

/** Keys that a page may use, wherever the focus is. */
const PAGE_KEYS = /^(Escape|Tab|F\d+)$/;

/**
 * Keeps typing from the page's one-key shortcuts. Their listeners skip an input, but from outside a
 * shadow root they see none. With `isTyping`, the keys pressed outside a field are kept too.
 */
export function containTyping(element: HTMLElement, isTyping = () => false): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    element.addEventListener(type, (event) => {
      const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
      if (isChord || PAGE_KEYS.test(event.key)) return;
      if (isInField(event) || isTyping()) event.stopPropagation();
    });
  }
}

/** A key press as `jsr.onKey` gets it, or nothing while the user is typing into a field. */
export function toWidgetKey(event: KeyboardEvent) {
  if (isInField(event)) return undefined;
  const { key, code, repeat } = event;
  return {
    key: NAMES[key] ?? ([...key].length === 1 ? key.toLowerCase() : key),
    code,
    down: event.type === 'keydown',
    repeat,
  };
}
