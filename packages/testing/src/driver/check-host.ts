import { type RunningWidget, SURFACES, type WidgetDiagnostic } from '@fa-widget/runtime';
import { type Box, boxesOf } from '@fa-widget/tree';

/** The action ids that a node's event props name, each with its prop. */
export const wiredActions = ({ written }: Box) =>
  Object.entries(written).filter(
    (entry): entry is [string, string] =>
      /^on[A-Z]/.test(entry[0]) && typeof entry[1] === 'string' && entry[1] !== '',
  );

/** What is wrong with a tree only because of where it is shown. */
export function* checkHost(root: Box, widget: RunningWidget): Generator<WidgetDiagnostic> {
  const { hasAgent, navigable } = SURFACES[widget.surface];
  const isForFa = widget.target === 'fa';
  for (const box of boxesOf(root)) {
    const { type, path } = box;
    if (type === 'webView' && hasAgent && isForFa) {
      yield {
        code: 'differs-on-fa',
        path,
        message: 'In a chat, Fa draws a placeholder in place of a webView.',
        fix: 'Open the page with jsr.openUrl, or run the widget as an app.',
      };
    }
    for (const [prop, actionId] of wiredActions(box)) {
      if (actionId !== 'back' || !(isForFa || navigable)) continue;
      yield {
        code: 'reserved-action',
        path,
        message: `The ${prop} of this ${type} is "back", which the host keeps for itself: jsr.onEvent never sees it.`,
        fix: 'Give the action another id, such as "go-back".',
      };
    }
  }
}
