import { CHAT_LIMITS } from '@fa-widget/core';
import { PACKAGE_LIMITS, RUNTIME_LIMITS } from '@fa-widget/runtime';
import { SANDBOX_LIMITS } from '@fa-widget/sandbox';
import { REVIEW_LIMITS } from '../../../packages/runtime/src/review/limits.ts';
import { VOXEL_LIMITS } from '../../../packages/runtime/src/services/voxel/limits.ts';
import * as DRAWING_LIMITS from '../../../packages/tree/src/nodes/graphics/limits.ts';

export { DRAWING_LIMITS, REVIEW_LIMITS, VOXEL_LIMITS };

const namesIn = <Table extends object, Prefix extends string>(table: Table, prefix: Prefix) =>
  Object.keys(table).map((key) => prefix + key) as `${Prefix}${keyof Table & string}`[];

/** The limits that some path must run into. */
export const LIMIT_NAMES = [
  ...namesIn(CHAT_LIMITS, ''),
  ...namesIn(RUNTIME_LIMITS, ''),
  ...namesIn(SANDBOX_LIMITS, ''),
  ...namesIn(PACKAGE_LIMITS, ''),
  ...namesIn(DRAWING_LIMITS, ''),
  ...namesIn(REVIEW_LIMITS, 'review.'),
  ...namesIn(VOXEL_LIMITS, 'voxel.'),
];

export type LimitName = (typeof LIMIT_NAMES)[number];
