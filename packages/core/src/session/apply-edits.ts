import { isObject } from '../json.ts';
import { ToolError } from '../tools/tool.ts';

/** `source` with each `{find, replace}` applied in turn. Throws unless each has one clear place. */
export function applyEdits(source: string, edits: unknown): string {
  if (!Array.isArray(edits)) throw new ToolError('edits must be an array of {find, replace}');
  return edits.reduce((text: string, edit: unknown, index) => {
    const refuse = (why: string) => new ToolError(`edits[${index}]${why} Nothing was changed.`);
    const { find, replace } = isObject(edit) ? edit : {};
    if (typeof find !== 'string' || !find || typeof replace !== 'string') {
      throw refuse(' must be {find, replace}: two strings, of which find is not empty.');
    }
    const at = text.indexOf(find);
    if (at === -1) {
      throw refuse('.find is not in the source. Copy it exactly, or send the whole jsSource.');
    }
    const again = text.indexOf(find, at + 1);
    if (again !== -1) {
      const [first, second] = [at, again].map((end) => text.slice(0, end).split('\n').length);
      throw refuse(
        `.find occurs more than once (line ${first} and line ${second}). Include more of the text round it.`,
      );
    }
    return text.slice(0, at) + replace + text.slice(at + find.length);
  }, source);
}
