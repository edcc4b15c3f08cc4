import type { Box } from '@fa-widget/tree';
import { html } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { attempt } from './run-view.ts';
import { forTemplate } from './simple-element.ts';
import type { Stage } from './stage.ts';

/**
 * A view that keeps state between renders, for as long as its node keeps its type and place.
 * `disconnected()` runs when the node leaves the tree, or the `<fa-tree>` the document.
 */
export abstract class StatefulView<B> extends AsyncDirective {
  protected box!: B;
  protected stage!: Stage;

  protected abstract template(): unknown;

  /** Runs before `template` on each render that changes the node; `before` is unset at first. */
  protected changed?(before: B | undefined): void;

  render(box: B, stage: Stage) {
    const before = this.box as B | undefined;
    this.box = box;
    this.stage = stage;
    return attempt(box as Box, stage, () => {
      this.changed?.(before);
      return this.#draw();
    });
  }

  /** Draws again, at once, after the view's own state has changed. */
  protected redraw() {
    if (this.isConnected) this.setValue(attempt(this.box as Box, this.stage, () => this.#draw()));
  }

  #draw() {
    return forTemplate(this.template(), this.stage);
  }
}

/** Makes a view of a `StatefulView` class. */
export function stateful<B>(view: new (...args: never[]) => StatefulView<B>) {
  const instance = directive(view as never) as (box: B, stage: Stage) => unknown;
  // Inside a template of its own, so that the state goes whenever the DOM is built anew.
  return (box: B, stage: Stage) => html`${instance(box, stage)}`;
}
