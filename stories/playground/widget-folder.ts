import type { Permission } from 'fa-widget-sdk';
import { strToU8, zipSync } from 'fflate';
import type { Sketch } from './draft.ts';

/** A zip of one folder that `fa-widget` opens: the source, and a scenario that starts it as here. */
export function zipFolder(sketch: Sketch, allow: readonly Permission[]) {
  const { source, heading: title, target, surface, heightHint, initialState } = sketch;
  const name =
    title
      ?.toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'widget';
  const scenario = { title: title || undefined, target, surface, heightHint, initialState, allow };
  const bytes = zipSync({
    [name]: {
      'widget.js': strToU8(source),
      'case.json': strToU8(`${JSON.stringify(scenario, null, 2)}\n`),
    },
  });
  return new File([bytes], `${name}.zip`, { type: 'application/zip' });
}
