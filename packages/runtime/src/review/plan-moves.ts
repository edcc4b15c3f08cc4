import { type Action, type Box, controlsOf, inFront, type PlacedControl } from '@fa-widget/tree';
import { clip } from './findings.ts';
import { REVIEW_LIMITS } from './limits.ts';

/** One thing that a user could do on a screen. */
export interface Move {
  /** The same for the same control on a later screen. */
  key: string;
  control: PlacedControl;
  /** Such as `tapping the button "Save"`. */
  doing: string;
  actions: Action[];
  order: number;
}

/** As a person fills in a form: the values first, and then the buttons. */
const ORDER = { field: 0, value: 1, toggle: 2, option: 3, tap: 4, submit: 5 };

const TEXTS_BY_HINT: [RegExp, string][] = [
  [/e-?mail|@/i, 'ada@example.com'],
  [/url|https?:/i, 'https://example.com'],
  [/\bdate\b|yyyy/i, '2025-01-15'],
  [/hh:mm/i, '09:30'],
];

/** What the field holds or asks for. Failing that, a number, which does as a name or JSON too. */
function ordinaryText({ box: { props }, names }: PlacedControl): string {
  if (typeof props.initialValue === 'string' && props.initialValue) return props.initialValue;
  if (props.keyboardType === 'time') return '09:30';
  const hint = [...names, props.keyboardType].join(' ');
  return TEXTS_BY_HINT.find(([pattern]) => pattern.test(hint))?.[1] ?? '12';
}

function ordinaryValue({ type, props }: Box): string | number {
  if (type === 'timePicker') return '09:30';
  if (type === 'datePicker') return (props.initialDate ?? props.firstDate) as string;
  // An end of a slider is on one of its steps, whatever they are.
  return (props.value === props.max ? props.min : props.max) as number;
}

export const nameOf = ({ box, names: [name] }: PlacedControl) =>
  name
    ? `the ${box.type} ${JSON.stringify(clip(name, 40))}`
    : `the ${box.type} at ${clip(box.path, 80)}`;

function waysToWork(control: PlacedControl): [keyof typeof ORDER, string, Action[]][] {
  const name = nameOf(control);
  if (control.kind === 'field') {
    const text = ordinaryText(control);
    const shown = JSON.stringify(clip(text, 40));
    const ways: ReturnType<typeof waysToWork> = [
      ['field', `typing ${shown} into ${name}`, control.edit(text)],
    ];
    const { onSubmit, onSubmitted } = control.box.props;
    if (onSubmit ?? onSubmitted)
      ways.push(['submit', `submitting ${shown} in ${name}`, control.submit(text)]);
    return ways;
  }
  // Only an embedder's component knows what its event carries, and a guess could get a widget refused.
  if (control.kind === 'event') return [];
  if (control.kind !== 'value') return [[control.kind, `tapping ${name}`, control.actions]];
  const value = ordinaryValue(control.box);
  return [['value', `setting ${name} to ${value}`, control.choose(value)]];
}

/** All that can be done on a screen, in document order. */
export function movesOn(root: Box): Move[] {
  const counts = new Map<Box, number>();
  return inFront(root, controlsOf(root)).flatMap((control) => {
    const { box, names } = control;
    const nth = counts.get(box) ?? 0;
    counts.set(box, nth + 1);
    return waysToWork(control).map(([way, doing, actions]) => ({
      key: [box.path, box.type, nth, way, names[0]].join(' '),
      order: ORDER[way],
      ...{ control, doing, actions },
    }));
  });
}

/** The action to try of an open dialog: one with no handler, or else the last, which confirms. */
export function closingMove(moves: Move[]): Move | undefined {
  const own = moves.filter(({ control }) => control.box.type === 'dialog');
  return own.find(({ actions }) => actions.length === 0) ?? own.at(-1);
}

/** The moves to make. Of too many, one of each kind goes before a second row of a list. */
export function planMoves(moves: Move[]): Move[] {
  const seen = new Map<string, number>();
  return moves
    .filter(({ actions }) => actions.length > 0)
    .map((move, index) => {
      const [{ actionId }] = move.actions as [Action];
      const alike = `${move.control.box.path} ${actionId}`.replace(/\d+|".*/g, '');
      const repeat = seen.get(alike) ?? 0;
      seen.set(alike, repeat + 1);
      return { move, index, repeat };
    })
    .sort((a, b) => a.repeat - b.repeat)
    .slice(0, REVIEW_LIMITS.controls)
    .sort((a, b) => a.move.order - b.move.order || a.index - b.index)
    .map(({ move }) => move);
}
