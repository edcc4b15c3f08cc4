import { StepError } from '../driver/find-control.ts';
import type { Key } from '../driver/keys.ts';

type Done = Promise<unknown> | void;

/** The hands that operate a page. `fa-widget test --browser` gives Playwright's. */
export interface PageUser {
  click(target: Element): Done;
  /** Replaces the text of a field, or the value of a slider. */
  fill(target: HTMLInputElement | HTMLTextAreaElement, value: string): Done;
  select(target: HTMLSelectElement, index: number): Done;
  /** Presses or releases a key on the element that has the focus, which is `target`. */
  key(target: HTMLElement, key: Key, down: boolean): Done;
}

const BUBBLING = { bubbles: true, composed: true, cancelable: true };

/** Dispatches the events that a mouse and a keyboard would cause. */
export const eventUser: PageUser = {
  click(target) {
    if (target.closest('[inert]')) throw new StepError('A dialog or a menu covers the control.');
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = target.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    const mouse = { ...BUBBLING, ...at, pointerId: 1, pointerType: 'mouse', isPrimary: true };
    target.dispatchEvent(new PointerEvent('pointerdown', { ...mouse, buttons: 1 }));
    target.dispatchEvent(new PointerEvent('pointerup', mouse));
    if (!target.closest(':disabled'))
      target.dispatchEvent(new PointerEvent('click', { ...mouse, detail: 1 }));
  },
  fill(target, value) {
    target.focus();
    target.value = value;
    target.dispatchEvent(new InputEvent('input', BUBBLING));
  },
  select(target, index) {
    target.selectedIndex = index;
    for (const type of ['input', 'change']) target.dispatchEvent(new Event(type, BUBBLING));
  },
  key(target, { browserKey: key, code }, down) {
    target.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { ...BUBBLING, key, code }));
  },
};
