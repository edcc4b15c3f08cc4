import { MAX_MAP_FEATURES } from '../../nodes/media/map.ts';
import { MAX_MESH_FACES } from '../../nodes/media/scene/scene3d.ts';
import type { NodeChecks } from './node-checks.ts';

const MESHES_ONLY = ['onTap', 'rotation', 'background', 'backgroundColor'];
const MODELS_ONLY = ['models', 'time', 'engine', 'interactive'];

export const mediaChecks: NodeChecks = {
  three: () => [
    {
      code: 'unsupported-node',
      message: 'This host has no three engine, so the node is drawn as a placeholder.',
      fix: 'Draw with the scene3d node.',
    },
  ],

  *map({ written }) {
    if (Array.isArray(written.center)) {
      yield {
        code: 'differs-on-fa',
        message: 'Fa fails on a center that is written as [lat, lng].',
        fix: 'Write center: {lat, lng}.',
      };
    }
    for (const name of ['markers', 'polylines']) {
      const entries = written[name];
      if (!Array.isArray(entries) || entries.length <= MAX_MAP_FEATURES) continue;
      yield {
        code: 'differs-on-fa',
        message: `Only the first ${MAX_MAP_FEATURES} of the ${entries.length} ${name} are drawn here.`,
        fix: 'Merge or leave out the rest.',
      };
    }
  },

  *scene3d({ props: { meshes }, written }) {
    for (const name of meshes ? MODELS_ONLY : MESHES_ONLY) {
      if (written[name] == null) continue;
      const isTap = name === 'onTap';
      yield {
        code: 'ignored-prop',
        message: `A scene3d ${meshes ? 'with' : 'without'} meshes does not read ${name}.`,
        fix: isTap ? 'Use jsr.scene3d.onTap(sceneId, handler).' : `Remove ${name}.`,
      };
    }
    const faces = meshes?.reduce((sum, mesh) => sum + mesh.faces.length, 0) ?? 0;
    if (faces > MAX_MESH_FACES) {
      yield {
        code: 'differs-on-fa',
        message: `Only the first ${MAX_MESH_FACES} of the ${faces} faces are drawn here.`,
        fix: 'Put a shape this large in an OBJ or glTF file.',
      };
    }
    if (meshes && Array.isArray(written.rotation)) {
      yield {
        code: 'differs-on-fa',
        message: 'On Fa, a rotation that is written as an array also turns the whole box.',
        fix: 'Write rotation: {x, y, z}.',
      };
    }
  },
};
