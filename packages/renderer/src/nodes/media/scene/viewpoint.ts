import type { SceneCamera } from '@fa-widget/tree';
import { PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const DEFAULT_CAMERA = {
  position: [0, 0, 6],
  target: [0, 0, 0],
  up: [0, 1, 0],
  fov: 60,
  zoom: 1,
} satisfies SceneCamera;

const KEY_ANGLE = Math.PI / 12;
const KEY_ZOOM = 0.85;

const KEYS: Record<string, (controls: OrbitControls) => void> = {
  ArrowLeft: (controls) => controls.rotateLeft(-KEY_ANGLE),
  ArrowRight: (controls) => controls.rotateLeft(KEY_ANGLE),
  ArrowUp: (controls) => controls.rotateUp(-KEY_ANGLE),
  ArrowDown: (controls) => controls.rotateUp(KEY_ANGLE),
  '+': (controls) => controls.dollyIn(KEY_ZOOM),
  '-': (controls) => controls.dollyOut(KEY_ZOOM),
};

/** A scene's camera, which both the widget and the user move. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(DEFAULT_CAMERA.fov, 1, 0.1, 2000);
  readonly #target = new Vector3();
  readonly #canvas: HTMLCanvasElement;
  readonly #moved: () => void;
  #controls: OrbitControls | undefined;

  constructor(canvas: HTMLCanvasElement, moved: () => void) {
    this.#canvas = canvas;
    this.#moved = moved;
    this.reset();
  }

  reset() {
    this.set(DEFAULT_CAMERA);
  }

  set({ position, target, up, fov, zoom }: SceneCamera) {
    const { camera } = this;
    if (position) camera.position.fromArray(position);
    if (target) this.#target.fromArray(target);
    if (up?.some(Boolean)) {
      const wanted = new Vector3(...up).normalize();
      // The controls read `up` only when they are made.
      if (!wanted.equals(camera.up)) this.setOrbiting(false);
      camera.up.copy(wanted);
    }
    camera.fov = fov ?? camera.fov;
    camera.zoom = zoom ?? camera.zoom;
    camera.lookAt(this.#target);
  }

  setOrbiting(isOn: boolean) {
    if (!isOn) {
      this.#controls?.dispose();
      this.#controls = undefined;
    } else if (!this.#controls) {
      this.#controls = new OrbitControls(this.camera, this.#canvas);
      Object.assign(this.#controls, { target: this.#target, enablePan: false, minDistance: 0.2 });
      this.#controls.addEventListener('change', this.#moved);
      this.camera.lookAt(this.#target);
    }
  }

  /** Orbits or zooms for a key, and tells whether it did. */
  press(key: string) {
    const move = KEYS[key];
    if (!move || !this.#controls) return false;
    move(this.#controls);
    return true;
  }
}
