import { type Expression, parseExpressionAt, type Property } from 'acorn';

export type JsonPath = (string | number)[];

/** Where a value is written in a JSON text. `line` is its key's, and counts from 1. */
export interface JsonPlace {
  path: JsonPath;
  line: number;
  start: number;
  end: number;
  /** Its object has had this key before, and `JSON.parse` drops the earlier value. */
  repeated: boolean;
}

/** The place of every value in a valid JSON text, parents first. */
export function jsonPlaces(text: string): JsonPlace[] {
  const places: JsonPlace[] = [];
  const visit = (node: Expression, path: JsonPath, line: number, repeated = false) => {
    places.push({ path, line, start: node.start, end: node.end, repeated });
    if (node.type === 'ArrayExpression') {
      (node.elements as Expression[]).forEach((item, index) =>
        visit(item, [...path, index], item.loc!.start.line),
      );
    } else if (node.type === 'ObjectExpression') {
      const seen = new Set<string>();
      for (const { key, value } of node.properties as Property[]) {
        const name = JSON.parse(text.slice(key.start, key.end)) as string;
        visit(value, [...path, name], key.loc!.start.line, seen.has(name));
        seen.add(name);
      }
    }
  };
  visit(parseExpressionAt(text, 0, { ecmaVersion: 'latest', locations: true }), [], 1);
  return places;
}

/** The place of `path` or, if nothing is written there, of the nearest value round it. */
export const placeOf = (places: JsonPlace[], path: JsonPath) =>
  places.findLast((place) => place.path.every((key, index) => key === path[index]))!;

/** Such as `steps[2].tap` or `mock.fa["llm.chat"]`. */
export const describePath = (path: JsonPath) =>
  path
    .map((key) => (/^[$a-z_]\w*$/i.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`))
    .join('')
    .replace(/^\./, '');
