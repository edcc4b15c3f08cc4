import type { SceneModel } from '@fa-widget/tree';
import { BoxGeometry, Mesh, SphereGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Asset } from './asset.ts';

const CITY_SIDE = 5;

function city() {
  const blocks = Array.from({ length: CITY_SIDE ** 2 }, (_, index) => {
    const height = 0.4 + ((index * 7) % 11) * 0.16;
    const [x, z] = [index % CITY_SIDE, Math.floor(index / CITY_SIDE)].map(
      (step) => (step - (CITY_SIDE - 1) / 2) * 0.8,
    );
    return new BoxGeometry(0.55, height, 0.55).translate(x!, height / 2 - 1, z!);
  });
  return mergeGeometries(blocks);
}

const GEOMETRIES: Record<SceneModel['primitive'], () => BufferGeometry> = {
  cube: () => new BoxGeometry(2, 2, 2),
  sphere: () => new SphereGeometry(1, 32, 16),
  torus: () => new TorusGeometry(1, 0.35, 16, 40).rotateX(Math.PI / 2),
  city,
};

export const primitiveAsset = (name: SceneModel['primitive']): Asset => ({
  object: new Mesh(GEOMETRIES[name]()),
  clips: [],
  isGltf: false,
});
