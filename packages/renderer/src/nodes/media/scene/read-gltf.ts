import { Bone, LoadingManager, Matrix4, PropertyBinding, type Object3D } from 'three';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { sourceName } from '../failure.ts';
import { MODEL_LIMITS, ModelError, tooLarge, type Asset } from './asset.ts';
import type { ReadFile } from './read-file.ts';

interface GltfJson {
  buffers?: { uri?: unknown }[];
  images?: { uri?: unknown }[];
  accessors?: { count?: unknown; bufferView?: unknown }[];
  meshes?: { primitives?: unknown[] }[];
  nodes?: { mesh?: number }[];
  extensionsRequired?: string[];
}

const COMPRESSION = /draco|meshopt|basisu/;
/** How many values with no data behind them, as in sparse morph targets, a byte of file may ask for. */
const BLANKS_PER_BYTE = 50;
const IDENTITY = new Matrix4();

/** The source of a file that a model names, relative to the model's own. */
function beside(model: string, uri: string) {
  if (/^(data|https?):/i.test(uri)) return uri;
  if (/^https?:/i.test(model)) return new URL(uri, model).href;
  const folder = /^data:/i.test(model) ? '' : model.slice(0, model.lastIndexOf('/') + 1);
  // Exporters disagree on whether to escape, so `100%.png` is as likely as `my%20file.png`.
  return folder + uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent).replaceAll('\\', '/');
}

// A few bytes can ask for any amount of memory, so this comes before anything is built.
function refuseUnreadable(json: GltfJson, bytes: number) {
  const { accessors = [], meshes, nodes = [], extensionsRequired } = json;
  const compression = extensionsRequired?.find((name) => COMPRESSION.test(name));
  if (compression) {
    throw new ModelError({
      reason: `it is compressed with ${sourceName(compression)}`,
      fix: 'Export it without compression.',
    });
  }
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const parts = sum(nodes.map(({ mesh = -1 }) => meshes?.[mesh]?.primitives?.length ?? 1));
  if (!(parts <= MODEL_LIMITS.parts)) throw tooLarge('parts');
  const blanks = accessors.filter(({ bufferView }) => bufferView === undefined);
  const values = sum(blanks.map(({ count }) => Math.abs(Number(count ?? 0))));
  if (!(values <= Math.min(bytes * BLANKS_PER_BYTE, MODEL_LIMITS.bytes))) {
    throw new Error('it claims far more vertices than it holds');
  }
}

/**
 * Fa does not apply the transforms that a file stores on its nodes, and widgets make up for that.
 * Skeletons and whatever a clip moves keep theirs. Tells whether any was dropped.
 */
function dropTransforms({ scene, animations }: GLTF) {
  const moved = new Set(
    animations.flatMap(({ tracks }) =>
      tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName),
    ),
  );
  let hasDropped = false;
  const visit = (node: Object3D): boolean => {
    if (node instanceof Bone) return true;
    const holdsBones = node.children.map(visit).includes(true);
    node.updateMatrix();
    if (holdsBones || moved.has(node.name || node.uuid) || node.matrix.equals(IDENTITY)) {
      return holdsBones;
    }
    IDENTITY.decompose(node.position, node.quaternion, node.scale);
    hasDropped = true;
    return false;
  };
  visit(scene);
  return hasDropped;
}

/** Parses glTF or GLB. The loader itself requests nothing: `read` gets each file that is named. */
export async function readGltf(data: ArrayBuffer, source: string, read: ReadFile): Promise<Asset> {
  const objectUrls: string[] = [];
  let bytes = data.byteLength;
  const fetchInto = async (file: { uri?: unknown }) => {
    if (file.uri === undefined) return;
    const uri = typeof file.uri === 'string' ? file.uri : '';
    const blob = await read(beside(source.trim(), uri)).catch((error: unknown) => {
      if (error instanceof ModelError) error.message += ` (it needs ${sourceName(uri)})`;
      throw error;
    });
    bytes += blob.size;
    file.uri = URL.createObjectURL(blob);
    objectUrls.push(file.uri as string);
  };

  let hasBadPicture = false;
  const manager = new LoadingManager(undefined, undefined, () => (hasBadPicture = true));
  manager.setURLModifier((url) => (url.startsWith('blob:') ? url : 'data:,'));
  const loader = new GLTFLoader(manager).register((parser) => ({
    name: 'guarded_files',
    async beforeRoot() {
      const json = parser.json as GltfJson;
      for (const file of [...(json.buffers ?? []), ...(json.images ?? [])]) await fetchInto(file);
      refuseUnreadable(json, bytes);
    },
  }));

  try {
    const gltf = await loader.parseAsync(data, '');
    if (hasBadPicture) throw new Error('a texture is not a picture');
    const lostTransforms = dropTransforms(gltf);
    return { object: gltf.scene, clips: gltf.animations, isGltf: true, lostTransforms };
  } finally {
    objectUrls.forEach((url) => URL.revokeObjectURL(url));
  }
}
