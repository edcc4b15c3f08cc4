import { html } from 'lit';
import type { Stage } from '../../../drawing/stage.ts';
import { isComposing } from '../../../typing/index.ts';
import { isVisible } from '../../../simulated-dom.ts';

/** The element of the tree that has the focus. */
export const focusedIn = ({ host }: Stage) =>
  (host.shadowRoot?.activeElement ?? undefined) as HTMLElement | undefined;

/** A tap on what cannot be focused leaves the focus nowhere; the pointer then shows where the user is. */
export function isUserIn(stage: Stage) {
  const { host } = stage;
  const { activeElement, body } = host.ownerDocument;
  if (!host.ownerDocument.hasFocus()) return false;
  return host.matches(':focus-within') || (activeElement === body && host.matches(':hover'));
}

const tabStopsOf = (area: Element) =>
  [...area.querySelectorAll<HTMLElement>('*')].filter(
    (element) =>
      element.tabIndex >= 0 &&
      !element.matches(':disabled, .focus-guard, [inert] *') &&
      isVisible(element, { visibilityProperty: true }),
  );

/** Gives the focus back to `opener` or, if that is gone, to the tree as a whole. */
export function returnFocus(stage: Stage, opener: HTMLElement | undefined) {
  opener?.focus({ preventScroll: true });
  if (!opener || focusedIn(stage) !== opener) stage.viewport().focus({ preventScroll: true });
}

function turnBack({ target, relatedTarget }: FocusEvent) {
  const guard = target as HTMLElement;
  const surface = guard.parentElement!.querySelector<HTMLElement>(':scope > [role]')!;
  const stops = tabStopsOf(surface);
  const isLeaving = surface.contains(relatedTarget as Node | null);
  const isBefore = guard.nextElementSibling === surface;
  (stops.at(isBefore === isLeaving ? -1 : 0) ?? surface).focus();
}

/** Keeps Tab within `surface`, an element with a role, while `isHeld`. */
export function holdFocus(surface: unknown, isHeld = true) {
  const guard = html`<span
    class="focus-guard visually-hidden"
    tabindex=${isHeld ? 0 : -1}
    @focus=${turnBack}
  ></span>`;
  return html`${guard}${surface}${guard}`;
}

/** Whether the key is an Escape that nothing inside has used. It then goes no further. */
export function isEscape(event: KeyboardEvent) {
  const closesDropdown = event.target instanceof HTMLOptionElement;
  if (event.key !== 'Escape' || isComposing(event) || closesDropdown) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}
