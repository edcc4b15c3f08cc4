import { isComponent, type Box, type ComponentBox, type DrawnType } from '@fa-widget/tree';
import { html } from 'lit';
import { frame } from './frame.ts';
import { Simple } from './simple.ts';
import { spend, TEMPLATE_UNITS, unitsOfText } from './slices.ts';
import type { Stage } from './stage.ts';
import type { View } from './view.ts';

type AnyView = (box: Box, stage: Stage) => unknown;

type AllViews = { [T in DrawnType]: View<T> } & {
  /** Draws each of an embedder's components. */
  component: (box: ComponentBox, stage: Stage) => unknown;
};

// Filled in by `<fa-tree>`, because the views import this module.
let views: Record<string, AnyView>;

export function useViews(all: AllViews) {
  views = all as unknown as Record<string, AnyView>;
}

/** Runs a view. One that throws leaves an empty box, and the rest of the tree as it is. */
export function attempt(box: Box, stage: Stage, view: () => unknown) {
  try {
    return view();
  } catch (error) {
    stage.report(box, {
      code: 'draw-failed',
      message: `This ${box.type} could not be drawn: ${String(error)}`,
      fix: 'Check its props for values that are out of range.',
    });
    return html`<div ${frame(box)}></div>`;
  }
}

function unitsOf(box: Box, drawing: unknown) {
  if (drawing instanceof Simple) {
    return typeof drawing.content === 'string' ? 1 + unitsOfText(drawing.content) : 1;
  }
  let units = TEMPLATE_UNITS;
  for (const value of Object.values(box.props)) {
    if (typeof value === 'string') units += unitsOfText(value);
  }
  return units;
}

export function runView(box: Box, stage: Stage) {
  const drawing = attempt(box, stage, () =>
    views[isComponent(box) ? 'component' : box.type]?.(box, stage),
  );
  spend(unitsOf(box, drawing));
  return drawing;
}
