import { meshTapActions, type BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { colorCss } from '../../../css/values.ts';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import {
  forgetPointerFocus,
  isActivationKey,
  isOwnKey,
  notePointerFocus,
} from '../../input/tap-target.ts';
import { watchSize } from '../watch-size.ts';
import { prepareCanvas } from './canvas-size.ts';
import { projectMeshes } from './project-meshes.ts';

function shaded(color: string, brightness: number) {
  const channel = (at: number) => parseInt(color.slice(at, at + 2), 16);
  const [red, green, blue] = [1, 3, 5].map((at) => Math.round(channel(at) * brightness));
  return `rgb(${red} ${green} ${blue} / ${channel(7) / 255})`;
}

/** Paints whole triangles over each other, as Fa does. A depth buffer would cut them instead. */
class Meshes extends StatefulView<BoxOf<'scene3d'>> {
  readonly #canvas = document.createElement('canvas');
  #stopWatching: (() => void) | undefined;

  readonly #onClick = ({ offsetX, offsetY }: MouseEvent) => this.#tap(offsetX, offsetY);

  readonly #onKey = (event: KeyboardEvent) => {
    if (!isOwnKey(event) || !isActivationKey(event)) return;
    event.preventDefault();
    this.#tap(this.#canvas.clientWidth / 2, this.#canvas.clientHeight / 2);
  };

  #tap(x: number, y: number) {
    this.stage.send(meshTapActions(this.box.props, x, y));
  }

  // A new observer reports at once, so any number of renders in one frame are painted once.
  protected override changed() {
    this.disconnected();
    if (this.isConnected) this.reconnected();
  }

  protected override reconnected() {
    this.#stopWatching = watchSize(this.#canvas, () => this.#paint());
  }

  protected override disconnected() {
    this.#stopWatching?.();
  }

  #paint() {
    const context = prepareCanvas(this.#canvas);
    const { width, height } = this.#canvas;
    context.lineJoin = 'round';
    for (const { corners, color, brightness } of projectMeshes(this.box.props, width, height)) {
      context.beginPath();
      for (const [x, y] of corners) context.lineTo(x, y);
      context.closePath();
      context.fillStyle = context.strokeStyle = shaded(color, brightness);
      context.fill();
      // Covers the hairline that smoothing leaves between neighbours.
      if (color.endsWith('ff')) context.stroke();
    }
  }

  protected template() {
    const { props, detail } = this.box;
    const isTappable = props.onTap !== undefined;
    const classes = detail.isSquare ? 'media scene ratio' : 'media scene';
    const style = colorCss('background', props.background);
    return html`<div
      ${frame(this.box, classes, detail.isSquare ? `aspect-ratio:1;${style}` : style)}
      role=${isTappable ? 'button' : 'img'}
      aria-label=${this.stage.strings.scene}
      tabindex=${isTappable ? 0 : nothing}
      @click=${this.#onClick}
      @keydown=${this.#onKey}
      @pointerdown=${notePointerFocus}
      @blur=${forgetPointerFocus}
    >
      ${this.#canvas}
    </div>`;
  }
}

export const view = stateful(Meshes);

export const styles = css`
  .scene[role='button'] {
    cursor: pointer;
  }
`;
