import type { Vocabulary } from '../nodes/vocabulary.ts';
import { isObject, type WrittenObject } from '../props/prop.ts';
import type { Node } from './box.ts';

function typeOf({ type, positioned, child }: WrittenObject, vocabulary: Vocabulary) {
  const isPin = (type == null || type === 'overlay') && isObject(positioned) && child != null;
  return isPin ? 'pinned' : (vocabulary.resolve(type) ?? 'unknown');
}

function standIn(value: unknown, slot: string): WrittenObject {
  const isText = typeof value === 'string' && slot === 'children';
  return isText ? { type: 'text', data: value } : { type: 'sizedBox' };
}

export function readNode(
  vocabulary: Vocabulary,
  value: unknown,
  path: string,
  slot: string,
  implied = false,
): Node {
  if (!isObject(value)) return readNode(vocabulary, standIn(value, slot), path, slot, true);
  const type = typeOf(value, vocabulary);
  const declaration = vocabulary.declarationOf(type);
  const props = declaration.readProps(value);
  const common = declaration.readCommon(value);
  return { type, declaration, props, common, written: value, path, slot, implied };
}
