import { emptyScene, refusalProblem, type BoxOf } from '@fa-widget/tree';
import viewInAr from '@material-design-icons/svg/filled/view_in_ar.svg?raw';
import { html, nothing } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { locate } from '../../../drawing/resource.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { forgetPointerFocus, isOwnKey, notePointerFocus } from '../../input/tap-target.ts';
import { placeholder } from '../placeholder.ts';
import { hasLayout } from '../../../simulated-dom.ts';
import { watchSight } from '../watch-sight.ts';
import { watchSize } from '../watch-size.ts';
import type { CastHooks } from './cast.ts';
import { DeclaredModels } from './declared-models.ts';
import { lostTransforms, reportModelFailure, unknownClip } from './model-problems.ts';
import { fileReader } from './read-file.ts';
import type { SceneTap } from './scene-registry.ts';
import { joinRenderer, leaveRenderer } from './shared-renderer.ts';
import { World } from './world.ts';

type SceneBox = BoxOf<'scene3d'>;

/** A press that moves further than this is a drag. */
const TAP_SLOP = 6;

/** Shows the scene that `jsr.scene3d` and the node's `models` build. */
class Models extends StatefulView<SceneBox> {
  readonly #canvas = document.createElement('canvas');
  readonly #declared = new DeclaredModels();
  /** Holds the node's `models` while no command has created its scene. */
  readonly #ownScene = emptyScene();
  #resources: unknown;
  #hasWebGl = true;
  #isInView = false;
  #isStale = false;
  #request: number | undefined;
  #lastFrame: number | undefined;
  #pressedAt = { x: 0, y: 0 };
  #stops: (() => void)[] = [];

  readonly #hooks: CastHooks = {
    load: async (source, signal) => {
      const { readModel } = await import('./read-model.ts');
      const read = fileReader((file) => locate(file, this.box, this.stage), signal);
      const asset = await readModel(source, read);
      if (asset.lostTransforms) this.stage.report(this.box, lostTransforms(source));
      return asset;
    },
    settled: () => this.#refresh(),
    failed: (source, error) => reportModelFailure(this.box, this.stage, source, error),
    lacksClip: (model, clips) => this.stage.report(this.box, unknownClip(model, clips)),
  };

  readonly #repaint = () => {
    if (this.#stops.length > 0)
      this.#request ??= requestAnimationFrame((now) => this.#onFrame(now));
  };

  /** However many commands and renders come in one frame, the scene is rebuilt once. */
  readonly #refresh = () => {
    this.#isStale = true;
    this.#repaint();
  };

  readonly #world = new World(this.#canvas, this.#hooks, this.#repaint);

  readonly #onPress = (event: PointerEvent) => {
    notePointerFocus(event);
    this.#pressedAt = { x: event.clientX, y: event.clientY };
  };

  readonly #onClick = ({ clientX, clientY, offsetX, offsetY, target }: MouseEvent) => {
    const { x, y } = this.#pressedAt;
    if (target !== this.#canvas || Math.hypot(clientX - x, clientY - y) > TAP_SLOP) return;
    this.#tap(offsetX, offsetY);
  };

  readonly #onKey = (event: KeyboardEvent) => {
    if (!isOwnKey(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Enter')
      this.#tap(this.#canvas.clientWidth / 2, this.#canvas.clientHeight / 2);
    else if (this.#world.viewpoint.press(event.key)) event.preventDefault();
  };

  #tap(x: number, y: number) {
    if (!this.#hasWebGl) return;
    const detail: SceneTap = { sceneId: this.box.props.id, ...this.#world.pick(x, y) };
    this.stage.host.dispatchEvent(
      new CustomEvent('fa-scene-tap', { detail, bubbles: true, composed: true }),
    );
  }

  protected override changed(before: SceneBox | undefined) {
    if (!before && this.isConnected) this.reconnected();
    if (this.#resources !== this.stage.resources) this.#world.cast.retry();
    this.#resources = this.stage.resources;
    this.#refresh();
  }

  protected override reconnected() {
    this.#hasWebGl = hasLayout() && joinRenderer(this.#repaint);
    if (!this.#hasWebGl) {
      return this.stage.report(this.box, {
        code: 'unsupported-node',
        message: 'This browser has no WebGL 2, so the scene3d is drawn as a placeholder.',
        fix: 'Turn on hardware acceleration, or draw with meshes, which need no WebGL.',
      });
    }
    const { watchers } = this.stage.receivers.scene3d;
    watchers.add(this.#refresh);
    this.#stops = [
      watchSize(this.#canvas, this.#repaint),
      watchSight(this.#canvas, (isInView) => {
        this.#isInView = isInView;
        this.#repaint();
      }),
      () => watchers.delete(this.#refresh),
      () => this.#declared.follow(undefined, undefined),
      () => this.#world.release(),
      () => leaveRenderer(this.#repaint),
    ];
    this.#refresh();
  }

  protected override disconnected() {
    for (const stop of this.#stops.splice(0)) stop();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.#lastFrame = undefined;
  }

  #onFrame(now: number) {
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    this.#request = this.#lastFrame = undefined;
    if (this.#isStale) this.#rebuild();
    if (!this.#isInView || !this.#world.paint(seconds, this.box.props.time)) return;
    this.#lastFrame = now;
    this.#repaint();
  }

  #rebuild() {
    const { box, stage } = this;
    const scene = stage.receivers.scene3d.byId.get(box.props.id) ?? this.#ownScene;
    const refusal = this.#declared.follow(scene, box.props.models);
    if (refusal) stage.report(box, refusalProblem(refusal));
    this.#isStale = false;
    this.#world.follow(scene, box.props);
    this.redraw();
  }

  #remark() {
    if (!this.#hasWebGl) return placeholder(viewInAr, this.stage.strings.sceneNeedsWebGl);
    const { notice, figures } = this.#world.cast;
    if (notice === undefined) return nothing;
    return figures.length === 0
      ? placeholder(viewInAr, notice)
      : html`<div class="media-note" role="status">${notice}</div>`;
  }

  protected template() {
    return html`<div
      ${frame(this.box, 'media scene')}
      role="group"
      tabindex="0"
      aria-label=${this.stage.strings.scene}
      aria-busy=${this.#world.cast.isLoading}
      @pointerdown=${this.#onPress}
      @click=${this.#onClick}
      @keydown=${this.#onKey}
      @blur=${forgetPointerFocus}
    >
      ${this.#canvas}${this.#remark()}
    </div>`;
  }
}

export const view = stateful(Models);

export { placeholderStyles as styles } from '../placeholder.styles.ts';
