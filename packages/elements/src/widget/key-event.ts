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

/** A key press as `jsr.onKey` gets it, or nothing while the user is typing into a field. */
export function toWidgetKey(event: KeyboardEvent) {
  if ((event.composedPath()[0] as Element).matches(TEXT_INPUT)) return undefined;
  const { key, code, repeat } = event;
  return {
    key: NAMES[key] ?? ([...key].length === 1 ? key.toLowerCase() : key),
    code,
    down: event.type === 'keydown',
    repeat,
  };
}
