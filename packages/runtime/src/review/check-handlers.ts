import { clip, type ReviewFinding } from './findings.ts';
import { type Move, nameOf } from './plan-moves.ts';

/** What is there to be worked. A list tile, a tab or a table may just be shown. */
const NEEDS_A_HANDLER =
  /button$|^(textField|textArea|searchBar|checkbox|switch|radio|slider|dropdown)$/i;

/** What a button sends if it names no action. */
const UNNAMED = '_tap';

/** No event prop was written. One that is `null`, like `enabled: false`, switches it off on purpose. */
export function lacksHandler({ control: { box }, actions }: Move, source: string): boolean {
  const { written } = box;
  if (!NEEDS_A_HANDLER.test(box.type) || written.enabled === false) return false;
  if (Object.keys(written).some((prop) => /^on[A-Z]/.test(prop))) return false;
  return actions.every(({ actionId }) => actionId === UNNAMED && !source.includes(UNNAMED));
}

export const noHandler = ({ control }: Move): ReviewFinding => ({
  code: 'no-handler',
  message: `Nothing handles ${nameOf(control)}.`,
  fix: `Give it ${control.kind === 'tap' ? 'onPressed' : 'onChange'}: an action id for jsr.onEvent, or a function in jsr.view.`,
});

/** The action of a tap, if the source has that word in one place only: the node itself. */
export function loneAction({ control, actions: [action] }: Move, source: string) {
  const id = action?.actionId ?? '';
  const isWord = control.kind === 'tap' && /^[a-z]\w{1,39}$/i.test(id);
  return isWord && source.split(id).length === 2 ? id : undefined;
}

export const unanswered = ({ control }: Move, actionId: string): ReviewFinding => ({
  code: 'no-handler',
  message: `Tapping ${nameOf(control)} does nothing.`,
  fix: `Answer its action '${actionId}' in jsr.onEvent.`,
});

export const dialogStays = ({ control }: Move): ReviewFinding => ({
  code: 'dialog-stays',
  message: `The action ${JSON.stringify(clip(control.names[0] ?? '', 40))} closes its dialog but leaves it in the tree, so it cannot open again.`,
  fix: 'Drop the dialog from the tree in the onTap of each action.',
});
