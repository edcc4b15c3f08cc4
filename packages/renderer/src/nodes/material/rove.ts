import { forwardAt } from '../../drawing/direction.ts';

/**
 * Moves the focus among the buttons of a group by arrow keys, Home and End, and gives the index
 * that it reached. Up and down move by `columns`.
 */
export function rove(event: KeyboardEvent, columns = 1) {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const forward = forwardAt(event.currentTarget);
  const wanted = {
    ArrowLeft: from - forward,
    ArrowRight: from + forward,
    ArrowUp: from - columns,
    ArrowDown: from + columns,
    Home: 0,
    End: -1,
  }[event.key];
  if (wanted === undefined || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  const index = (wanted + buttons.length) % buttons.length;
  buttons[index]?.focus();
  return index;
}
