import type { RunningWidget } from '@fa-widget/runtime';
import { layoutOptionsOf } from '@fa-widget/runtime/setup';
import { layOut, type Layout } from '@fa-widget/tree';
import { diagnose } from '@fa-widget/tree/diagnostics';

/** Returns the function that adds what is wrong with a tree to the widget's diagnostics. */
export function treeChecker(widget: RunningWidget) {
  let layout: Layout | undefined;
  return (tree: unknown, width: number | undefined) => {
    layout = layOut(tree, { ...layoutOptionsOf(widget), width }, layout);
    for (const diagnostic of diagnose(layout)) widget.reportDiagnostic(diagnostic);
  };
}
