import type { NodeDeclaration } from '../declare-node.ts';
import { drawnNodes, type DrawnType } from '../nodes/index.ts';
import { resolveType } from '../nodes/type-aliases.ts';
import { isObject, type JsonObject } from '../props/prop.ts';
import type { Node } from './box.ts';

function typeOf({ type, positioned, child }: JsonObject): DrawnType {
  const isPin = (type == null || type === 'overlay') && isObject(positioned) && child != null;
  return isPin ? 'pinned' : (resolveType(type) ?? 'unknown');
}

function standIn(value: unknown, slot: string): JsonObject {
  const isText = typeof value === 'string' && slot === 'children';
  return isText ? { type: 'text', data: value } : { type: 'sizedBox' };
}

export function readNode(value: unknown, path: string, slot: string, implied = false): Node {
  if (!isObject(value)) return readNode(standIn(value, slot), path, slot, true);
  const type = typeOf(value);
  const declaration = drawnNodes[type] as NodeDeclaration;
  const props = declaration.readProps(value);
  const common = declaration.readCommon(value);
  return { type, declaration, props, common, written: value, path, slot, implied };
}
