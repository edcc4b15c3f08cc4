import { isObject } from '@fa-widget/core';
import type { Step } from '@fa-widget/testing';
import {
  findChoice,
  findField,
  findTap,
  findToggle,
  type Operation,
} from '@fa-widget/testing/driver';
import { type Box, controlsOf, neighbourLabels, type PlacedControl } from '@fa-widget/tree';

export interface SentAction {
  actionId: string;
  payload: unknown;
}

/** One use of a control, as far as its actions tell. */
export interface Use {
  control: PlacedControl;
  /** As a person would write it. Absent if no step would find the control. */
  step?: Step;
  /** What was typed or chosen. */
  value: unknown;
  submit: boolean;
  /** The step would send the same actions, but not where the tap landed. */
  isApproximate: boolean;
}

export const sameJson = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const idsOf = (actions: SentAction[]) => actions.map(({ actionId }) => actionId);

export const isObscure = ({ box }: PlacedControl) => box.props.obscure === true;

/** The use of a control that sent these actions, if there is such a control. */
export function findUse(root: Box, sent: SentAction[]): Use | undefined {
  const { payload } = sent.at(-1)!;
  const value = isObject(payload) ? payload.value : undefined;
  const controls = controlsOf(root);
  const exact = controls
    .flatMap((control) =>
      usesOf(control, value)
        .filter(({ actions }) => sameJson(actions, sent))
        .map(({ submit }) => ({ control, submit })),
    )
    // Of fields that send the same, the one that hides its text decides.
    .sort((a, b) => Number(isObscure(b.control)) - Number(isObscure(a.control)));
  // A real tap also says where it landed.
  const alike = controls
    .filter((control) => control.kind === 'tap' && sameJson(idsOf(control.actions), idsOf(sent)))
    .map((control) => ({ control, submit: false }));
  const isApproximate = exact.length === 0 && alike.length === 1;
  let unnamed: Use | undefined;
  for (const { control, submit } of isApproximate ? alike : exact) {
    const use = { control, value, submit, isApproximate };
    const step = stepFor(root, control, value as string | number);
    if (step) return { ...use, step };
    unnamed ??= use;
  }
  return unnamed;
}

/** Whether two controls, of trees that follow each other, are one field or one slider. */
export function isSameInput(a: PlacedControl, b: PlacedControl): boolean {
  if (a.box.type !== b.box.type) return false;
  // A message that appears above a field moves it, and a counter in its label renames it.
  const [first, second] = [a, b].map((control) => usesOf(control, 0)[0]?.actions ?? []);
  if (first!.length > 0 && sameJson(first, second)) return true;
  return a.box.path === b.box.path && a.box.props.hint === b.box.props.hint;
}

function usesOf(control: PlacedControl, value: unknown) {
  if ('actions' in control) return [{ actions: control.actions, submit: false }];
  if (control.kind === 'event') return [];
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  if (control.kind === 'value') return [{ actions: control.choose(value), submit: false }];
  return [
    { actions: control.edit(String(value)), submit: false },
    { actions: control.submit(String(value)), submit: true },
  ];
}

function stepFor(root: Box, control: PlacedControl, value: string | number): Step | undefined {
  const [name] = control.names;
  /** Asks the player's own search, so that the step is sure to find this control again. */
  const locate = (step: Step, find: (nth?: number) => Operation) => {
    const leadsHere = (nth?: number) => {
      try {
        const found = find(nth).control;
        return found.box === control.box && found.name === control.name;
      } catch {
        return undefined;
      }
    };
    if (leadsHere()) return step;
    for (let nth = 1, here; (here = leadsHere(nth)) !== undefined; nth++)
      if (here) return { ...step, nth };
    return undefined;
  };

  if (control.kind === 'field') {
    const type = String(value);
    return locate({ type, ...(name && { into: name }) }, (nth) => findField(root, type, name, nth));
  }
  const pick = control.kind === 'value' ? value : name;
  if (pick === undefined) return undefined;
  if (control.kind === 'tap') return locate({ tap: name! }, (nth) => findTap(root, name!, nth));
  if (control.kind === 'toggle')
    return locate({ toggle: name! }, (nth) => findToggle(root, name!, nth));
  const from = control.kind === 'value' ? neighbourLabels(root).get(control.box) : undefined;
  return locate({ pick, ...(from && { from }) }, (nth) => findChoice(root, pick, from, nth));
}
