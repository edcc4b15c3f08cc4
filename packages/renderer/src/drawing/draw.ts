import type { Box, DrawnType } from '@fa-widget/tree';
import { html, noChange, nothing } from 'lit';
import { clearPart, setCommittedValue } from 'lit/directive-helpers.js';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import { repeat } from 'lit/directives/repeat.js';
import { frame } from './frame.ts';
import { forTemplate } from './simple.ts';
import type { Stage } from './stage.ts';
import type { View } from './view.ts';

type AnyView = (box: Box, stage: Stage) => unknown;

// Filled in by `<fa-tree>`, because the views import this module.
let views: Record<string, AnyView>;

export function useViews(all: { [T in DrawnType]: View<T> }) {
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
  attempt(box, stage, () => views[box.type]?.(box, stage));

class Draw extends Directive {
  #box?: Box;
  #stage?: Stage;

  render(box: Box | undefined, stage: Stage): unknown {
    return box ? forTemplate(runView(box, stage), stage) : nothing;
  }

  override update(part: ChildPart, [box, stage]: [Box | undefined, Stage]) {
    const before = this.#box;
    if (box === before && stage === this.#stage) return noChange;
    const isAnother = before && (before.type !== box?.type || before.common.key !== box.common.key);
    // Makes Lit build new DOM even where the two share a template, so that no state carries over.
    // Clearing comes first, or the views inside would never learn that they are gone.
    if (isAnother) {
      clearPart(part);
      setCommittedValue(part);
    }
    this.#box = box;
    this.#stage = stage;
    return this.render(box, stage);
  }
}

/** Draws a box, and does nothing at all while it stays the same box. */
export const draw = directive(Draw);

export type Identity = string | number;

/** Keyed nodes go by their key, the others by their position among the unkeyed. */
export function identities(boxes: Box[]): Identity[] {
  let taken: Set<string> | undefined;
  let position = 0;
  return boxes.map(({ common: { key } }) => {
    if (key === undefined || taken?.has(key)) return position++;
    (taken ??= new Set()).add(key);
    return key;
  });
}

/** Draws siblings in a template. `each` puts something round a child. */
export function drawAll(boxes: Box[], each: (box: Box, index: number) => unknown) {
  const keys = identities(boxes);
  return repeat(boxes, (_, index) => keys[index], each);
}

/** Draws the child in a named slot, if there is one. */
export const drawSlot = (parent: Box, stage: Stage, slot = 'child') =>
  draw(
    parent.children.find((child) => child.slot === slot),
    stage,
  );
