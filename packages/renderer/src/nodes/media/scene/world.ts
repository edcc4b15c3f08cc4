import { isGltf, patched, type PropsOf, type SceneState, type SceneLight } from '@fa-widget/tree';
import { AmbientLight, DirectionalLight, Raycaster, Scene, Vector2, type Object3D } from 'three';
import { prepareCanvas } from './canvas-size.ts';
import { Cast, type CastHooks } from './cast.ts';
import { toColor } from './figure.ts';
import { renderTo } from './shared-renderer.ts';
import { Viewpoint } from './viewpoint.ts';
import { prefersReducedMotion } from '../../../simulated-dom.ts';

/** What one node shows of a scene: its models, light and camera as three.js objects. */
export class World {
  readonly cast: Cast;
  readonly viewpoint: Viewpoint;
  readonly #canvas: HTMLCanvasElement;
  readonly #scene = new Scene();
  readonly #ambient = new AmbientLight();
  readonly #sun = new DirectionalLight();
  #state: SceneState | undefined;
  #nodeCamera: string | undefined;
  #commandCamera: unknown;

  constructor(canvas: HTMLCanvasElement, hooks: CastHooks, moved: () => void) {
    this.#canvas = canvas;
    this.cast = new Cast(hooks);
    this.viewpoint = new Viewpoint(canvas, moved);
    this.#scene.add(this.#ambient, this.#sun, this.cast.object);
  }

  follow(state: SceneState, props: PropsOf<'scene3d'>) {
    const hasGltfEngine =
      state.hasGltfEngine ||
      props.engine === 'flame' ||
      [...state.models.values()].some(({ src }) => isGltf(src));
    this.cast.follow(state.models);
    this.#aim(state, props);
    this.viewpoint.setOrbiting(props.interactive && !hasGltfEngine);
    const nodeLight = Array.isArray(props.light) ? {} : props.light;
    this.#light(patched<SceneLight>(nodeLight ?? {}, state.light), hasGltfEngine);
  }

  /** Draws the next frame, and tells whether the one after it would differ. */
  paint(seconds: number, time: number | undefined) {
    const maySpin = !prefersReducedMotion();
    const moves = this.cast.figures.map((figure) => figure.advance(seconds, time, maySpin));
    const context = prepareCanvas(this.#canvas);
    const { camera } = this.viewpoint;
    camera.aspect = this.#canvas.width / this.#canvas.height;
    camera.updateProjectionMatrix();
    renderTo(context, this.#scene, camera);
    return moves.includes(true);
  }

  /** The nearest model under a point of the canvas. */
  pick(x: number, y: number) {
    const { clientWidth, clientHeight } = this.#canvas;
    const ray = new Raycaster();
    const point = new Vector2((x / clientWidth) * 2 - 1, 1 - (y / clientHeight) * 2);
    ray.setFromCamera(point, this.viewpoint.camera);
    for (const figure of this.cast.figures) figure.updateBounds();
    const [hit] = ray.intersectObject(this.cast.object);
    if (!hit) return { modelId: null };
    let owner: Object3D = hit.object;
    while (owner.parent !== this.cast.object) owner = owner.parent!;
    return { modelId: owner.userData.modelId as string, point: hit.point.toArray() };
  }

  /** Frees the models and stops listening. The camera stays, for a later `follow`. */
  release() {
    this.cast.follow(new Map());
    this.viewpoint.setOrbiting(false);
  }

  // Only a change moves the camera, so that a re-render does not undo the user's orbit.
  #aim(state: SceneState, { camera }: PropsOf<'scene3d'>) {
    const isAnother = state !== this.#state;
    const nodeCamera = JSON.stringify(camera);
    if (isAnother) this.viewpoint.reset();
    if (camera && (isAnother || nodeCamera !== this.#nodeCamera)) this.viewpoint.set(camera);
    if (state.camera !== this.#commandCamera) this.viewpoint.set(state.camera);
    this.#state = state;
    this.#nodeCamera = nodeCamera;
    this.#commandCamera = state.camera;
  }

  #light(light: SceneLight, hasGltfEngine: boolean) {
    const { position = [5, 10, 5], color = '#ffffff', diffuse = 0.8, specular = 0.5 } = light;
    const { ambient = hasGltfEngine ? 0.4 : 0.1 } = light;
    // In three.js, it takes an intensity of π to show a surface at its full colour.
    this.#ambient.intensity = ambient * Math.PI;
    this.#sun.intensity = diffuse * Math.PI;
    this.#ambient.color = this.#sun.color = toColor(color);
    this.#sun.position.fromArray(position);
    for (const figure of this.cast.figures) figure.setGloss(specular);
  }
}
