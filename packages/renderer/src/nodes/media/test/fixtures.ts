import { expect, onTestFinished } from 'vitest';

const ASSETS = '/stories/nodes/media/assets';

export const eventually = (read) => expect.poll(read, { timeout: 15_000 });
export const nextFrame = () => new Promise(requestAnimationFrame);
export const codes = ({ diagnostics }) => [...new Set(diagnostics.map(({ code }) => code))];

/** The full URL of one of the gallery's files, which counts as remote. */
export const served = (name) => `${location.origin}${ASSETS}/${name}`;

export const bytesOf = async (name) => (await fetch(served(name))).arrayBuffer();

/** The `resources` of a widget whose folder holds these files. */
export function folder(files, more = {}) {
  const urls = new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      URL.createObjectURL(new Blob([content])),
    ]),
  );
  onTestFinished(() => urls.forEach((url) => URL.revokeObjectURL(url)));
  return { resolve: (path) => urls.get(path), ...more };
}

/** Gives a function that lists the page's requests since now whose URL holds `part`. */
export function watchRequests(part) {
  performance.clearResourceTimings();
  performance.setResourceTimingBufferSize(5000);
  return async () => {
    // By the time a later request is answered, an earlier one has been too.
    await bytesOf('gem.obj?later');
    return performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.includes(part));
  };
}

/** The `[red, green, blue, alpha]` at a point of the canvas in an element. */
export function pixel(element, x, y) {
  const canvas = element.querySelector('canvas');
  const scale = canvas.width / canvas.clientWidth;
  return [...canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data];
}

const TRIANGLE = new Float32Array([-2, -2, 0, 2, -2, 0, 0, 2, 0]);
const UVS = new Float32Array([0, 0, 1, 0, 0, 1]);

export const TRIANGLE_BYTES = new Uint8Array(new Float32Array([...TRIANGLE, ...UVS]).buffer);

export const TRIANGLE_URI = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...TRIANGLE_BYTES))}`;

/** A glTF file of one white triangle that faces the default camera. */
export const triangleGltf = ({ buffer = TRIANGLE_URI, image = undefined, ...changes } = {}) =>
  JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: image ? { baseColorTexture: { index: 0 } } : {} }],
    ...(image && { textures: [{ source: 0 }], images: [{ uri: image }] }),
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: 'VEC3',
        min: [-2, -2, 0],
        max: [2, 2, 0],
      },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 60 }],
    buffers: [{ uri: buffer, byteLength: 60 }],
    ...changes,
  });
