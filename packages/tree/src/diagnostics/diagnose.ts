import type { Target } from '@fa-widget/core/target';
import { boxesOf } from '../inspect/contents.ts';
import type { Box } from '../layout/box.ts';
import type { Layout } from '../layout/lay-out.ts';
import { isComponent } from '../nodes/component.ts';
import type { Vocabulary } from '../nodes/vocabulary.ts';
import { checkComponent } from './check-component.ts';
import type { Fields } from '../props/prop.ts';
import { checkFields } from './check-fields.ts';
import { checkPlacement } from './check-placement.ts';
import { checkType } from './check-type.ts';
import { graphicsChecks } from './checks/graphics.ts';
import { inputChecks } from './checks/input.ts';
import { layoutChecks } from './checks/layout.ts';
import { materialChecks } from './checks/material.ts';
import { mediaChecks } from './checks/media.ts';
import type { Problem, PropProblem } from './checks/node-checks.ts';
import type { Diagnostic, DiagnosticCode } from './codes.ts';
import { NAMES_THE_TARGET } from './phrases.ts';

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

/** These are about what works here, and only Fa does otherwise. */
const ONLY_ON_FA: DiagnosticCode[] = ['unresolved-alias', 'differs-on-fa'];

const allFields = new WeakMap<object, Fields>();

function propProblems({ type, written, declaration }: Box, target: Target) {
  const declared = declaration.on(target);
  const { props, common, ignored = {} } = declared;
  // Its own come first, since a fix lists only the first few.
  if (!allFields.has(declared)) allFields.set(declared, { ...props, ...common });
  const place = { target, type, name: '' };
  return [
    ...checkFields({ ...written, type: undefined }, allFields.get(declared)!, ignored, place),
  ];
}

/** What is wrong on `fa` and would not be on `web` is the use of an addition. */
function* checkProps(box: Box, target: Target): Generator<Problem> {
  let onWeb: PropProblem[] | undefined;
  for (const { at, ...problem } of propProblems(box, target)) {
    const isAddition =
      target === 'fa' &&
      !ONLY_ON_FA.includes(problem.code) &&
      !(onWeb ??= propProblems(box, 'web')).some(
        (other) => other.at === at && other.code === problem.code,
      );
    yield isAddition ? { ...problem, message: problem.message + NAMES_THE_TARGET } : problem;
  }
}

function* check(box: Box, vocabulary: Vocabulary): Generator<Problem> {
  if (box.implied) return;
  yield* checkType(box, vocabulary);
  if (box.type === 'unknown') return;
  yield* checkProps(box, vocabulary.target);
  yield* checkPlacement(box);
  yield* isComponent(box) ? checkComponent(box) : (checks[box.type]?.(box) ?? []);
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
export function diagnose({ root, vocabulary, borrowsHeight }: Layout): Diagnostic[] {
  const isForFa = vocabulary.target === 'fa';
  const found = borrowsHeight && isForFa ? [BORROWED_HEIGHT] : [];
  const repeats = new Map<string, number>();
  for (const box of boxesOf(root)) {
    if (!known.has(box)) known.set(box, [...check(box, vocabulary)]);
    for (const problem of known.get(box)!) {
      if (!isForFa && ONLY_ON_FA.includes(problem.code)) continue;
      const count = (repeats.get(problem.message) ?? 0) + 1;
      repeats.set(problem.message, count);
      if (count <= MOST_REPEATS) found.push({ ...problem, path: box.path });
      if (found.length === MOST_DIAGNOSTICS) return found;
    }
  }
  return found;
}
