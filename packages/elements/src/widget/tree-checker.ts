import type { RunningWidget } from '@fa-widget/runtime';
import { layOut, type Layout } from '@fa-widget/tree';
import { diagnose } from '@fa-widget/tree/diagnostics';

/** Returns the function that adds what is wrong with a tree to the widget's diagnostics. */
export function treeChecker(widget: RunningWidget) {
  const fit = widget.surface === 'app' ? 'tight' : 'scroll';
  let layout: Layout | undefined;
  return (tree: unknown, width: number | undefined) => {
    layout = layOut(tree, { fit, width }, layout);
    for (const diagnostic of diagnose(layout)) widget.reportDiagnostic(diagnostic);
  };
}
