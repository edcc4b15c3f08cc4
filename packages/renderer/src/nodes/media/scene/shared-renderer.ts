import { WebGLRenderer, type Camera, type Scene } from 'three';

// A browser keeps about 16 WebGL contexts and then ends the oldest, which may be the page's own.
// So all scenes share one, and each copies its picture to a canvas of its own.

let renderer: WebGLRenderer | undefined;
const users = new Set<() => void>();

function createRenderer() {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
  if (!context) return undefined;
  const created = new WebGLRenderer({ canvas, context, alpha: true });
  canvas.addEventListener('webglcontextrestored', () => users.forEach((repaint) => repaint()));
  return created;
}

/** Takes a share of the context, if there is WebGL. `repaint` runs when a lost context is back. */
export function joinRenderer(repaint: () => void) {
  renderer ??= createRenderer();
  if (renderer) users.add(repaint);
  return renderer !== undefined;
}

export function leaveRenderer(repaint: () => void) {
  users.delete(repaint);
  if (users.size > 0) return;
  renderer?.dispose();
  renderer?.forceContextLoss();
  renderer = undefined;
}

export function renderTo(target: CanvasRenderingContext2D, scene: Scene, camera: Camera) {
  if (!renderer) return;
  const { width, height } = target.canvas;
  const source = renderer.domElement;
  // It only grows: scenes of different sizes would otherwise reallocate it on every frame.
  if (source.width < width || source.height < height) {
    renderer.setSize(Math.max(source.width, width), Math.max(source.height, height), false);
  }
  renderer.setViewport(0, 0, width, height);
  renderer.render(scene, camera);
  target.drawImage(source, 0, source.height - height, width, height, 0, 0, width, height);
}
