import type { Box } from '@fa-widget/tree';
import { noChange, nothing } from 'lit';
import { clearPart, setCommittedValue } from 'lit/directive-helpers.js';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import { repeat } from 'lit/directives/repeat.js';
import { identities } from './identities.ts';
import { runView } from './run-view.ts';
import { forTemplate } from './simple-element.ts';
import type { Stage } from './stage.ts';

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
