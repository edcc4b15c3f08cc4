import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { cleanText } from './text.ts';
import type { AppPackage, AssembledSource, SourcePlace } from './types.ts';

/** Follows each place on through the `<script>.map` beside its script, where there is one. */
export function followSourceMaps(
  source: AssembledSource,
  file: AppPackage['file'],
): AssembledSource {
  const maps = new Map<string, TraceMap>();

  function original(place: SourcePlace): SourcePlace {
    const content = file(`${place.file}.map`);
    if (content === undefined) return place;
    if (!maps.has(place.file)) maps.set(place.file, new TraceMap(cleanText(content)));
    const sought = { line: place.line, column: (place.column ?? 1) - 1 };
    const map = maps.get(place.file)!;
    const before = originalPositionFor(map, sought);
    const found = before.source
      ? before
      : originalPositionFor(map, { ...sought, bias: LEAST_UPPER_BOUND });
    if (found.source === null) return place;
    return { file: found.source, line: found.line, column: place.column && found.column + 1 };
  }

  return {
    code: source.code,
    locate(line, column) {
      const place = source.locate(line, column);
      try {
        return original(place);
      } catch {
        // A broken map must not hide the error that is being placed.
        return place;
      }
    },
  };
}
