import { isComponent, type Box, type ComponentBox, type DrawnType } from '@fa-widget/tree';
import { html } from 'lit';
import { frame } from './frame.ts';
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

export const runView = (box: Box, stage: Stage) =>
  attempt(box, stage, () => views[isComponent(box) ? 'component' : box.type]?.(box, stage));
