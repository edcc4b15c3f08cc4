import type { BoxOf } from '@fa-widget/tree';
import landscapeIcon from '@material-design-icons/svg/filled/landscape.svg?raw';
import { html } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { hasLayout } from '../../../simulated-dom.ts';
import { placeholder, placeholderLook } from '../placeholder.ts';
import { joinRenderer, leaveRenderer } from '../scene/shared-renderer.ts';
import { watchSight } from '../watch-sight.ts';
import { watchSize } from '../watch-size.ts';
import { Landscape } from './landscape.ts';

/** Shows the world that the `voxel.*` host calls build. It paints only after a change. */
class Voxel extends StatefulView<BoxOf<'voxel'>> {
  readonly #canvas = document.createElement('canvas');
  readonly #landscape = new Landscape();
  #hasWebGl = true;
  #isInView = false;
  #request: number | undefined;
  #stops: (() => void)[] = [];

  readonly #repaint = () => {
    if (!this.#isInView) return;
    this.#request ??= requestAnimationFrame(() => {
      this.#request = undefined;
      if (!this.#canvas.clientWidth || !this.#canvas.clientHeight) return;
      this.#landscape.paint(this.#canvas, this.stage.receivers.voxel.byId.get(this.box.props.id));
    });
  };

  protected override changed(before: BoxOf<'voxel'> | undefined) {
    if (!before && this.isConnected) this.reconnected();
    this.#repaint();
  }

  protected override reconnected() {
    this.#hasWebGl = hasLayout() && joinRenderer(this.#repaint);
    if (!this.#hasWebGl) {
      return this.stage.report(this.box, {
        code: 'unsupported-node',
        message: 'This browser has no WebGL 2, so the voxel node is drawn as a placeholder.',
        fix: 'Turn on hardware acceleration.',
      });
    }
    const { watchers } = this.stage.receivers.voxel;
    watchers.add(this.#repaint);
    this.#stops = [
      watchSize(this.#canvas, this.#repaint),
      watchSight(this.#canvas, (isInView) => {
        this.#isInView = isInView;
        this.#repaint();
      }),
      () => watchers.delete(this.#repaint),
      () => this.#landscape.release(),
      () => leaveRenderer(this.#repaint),
    ];
  }

  protected override disconnected() {
    for (const stop of this.#stops.splice(0)) stop();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#isInView = false;
  }

  protected template() {
    const { box } = this;
    const { strings } = this.stage;
    return this.#hasWebGl
      ? html`<div ${frame(box, 'media')} role="img" aria-label=${strings.voxelWorld}>
          ${this.#canvas}
        </div>`
      : html`<div ${frame(box, 'media')}>
          ${placeholder(landscapeIcon, strings.sceneNeedsWebGl, placeholderLook(box.props))}
        </div>`;
  }
}

export const view = stateful(Voxel);

export { placeholderStyles as styles } from '../placeholder.styles.ts';
