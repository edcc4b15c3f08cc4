import { boxesOf } from '../../inspect/contents.ts';
import type { Box } from '../../layout/box.ts';
import { clampDate } from '../../nodes/material/pickers.ts';
import type { NodeChecks, Problem } from './node-checks.ts';

const ignored = (message: string, fix: string): Problem => ({ code: 'ignored-prop', message, fix });

const differs = (message: string, fix: string): Problem => ({
  code: 'differs-on-fa',
  message,
  fix,
});

const below = (box: Box, slot: string) =>
  box.children.filter((child) => child.slot === slot).flatMap((child) => boxesOf(child));

export const materialChecks: NodeChecks = {
  *navigationBar({ props }) {
    if (props.destinations.length !== 1) return;
    yield differs('Fa needs two or more destinations in a navigationBar.', 'Add another.');
  },

  *tabBar({ props: { tabs, children } }) {
    if (children.length <= tabs.length) return;
    yield ignored(
      `This tabBar has more children (${children.length}) than tabs (${tabs.length}); the rest are dropped.`,
      'Give each child a label in tabs, or put the nodes of one page in a column.',
    );
  },

  *drawer(box) {
    const opens = ({ type, props }: Box) => type === 'appBar' && !props.leading;
    if (!box.props.drawer || below(box, 'child').some(opens)) return;
    yield ignored(
      'No button opens the panel of this drawer; only a swipe on a touch screen does.',
      'Put an appBar without leading in its child.',
    );
  },

  *carousel(box) {
    const control = below(box, 'children').find(
      ({ declaration, props, detail }) => declaration.controls?.(props, detail).length,
    );
    if (!control) return;
    yield ignored(
      `The items of a carousel take no taps, so the ${control.type} in this one cannot be tapped.`,
      'Move the control out of the carousel.',
    );
  },

  *fab({ props: { label, mini } }) {
    if (label && mini) yield ignored('A fab with a label ignores mini.', 'Remove one of the two.');
  },

  *dialog({ props: { message, child } }) {
    if (message === undefined || !child) return;
    yield ignored(
      'A dialog with a message does not show its child.',
      'Remove message, and put its text in the child.',
    );
  },

  *snackBar({ props: { onAction, actionLabel, durationMs }, written }) {
    if (onAction !== undefined && !actionLabel) {
      yield ignored('This snackBar has no button to send onAction.', 'Add an actionLabel.');
    }
    if (actionLabel && written.durationMs != null) {
      yield differs(
        `Fa keeps a snackBar with an action until the user acts. Here it hides after ${durationMs} ms.`,
        'Remove durationMs or actionLabel.',
      );
    }
  },

  *datePicker({ props }) {
    const { initialDate, firstDate, lastDate } = props;
    if (firstDate > lastDate) {
      yield differs(
        `Fa fails on a datePicker whose firstDate, ${firstDate}, is after its lastDate, ${lastDate}.`,
        'Swap the two.',
      );
    } else if (initialDate && clampDate(initialDate, props) !== initialDate) {
      yield differs(
        `initialDate, ${initialDate}, is not between ${firstDate} and ${lastDate}. Fa does not move it into that range.`,
        'Choose a day in the range, or widen it with firstDate and lastDate.',
      );
    }
  },
};
