import type { Box, BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { draw } from '../../../drawing/draw.ts';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { arrival, play } from './motion.ts';

type Switcher = BoxOf<'animatedSwitcher'>;

/** A key that changes faster than children leave must not pile them up. */
const MAX_LEAVING = 4;

interface Layer {
  child: Box | undefined;
  element?: Element;
  animation?: Animation;
  attach: (element: Element | undefined) => void;
}

class AnimatedSwitcher extends StatefulView<Switcher> {
  #current!: Layer;
  #leaving: Layer[] = [];

  protected override changed(before: Switcher | undefined) {
    const switches = before !== undefined && before.props.switchKey !== this.box.props.switchKey;
    if (switches) this.#dismiss(this.#current, before.props);
    if (switches || !before) this.#current = this.#createLayer(switches);
    this.#current.child = this.box.children[0];
  }

  protected override reconnected() {
    this.redraw();
  }

  #createLayer(playsIn: boolean) {
    const { props } = this.box;
    const layer: Layer = {
      child: undefined,
      attach(element) {
        if (layer.element) return;
        layer.element = element;
        if (playsIn) layer.animation = play(element, arrival(props.animation, '100%'), props);
      },
    };
    return layer;
  }

  /** Plays a layer's arrival backwards, from as far as it has come. */
  #dismiss(layer: Layer, props: Switcher['props']) {
    const elapsed = Number(layer.animation?.currentTime ?? props.duration);
    layer.animation?.cancel();
    const exit = play(layer.element, arrival(props.animation, '100%'), props, {
      direction: 'reverse',
      fill: 'forwards',
      delay: Math.min(0, elapsed - props.duration),
    });
    if (!exit) return;
    this.#leaving = [...this.#leaving, layer].slice(-MAX_LEAVING);
    exit.onfinish = () => {
      this.#leaving = this.#leaving.filter((other) => other !== layer);
      this.redraw();
    };
  }

  protected template() {
    const drawLayer = (layer: Layer) =>
      html`<div
        class="box switcher-layer x-${layer.child?.x ?? 'hug'} y-${layer.child?.y ?? 'hug'}"
        ?inert=${layer !== this.#current}
        ${ref(layer.attach)}
      >
        ${draw(layer.child, this.stage)}
      </div>`;
    return html`<div ${frame(this.box, 'switcher clear')}>
      ${repeat([...this.#leaving, this.#current], (layer) => layer, drawLayer)}
    </div>`;
  }
}

export const animatedSwitcher = stateful(AnimatedSwitcher);

export const switcherStyles = css`
  .switcher {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  .switcher-layer {
    grid-area: 1 / 1;
  }
`;
