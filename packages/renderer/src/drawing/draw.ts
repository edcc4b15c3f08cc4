import type { Box } from '@fa-widget/tree';
import { noChange, nothing } from 'lit';
import { AsyncDirective } from 'lit/async-directive.js';
import { clearPart, setCommittedValue } from 'lit/directive-helpers.js';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import { repeat } from 'lit/directives/repeat.js';
import { identities, type Identity } from './identities.ts';
import { runView } from './run-view.ts';
import { forTemplate } from './simple-element.ts';
import { drawLater, spend, TEMPLATE_UNITS } from './slices.ts';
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

type Each = (box: Box, index: number) => unknown;

/** How many siblings in a template one slice draws. */
const SIBLINGS_PER_SLICE = 400;

class DrawAll extends AsyncDirective {
  #boxes: Box[] = [];
  #keys: Identity[] = [];
  #each!: Each;
  /** How many are up to date, and how many are in the DOM at all. */
  #done = 0;
  #shown = 0;

  render(boxes: Box[], each: Each) {
    this.#boxes = boxes;
    this.#keys = identities(boxes);
    this.#each = each;
    this.#done = 0;
    // To update is cheaper than to build, and a board that moves must change all at once.
    return this.#slice(Math.min(this.#shown, 9 * SIBLINGS_PER_SLICE) + SIBLINGS_PER_SLICE);
  }

  drawMore() {
    if (this.isConnected && this.#done < this.#boxes.length)
      this.setValue(this.#slice(SIBLINGS_PER_SLICE));
  }

  protected override reconnected() {
    if (this.#done < this.#boxes.length) drawLater(this);
  }

  #slice(count: number) {
    const { length } = this.#boxes;
    const from = this.#done;
    const to = (this.#done = Math.min(length, from + count));
    this.#shown = Math.min(length, Math.max(this.#shown, to));
    if (to < length) drawLater(this);
    spend(TEMPLATE_UNITS * (to - from));
    return repeat(
      this.#boxes.slice(0, this.#shown),
      (_, index) => this.#keys[index],
      (box, index) => (index >= from && index < to ? this.#each(box, index) : noChange),
    );
  }
}

/** Draws siblings in a template, in slices if they are many. `each` puts something round a child. */
export const drawAll = directive(DrawAll);

/** Draws the child in a named slot, if there is one. */
export const drawSlot = (parent: Box, stage: Stage, slot = 'child') =>
  draw(
    parent.children.find((child) => child.slot === slot),
    stage,
  );
