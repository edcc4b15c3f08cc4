import { boxesOf } from '../inspect/contents.ts';
import type { Box } from '../layout/box.ts';
import type { Layout } from '../layout/lay-out.ts';
import { checkFields } from './check-fields.ts';
import { checkPlacement } from './check-placement.ts';
import { checkType } from './check-type.ts';
import { graphicsChecks } from './checks/graphics.ts';
import { inputChecks } from './checks/input.ts';
import { layoutChecks } from './checks/layout.ts';
import { materialChecks } from './checks/material.ts';
import { mediaChecks } from './checks/media.ts';
import type { Problem } from './checks/node-checks.ts';
import type { Diagnostic } from './codes.ts';

/** A fault in the row of a long list would otherwise be told once for each row. */
const MOST_REPEATS = 3;
const MOST_DIAGNOSTICS = 100;

const checks = {
  ...layoutChecks,
  ...inputChecks,
  ...materialChecks,
  ...graphicsChecks,
  ...mediaChecks,
} as Record<string, ((box: Box) => Iterable<Problem>) | undefined>;

function* check(box: Box): Generator<Problem> {
  if (box.implied) return;
  yield* checkType(box);
  if (box.type === 'unknown') return;
  const { props, common, ignored = {} } = box.declaration;
  const written = { ...box.written, type: undefined };
  yield* checkFields(written, { ...common, ...props }, ignored, { type: box.type, name: '' });
  yield* checkPlacement(box);
  yield* checks[box.type]?.(box) ?? [];
}

// A box stays the same object while its node does, so a re-render checks only what changed.
const known = new WeakMap<Box, Problem[]>();

const BORROWED_HEIGHT: Diagnostic = {
  code: 'unbounded-fill',
  path: 'root',
  message:
    "This tree needs a bounded height, which a chat tile on Fa does not give. Here it gets the tile's.",
  fix: 'Give the root a height, or use no expanded, spacer or fill down its length.',
};

/** What an author should know about a laid-out tree, in document order. */
export function diagnose({ root, borrowsHeight }: Layout): Diagnostic[] {
  const found = borrowsHeight ? [BORROWED_HEIGHT] : [];
  const repeats = new Map<string, number>();
  for (const box of boxesOf(root)) {
    if (!known.has(box)) known.set(box, [...check(box)]);
    for (const problem of known.get(box)!) {
      const count = (repeats.get(problem.message) ?? 0) + 1;
      repeats.set(problem.message, count);
      if (count <= MOST_REPEATS) found.push({ ...problem, path: box.path });
      if (found.length === MOST_DIAGNOSTICS) return found;
    }
  }
  return found;
}
