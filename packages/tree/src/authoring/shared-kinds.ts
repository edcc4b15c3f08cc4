import { points } from '../nodes/graphics/web-chart-props.ts';
import { decoration, gradient } from '../props/decoration.ts';
import { alignment } from '../props/geometry.ts';
import type { Kind } from '../props/prop.ts';
import { textStyle } from '../props/text-style.ts';
import { valueFormat } from '../props/value-format.ts';

/** Kinds that many nodes take. Types, reference and guide spell each out once, and then name it. */
export const SHARED_KINDS = new Map<Kind, string>([
  [alignment.kind, 'Alignment'],
  [decoration.kind, 'Decoration'],
  [gradient.kind, 'Gradient'],
  [textStyle.kind, 'TextStyle'],
  [valueFormat.kind, 'Format'],
  [points.kind, 'Points'],
]);
