import type { RunningWidget } from '@fa-widget/runtime';
import type { Box } from '@fa-widget/tree';
import { type Operation, StepError } from '../driver/find-control.ts';
import { readKey } from '../driver/keys.ts';
import type { Operator } from '../driver/widget-driver.ts';
import { operateControl } from './operate-control.ts';
import type { PageUser } from './page-user.ts';
import { treeOf, type WidgetElement } from './widget-element.ts';

/** A node that also takes double taps holds a single one back for a moment of real time. */
const LONGEST_ANSWER_MS = 3000;

/** Operates a widget through what its `<fa-widget>` has drawn. */
export function pageOperator(
  element: WidgetElement,
  widget: RunningWidget,
  user: PageUser,
): Operator {
  const drawn = async () => {
    await element.updateComplete;
    await treeOf(element)?.updateComplete;
    treeOf(element)?.checkWidths();
  };

  async function operate(operation: Operation, root: Box) {
    const { control, actions, submits } = operation;
    const tree = treeOf(element)!;
    const awaited = actions.at(-1)?.actionId;
    let stopListening!: () => void;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const sent = new Promise<boolean>((resolve) => {
      stopListening = widget.on('action', ({ actionId }) => actionId === awaited && resolve(true));
    });
    try {
      if (submits) await pressEnter(tree.elementAt(control.box.path)!);
      else await operateControl({ tree, root, user }, operation);
      // Emptying an empty field is no edit.
      if (awaited === undefined || operation.value === '') return;
      const late = new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_ANSWER_MS)));
      if (await Promise.race([sent, late])) return;
      throw new StepError(
        `The ${control.box.type} at ${control.box.path} did not send "${awaited}". Something may cover it.`,
      );
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }

  async function pressEnter(node: HTMLElement) {
    const field = node.querySelector<HTMLElement>('input, textarea') ?? node;
    field.focus();
    for (const down of [true, false]) await user.key(field, readKey('enter'), down);
  }

  return {
    operate,
    drawn,
    async key(key, down) {
      const tree = treeOf(element)!;
      // Focusing a shadow host leaves the focus where it is if that is inside.
      (tree.shadowRoot!.activeElement as HTMLElement | null)?.blur();
      tree.focus({ preventScroll: true });
      await user.key(tree, key, down);
    },
    async setTheme(theme) {
      element.theme = theme;
      await element.updateComplete;
    },
    dispose() {
      element.source = element.files = undefined;
    },
  };
}
