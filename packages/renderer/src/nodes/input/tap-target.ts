import { boxesOf, type Box } from '@fa-widget/tree';
import { nothing } from 'lit';
import type { Stage } from '../../drawing/stage.ts';

/** What takes a tap for itself, so that no node round it does. */
export const TAPPABLE =
  'button:enabled, input:enabled, label:has(:enabled), textarea, select, [role=button], .taps';

/** Whether the listening element is the innermost one that the event's target can tap. */
export const isOwnTap = ({ target, currentTarget }: Event) =>
  (target as Element).closest(TAPPABLE) === currentTarget;

/** How an area of any content presents itself. A button may not hold other controls; a group may. */
export function areaSemantics(box: Box, stage: Stage) {
  const inside = boxesOf(box).slice(1);
  const holdsControls = inside.some(
    ({ declaration, props, detail }) =>
      declaration.takesFocus?.(props, detail) || declaration.controls?.(props, detail).length,
  );
  const isNamed = inside.some(
    ({ type, declaration, props, detail }) =>
      type === 'icon' || declaration.texts?.(props, detail).some(Boolean),
  );
  return {
    role: holdsControls ? 'group' : 'button',
    label: isNamed ? nothing : stage.strings.unnamedArea,
  };
}

// An area that was clicked keeps the focus, but must leave Space and the arrows to `jsr.onKey`.
const focusedByPointer = new WeakSet<EventTarget>();

export const notePointerFocus = ({ currentTarget }: Event) =>
  void focusedByPointer.add(currentTarget!);

export const forgetPointerFocus = ({ currentTarget }: Event) =>
  void focusedByPointer.delete(currentTarget!);

/** Whether a key is meant for the area itself, which the user reached by keyboard. */
export const isOwnKey = ({ target, currentTarget }: KeyboardEvent) =>
  target === currentTarget && !focusedByPointer.has(target!);

export const isActivationKey = ({ key }: KeyboardEvent) => key === 'Enter' || key === ' ';
