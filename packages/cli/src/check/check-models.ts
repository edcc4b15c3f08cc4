import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { isObject } from '@fa-widget/core';
import { type AppPackage, assetOf, parseJson, type WidgetDiagnostic } from '@fa-widget/runtime';
import type { ScenarioResult } from '@fa-widget/testing';

const GLB_HEADER_BYTES = 20;
const HAS_SCHEME = /^(?!file:|asset:)[a-z][a-z\d+.-]+:/i;

function* sourcesIn(value: unknown, isScene: boolean): Generator<string> {
  if (typeof value !== 'object' || value === null) return;
  const inScene = isScene || (isObject(value) && value.type === 'scene3d');
  if (inScene && isObject(value) && typeof value.src === 'string' && value.src) yield value.src;
  for (const part of Object.values(value)) yield* sourcesIn(part, inScene);
}

/** The JSON of a glTF file, binary or not. */
function gltfOf(bytes: Buffer): unknown {
  const isBinary = bytes.length >= GLB_HEADER_BYTES && bytes.toString('latin1', 0, 4) === 'glTF';
  if (isBinary && bytes.readUInt32LE(8) > bytes.length) return undefined;
  const json = isBinary
    ? bytes.subarray(GLB_HEADER_BYTES).subarray(0, bytes.readUInt32LE(12))
    : bytes;
  const parsed = parseJson(json.toString());
  return parsed.ok ? parsed.value : undefined;
}

/** Why a model cannot load, as far as that shows without drawing it. */
function faultOf(app: AppPackage, path: string): string | undefined {
  const content = assetOf(app, path);
  if (content === undefined) return "it is not in the widget's folder";
  const bytes = Buffer.from(content);
  const gltf = gltfOf(bytes);
  if (!isObject(gltf) || !isObject(gltf.asset))
    return /^[ \t]*f[ \t]+-?\d/m.test(bytes.toString('latin1'))
      ? undefined
      : 'it is not a whole OBJ, glTF or GLB file';
  const missing = (Array.isArray(gltf.buffers) ? gltf.buffers : [])
    .flatMap((buffer) => (isObject(buffer) && typeof buffer.uri === 'string' ? buffer.uri : []))
    .filter((uri) => !HAS_SCHEME.test(uri))
    .find((uri) => !assetOf(app, posix.join(posix.dirname(path), unescape(uri))));
  return missing && `its buffer ${missing} is not in the widget's folder`;
}

/** What is wrong with the files that a run's scene commands and last tree name as 3D models. */
export function* checkModels(
  app: AppPackage,
  { sceneCommands, tree }: ScenarioResult,
  isForFa: boolean,
): Generator<WidgetDiagnostic> {
  for (const src of new Set([...sourcesIn(sceneCommands, true), ...sourcesIn(tree, false)])) {
    if (HAS_SCHEME.test(src)) continue;
    const path = posix.normalize(src.replace(/^(file|asset):/, ''));
    const fault = faultOf(app, path);
    if (fault) {
      yield {
        code: 'resource-failed',
        message: `The model "${src}" cannot load: ${fault}.`,
        fix: 'Correct the path, or export the model again.',
      };
    } else if (isForFa && app.hasManifest && !path.startsWith('apps/')) {
      yield {
        code: 'differs-on-fa',
        message: `Fa does not look for the model "${src}" in an installed app's folder.`,
        fix: `Write "apps/${app.manifest.declaredId ?? app.manifest.id}/${path}".`,
      };
    }
  }
}
