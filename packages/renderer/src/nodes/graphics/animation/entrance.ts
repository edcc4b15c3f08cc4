import type { BoxOf } from '@fa-widget/tree';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { drawSlot } from '../../../drawing/draw.ts';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { arrival, play } from './motion.ts';

// Scripted, because a CSS animation would play again whenever its element is moved.
class Entrance extends StatefulView<BoxOf<'entrance'>> {
  #hasEntered = false;

  readonly #enter = (element: Element | undefined) => {
    if (this.#hasEntered) return;
    this.#hasEntered = true;
    const { props } = this.box;
    play(element, arrival(props.animation, '24px'), props, {
      delay: props.delay,
      fill: 'backwards',
    });
  };

  protected template() {
    return html`<div ${frame(this.box, 'box clear')} ${ref(this.#enter)}>
      ${drawSlot(this.box, this.stage)}
    </div>`;
  }
}

export const entrance = stateful(Entrance);
