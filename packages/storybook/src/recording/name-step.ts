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

export interface NamedStep {
  step: Step;
  control: PlacedControl;
}

export const sameJson = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const idsOf = (actions: SentAction[]) => actions.map(({ actionId }) => actionId);

/** The step that a person would write for the actions that one use of a control sent, if any. */
export function nameStep(root: Box, sent: SentAction[]): NamedStep | undefined {
  const { payload } = sent.at(-1)!;
  const value = isObject(payload) ? payload.value : undefined;
  const controls = controlsOf(root);
  const exact = controls.flatMap((control) =>
    usesOf(control, value)
      .filter(({ actions }) => sameJson(actions, sent))
      .map(({ submit }) => ({ control, submit })),
  );
  // A real tap also says where it landed.
  const alike = controls
    .filter((control) => control.kind === 'tap' && sameJson(idsOf(control.actions), idsOf(sent)))
    .map((control) => ({ control, submit: false }));
  for (const { control, submit } of exact.length === 0 && alike.length === 1 ? alike : exact) {
    const step = stepFor(root, control, value as string | number);
    if (step) return { control, step: submit ? { ...step, submit } : step };
  }
  return undefined;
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
