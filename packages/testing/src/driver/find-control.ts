import {
  type Action,
  type Box,
  controlsOf,
  didYouMean,
  inFront,
  isEnabled,
  neighbourLabels,
  type PlacedControl,
  restyledTexts,
  visibleTexts,
} from '@fa-widget/tree';
import { listed, quoted } from './listed.ts';
import { hasText, sameText } from './same-text.ts';

/** The user could not have done this. The message lists what they could have. */
export class StepError extends Error {
  override name = 'StepError';
}

/** A control, what the user does with it, and what it then sends. */
export interface Operation {
  control: PlacedControl;
  actions: Action[];
  /** The text that the user aims at. */
  label?: string;
  /** What they type or choose. */
  value?: string | number;
  submits?: boolean;
  /** Of a component's event. */
  detail?: unknown;
}

type Pressable = Extract<PlacedControl, { actions: Action[] }>;

const controlsOfKind = <Kind extends PlacedControl['kind']>(root: Box, ...kinds: Kind[]) =>
  controlsOf(root).filter((control): control is PlacedControl & { kind: Kind } =>
    kinds.includes(control.kind as Kind),
  );

const isPressable = (control: PlacedControl): control is Pressable => 'actions' in control;

/** The texts of a control's node that no control inside it claims, such as a tile's subtitle. */
function textsOn(box: Box): string[] {
  const own =
    box.declaration.texts?.(box.props, box.detail).filter((text) => text !== undefined) ?? [];
  const plain = box.children.filter(
    (child) => !child.declaration.controls?.(child.props, child.detail).length,
  );
  return [...own, ...plain.flatMap(textsOn)];
}

const shows = (box: Box, text: string) =>
  hasText(visibleTexts(box), text) || hasText(restyledTexts(box), text);

export function findTap(root: Box, label: string, nth?: number): Operation {
  const controls = controlsOf(root).filter(isPressable);
  const named = controls.filter(({ names }) => hasText(names, label));
  const taps = named.filter(({ kind }) => kind === 'tap');
  const tiles = controls.filter(
    ({ box }) => box.type === 'listTile' && hasText(textsOn(box), label),
  );
  const live = nth === undefined ? taps.filter(({ actions }) => actions.length > 0) : [];
  // A label that is shown beats the same word as a tooltip or an icon's name.
  const shown = inFront(root, live).filter(({ box }) => shows(box, label));
  const matches = [shown, live, taps, tiles, named].find(({ length }) => length > 0) ?? [];
  const isPlainText = matches.length === 0 && shows(root, label);
  const control = choose(root, matches, {
    noun: 'control',
    name: label,
    known: controls.flatMap(({ names }) => names),
    note: isPlainText ? ' The text is shown, but nothing round it takes a tap.' : '',
    nth,
  });
  return { control, label, actions: control.actions };
}

export function findToggle(root: Box, label: string, nth?: number): Operation {
  const toggles = controlsOfKind(root, 'toggle').filter(isPressable);
  const known = toggles.flatMap(({ names }) => names);
  const matches = toggles.filter(({ names }) => hasText(names, label));
  const control = choose(root, matches, { noun: 'checkbox or switch', name: label, known, nth });
  return { control, label, actions: control.actions };
}

export function findField(root: Box, value: string, hint?: string, nth?: number): Operation {
  const fields = controlsOfKind(root, 'field');
  const known = fields.flatMap(({ names }) => names);
  const matches = fields.filter(({ names }) => hint === undefined || hasText(names, hint));
  const control = choose(root, matches, { noun: 'field', name: hint, known, nth, key: 'into' });
  if (!isEnabled(control.box.props)) {
    throw new StepError(`The ${control.box.type} at ${control.box.path} is disabled.`);
  }
  return { control, value, actions: control.edit(value) };
}

/** Enter in the field that was just edited, which the widget may have rendered anew since. */
export function findSubmit(root: Box, edited: PlacedControl, value: string): Operation {
  const fields = controlsOfKind(root, 'field');
  const control =
    fields.find(({ box }) => box.path === edited.box.path) ??
    fields.find(({ name }) => name === edited.name);
  if (!control) throw new StepError('The field went away before Enter could be pressed.');
  if (control.box.type === 'textArea' && control.box.props.onSubmit === undefined)
    throw new StepError('This textArea has no onSubmit, so Enter would only start a new line.');
  return { control, value, actions: control.submit(value), submits: true };
}

export function findChoice(root: Box, value: string | number, from?: string, nth?: number) {
  const neighbours = neighbourLabels(root);
  const all = controlsOfKind(root, 'option', 'value');
  const controls = all.filter(
    ({ box }) => from === undefined || sameText(neighbours.get(box) ?? '', from),
  );
  if (from !== undefined && controls.length === 0) {
    const known = all.flatMap(({ box }) => neighbours.get(box) ?? []);
    choose(root, [], { noun: 'dropdown or slider', name: from, known });
  }
  const label = String(value);
  const options = controls.filter(isPressable);
  const named = options.filter(({ names }) => hasText(names, label));
  const ranges = controls.filter(
    (control) =>
      control.kind === 'value' &&
      (control.box.type === 'slider'
        ? typeof value === 'number'
        : control.choose(value).length > 0),
  );
  const known = options.flatMap(({ names }) => names);
  const noun = named.length === 0 && ranges.length > 0 ? 'slider or picker' : 'option';
  const name = noun === 'option' ? label : from;
  const matches: PlacedControl[] = named.length > 0 ? named : ranges;
  const control = choose(root, matches, { noun, name, known, nth, key: 'from' });
  const operation: Operation =
    control.kind === 'value'
      ? { control, value, actions: control.choose(value) }
      : { control, label, actions: (control as Pressable).actions };
  return operation;
}

export function findEvent(
  root: Box,
  prop: string,
  detail: unknown,
  type?: string,
  nth?: number,
): Operation {
  const events = controlsOfKind(root, 'event').filter(({ box }) => box.type === (type ?? box.type));
  const known = events.map(({ name }) => name);
  const matches = events.filter(({ name }) => name === prop);
  const noun = `${type ?? 'component'} event`;
  const control = choose(root, matches, { noun, name: prop, known, nth, key: 'on' });
  return { control, detail, actions: control.fire(detail) };
}

interface Search {
  noun: string;
  name: string | undefined;
  /** The names of all controls of this kind. */
  known: string[];
  nth?: number;
  note?: string;
  /** The option that narrows the search. */
  key?: string;
}

function choose<Control extends PlacedControl>(root: Box, all: Control[], search: Search): Control {
  const { noun, name, known, nth, note = '', key } = search;
  const matches = inFront(root, all);
  const match = matches[(nth ?? 1) - 1];
  if (match && (nth !== undefined || matches.length === 1)) return match;

  const sought = name === undefined ? noun : `${noun} named ${JSON.stringify(name)}`;
  if (matches.length > 0) {
    const paths = listed(matches.map(({ box }) => `${box.type} at ${box.path}`));
    const fix = `Choose with ${key ? `"${key}" or ` : ''}"nth", from 1 to ${matches.length}.`;
    const count = matches.length > 1 ? 'more than one' : 'only one';
    throw new StepError(`There is ${count} ${sought}: ${paths}. ${fix}`);
  }
  const meant = name !== undefined && !note && didYouMean(name, known);
  throw new StepError(
    `There is no ${sought}.${note}${meant ? ` Did you mean ${quoted(meant)}?` : ''}\n` +
      (known.length > 0
        ? `There are: ${listed(known)}.`
        : `The widget shows ${listed(visibleTexts(root)) || 'no text'}.`),
  );
}
