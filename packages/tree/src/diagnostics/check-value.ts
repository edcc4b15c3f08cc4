import { describeKind } from '../props/describe-kind.ts';
import { SIDES } from '../props/geometry.ts';
import { findIcon, ICON_NAMES, isGlyph, materialIconName } from '../props/icon.ts';
import { isObject, type Kind, type Prop } from '../props/prop.ts';
import { MAX_TEXT_LENGTH } from '../props/scalars.ts';
import { checkColor } from './check-color.ts';
import type { Place, Problem } from './checks/node-checks.ts';
import { didYouMean } from './did-you-mean.ts';
import { MATERIAL_ICON_NAMES } from './generated/material-icon-names.ts';
import { quote } from './phrases.ts';

/** Fa casts these, and a failed cast loses the tree. */
const STRICT: Kind['is'][] = ['strictNumber', 'boolean', 'string'];

const optionsOf = (kind: Kind): readonly string[] => {
  if (kind.is === 'either') return kind.options.flatMap((option) => optionsOf(option.kind));
  return kind.is === 'choice' ? kind.options : [];
};

function wrongType(
  value: unknown,
  { kind, description }: Prop<unknown>,
  { target, type, name }: Place,
): Problem {
  const likely = typeof value === 'string' && didYouMean(value, optionsOf(kind));
  const isCast = STRICT.includes(kind.is) && typeof value !== kind.is.replace('strictN', 'n');
  const onFa = isCast && target === 'fa' ? ' Fa may fail to draw the whole tree.' : '';
  return {
    code: 'wrong-type',
    message: `The ${name} of this ${type} cannot be ${quote(value)}.${onFa}`,
    fix: likely
      ? `Did you mean '${likely}'?`
      : `Write ${describeKind(kind, target)}. ${description}`.trim(),
  };
}

function* checkMaterialIcon(icon: string, { type, name }: Place): Generator<Problem, void> {
  const spelled = materialIconName(icon);
  if (isGlyph(icon) || MATERIAL_ICON_NAMES.has(spelled)) return;
  const likely =
    didYouMean(spelled, MATERIAL_ICON_NAMES) ??
    spelled.split('_').find((word) => MATERIAL_ICON_NAMES.has(word));
  yield {
    code: 'unknown-icon',
    message: `Material has no icon ${quote(icon)} for the ${name} of this ${type}, so a stand-in is drawn.`,
    fix: likely ? `Did you mean ${likely}?` : "Use a name from Flutter's Icons, or an emoji.",
  };
}

function* checkIcon(icon: string, place: Place): Generator<Problem, void> {
  const { target, type, name } = place;
  if (!icon || findIcon(icon) || (type === 'icon' && isGlyph(icon))) return;
  if (target === 'web') return yield* checkMaterialIcon(icon, place);
  const likely = didYouMean(icon, ICON_NAMES) ?? icon.split(/[_-]/).map(findIcon).find(Boolean);
  yield {
    code: 'unknown-icon',
    message: `Fa has no icon ${quote(icon)} for the ${name} of this ${type}, and draws a stand-in.`,
    fix: likely
      ? `Did you mean ${likely}?`
      : `Use one of the ${ICON_NAMES.length} icons of the node reference, or an emoji as text.`,
  };
}

function* checkSlot(value: unknown, field: Prop<unknown>, place: Place): Generator<Problem, void> {
  // `condition && node` leaves these behind, and they draw nothing on Fa either.
  if (isObject(value) || !value) return;
  if (typeof value === 'string' && /^(children|items)\[/.test(place.name)) {
    yield {
      code: 'unresolved-alias',
      message: `Fa draws nothing for the bare string in ${place.name} of this ${place.type}.`,
      fix: "Write {type: 'text', data: '…'}.",
    };
    return;
  }
  const problem = wrongType(value, field, place);
  const isNested = Array.isArray(value) && place.name.endsWith(']');
  yield isNested ? { ...problem, fix: 'Spread the inner array into the outer one.' } : problem;
}

function isCut(value: unknown, field: Prop<unknown>) {
  if (typeof value !== 'string' || value.length <= MAX_TEXT_LENGTH) return false;
  const read = field.read(value);
  return typeof read === 'string' && read.length <= MAX_TEXT_LENGTH && read.endsWith('…');
}

const tooLong = ({ type, name }: Place): Problem => ({
  code: 'too-long',
  message: `The ${name} of this ${type} is cut after ${MAX_TEXT_LENGTH.toLocaleString('en')} characters.`,
  fix: 'Split it over several nodes, or show a page at a time.',
});

/** Compares a value with what its prop takes. It does not look into objects and arrays. */
export function* checkValue(
  value: unknown,
  field: Prop<unknown>,
  place: Place,
): Generator<Problem, void> {
  const { kind } = field;
  const { type, name } = place;
  if (kind.is === 'node') return yield* checkSlot(value, field, place);
  if (kind.is === 'color' && typeof value === 'string') return yield* checkColor(value, place);

  const isUnusable =
    field.read(value) === undefined ||
    (kind.is === 'choice' && !kind.options.includes(value as string)) ||
    (kind.is === 'insets' && isObject(value) && Object.keys(value).some(isNoSide)) ||
    ((kind.is === 'text' || kind.is === 'event') && isObject(value));
  if (isUnusable) yield wrongType(value, field, place);
  else if (isCut(value, field)) yield tooLong(place);
  else if (kind.is === 'icon') yield* checkIcon(value as string, place);
  else if (typeof value === 'string' && /\{\{\s*\w+\s*\}\}/.test(value) && type !== 'markdown') {
    yield {
      code: 'unresolved-binding',
      message: `The {{…}} in the ${name} of this ${type} is shown as it is written.`,
      fix: 'Put the value into the string in your code.',
    };
  }
}

const isNoSide = (key: string) => !SIDES.some((side) => side === key);
