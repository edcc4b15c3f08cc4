import { DEFAULT_VOXEL_CAMERA, type VoxelMesh } from '@fa-widget/tree';
import {
  BufferAttribute,
  BufferGeometry,
  Mesh,
  PerspectiveCamera,
  Scene,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import { prepareCanvas } from '../scene/canvas-size.ts';
import { renderTo } from '../scene/shared-renderer.ts';
import type { VoxelWorld } from './voxel-registry.ts';

const NEAREST = 0.08;
const FURTHEST = 2000;

const vertexShader = `
  varying vec3 tone;
  varying vec3 place;
  void main() {
    tone = color;
    place = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// Colours are shown as they were given, with no lighting model and no change of colour space.
const fragmentShader = `
  uniform float light;
  uniform float grain;
  uniform vec3 sky;
  uniform vec2 haze;
  varying vec3 tone;
  varying vec3 place;
  void main() {
    // The offset keeps a face, which lies on a boundary between cells, within one of them.
    vec3 cell = mod(floor(place * 8.0 + 0.03), 256.0);
    float noise = fract(sin(dot(cell, vec3(12.9898, 78.233, 37.719))) * 43758.5453) - 0.5;
    float fog = clamp((distance(place, cameraPosition) - haze.x) / (haze.y - haze.x), 0.0, 1.0);
    gl_FragColor = vec4(mix(tone * light * (1.0 + grain * noise), sky, fog), 1.0);
  }`;

/** What one node shows of a voxel world, as three.js objects. */
export class Landscape {
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(70, 1, NEAREST, FURTHEST);
  readonly #meshes = new Map<VoxelMesh, Mesh>();
  readonly #uniforms = {
    light: { value: 1 },
    grain: { value: 0 },
    sky: { value: new Vector3() },
    haze: { value: new Vector2() },
  };
  readonly #ground = this.#material(false);
  readonly #overlay = this.#material(true);

  #material(isOverlay: boolean) {
    return new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: this.#uniforms,
      vertexColors: true,
      polygonOffset: isOverlay,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -2,
    });
  }

  paint(canvas: HTMLCanvasElement, world: VoxelWorld | undefined) {
    const { position, yaw, pitch, fov, light, sky, fog, texture } =
      world?.camera ?? DEFAULT_VOXEL_CAMERA;
    this.#follow(new Set(world?.chunks.values()));
    const uniforms = this.#uniforms;
    uniforms.light.value = light;
    uniforms.grain.value = texture ? 0.22 : 0;
    uniforms.sky.value.fromArray(sky).divideScalar(255);
    uniforms.haze.value.fromArray(fog ?? [2 * FURTHEST, 3 * FURTHEST]);

    const context = prepareCanvas(canvas);
    const camera = this.#camera;
    camera.position.fromArray(position);
    camera.rotation.set(pitch, yaw, 0, 'YXZ');
    // What lies beyond the fog has the sky's colour, and need not be drawn.
    const far = Math.min(FURTHEST, Math.max(1, fog?.[1] ?? FURTHEST));
    Object.assign(camera, {
      fov,
      far,
      aspect: canvas.width / canvas.height,
    }).updateProjectionMatrix();
    context.fillStyle = `rgb(${sky.join()})`;
    context.fillRect(0, 0, canvas.width, canvas.height);
    renderTo(context, this.#scene, camera);
  }

  /** Frees all that the graphics card holds. A later `paint` uploads it again. */
  release() {
    this.#follow(new Set());
    this.#ground.dispose();
    this.#overlay.dispose();
  }

  #follow(chunks: Set<VoxelMesh>) {
    for (const [chunk, mesh] of this.#meshes) {
      if (chunks.has(chunk)) continue;
      mesh.removeFromParent().geometry.dispose();
      this.#meshes.delete(chunk);
    }
    for (const chunk of chunks) {
      if (this.#meshes.has(chunk) || chunk.indices.length === 0) continue;
      const geometry = new BufferGeometry()
        .setAttribute('position', new BufferAttribute(chunk.positions, 3))
        .setAttribute('color', new BufferAttribute(chunk.colors, 3, true))
        .setIndex(new BufferAttribute(chunk.indices, 1));
      const mesh = new Mesh(geometry, chunk.overlay ? this.#overlay : this.#ground);
      mesh.position.fromArray(chunk.origin);
      this.#scene.add(mesh);
      this.#meshes.set(chunk, mesh);
    }
  }
}
