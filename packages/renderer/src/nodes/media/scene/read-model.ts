import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { partsOf, weightOf, type Asset } from './asset.ts';
import type { ReadFile } from './read-file.ts';
import { readGltf } from './read-gltf.ts';

function readObj(text: string): Asset {
  if (!/^[ \t]*v[ \t]/m.test(text)) throw new Error('it has no vertices');
  const object = new OBJLoader().parse(text);
  const isSound = partsOf(object).every(({ geometry }) =>
    geometry.attributes.position?.array.every(Number.isFinite),
  );
  if (!isSound) throw new Error('a face names a vertex that is missing or is not three numbers');
  return { object, clips: [], isGltf: false };
}

/** Reads an OBJ, glTF or GLB file, whichever its content shows it to be. */
export async function readModel(source: string, read: ReadFile) {
  const file = await read(source);
  const isGltf = /^(glTF|\s*\{)/.test(await file.slice(0, 256).text());
  const asset = isGltf
    ? await readGltf(await file.arrayBuffer(), source, read)
    : readObj(await file.text());
  if (weightOf(asset.object).vertices === 0) throw new Error('it has nothing to draw');
  return asset;
}
