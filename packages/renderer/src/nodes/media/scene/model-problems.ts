import type { Box, SceneModel } from '@fa-widget/tree';
import type { Stage } from '../../../drawing/stage.ts';
import { reportFailure, sourceName } from '../failure.ts';
import { ModelError } from './asset.ts';
import { BlockedError } from './read-file.ts';

const DETAIL_LENGTH = 120;

/** Tells the author why a model is not shown, and gives the words for the node's box. */
export function reportModelFailure(box: Box, stage: Stage, source: string, error: unknown) {
  if (error instanceof BlockedError) return stage.strings.mediaBlocked(error.host);
  if (error instanceof ModelError) {
    return reportFailure(box, stage, source, { reason: error.message, fix: error.fix });
  }
  const detail = (error instanceof Error ? error.message : String(error)).slice(0, DETAIL_LENGTH);
  return reportFailure(box, stage, source, {
    reason: `it is not a sound OBJ, glTF or GLB file (${detail})`,
    fix: 'Export it again, as OBJ or glTF 2.0.',
  });
}

export const lostTransforms = (source: string) => ({
  code: 'ignored-prop' as const,
  message: `Fa does not apply the transforms on the nodes of ${sourceName(source)}, so they are left out here too.`,
  fix: "Apply the transforms before exporting, or make up for them with the model's rotation and scale.",
});

export const unknownClip = ({ modelId, animation }: SceneModel, clips: string[]) => ({
  code: 'scene-command-ignored' as const,
  message: `The model ${JSON.stringify(modelId)} has no clip named ${JSON.stringify(animation)}.`,
  fix:
    clips.length > 0
      ? `Play one of: ${clips.slice(0, 20).map(sourceName).join(', ')}.`
      : 'It has no clips. Spin it with {axis, speed}.',
});
