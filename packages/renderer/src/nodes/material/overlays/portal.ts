import { css, render, type RootPart } from 'lit';
import type { Stage } from '../../../drawing/stage.ts';

/** A sheet of the overlay layer, as large as the tree's box, that a view draws on. */
export class Portal {
  readonly element = document.createElement('div');
  #part: RootPart | undefined;
  #isRemoved = false;

  constructor(stage: Stage, classes: string, attached?: () => void) {
    this.element.className = `portal ${classes}`;
    // During the tree's first render there is no layer yet.
    queueMicrotask(() => {
      if (this.#isRemoved) return;
      stage.overlayLayer().append(this.element);
      attached?.();
    });
  }

  draw(content: unknown) {
    this.#part = render(content, this.element);
  }

  remove() {
    this.#isRemoved = true;
    this.#part?.setConnected(false);
    this.element.remove();
  }
}

export const portalStyles = css`
  .portal {
    position: absolute;
    inset: 0;
    overflow: clip;
    container: portal / size;
  }
`;
