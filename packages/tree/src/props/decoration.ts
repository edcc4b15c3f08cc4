import { color } from './color.ts';
import { either, list, shape } from './composites.ts';
import { alignment, radius } from './geometry.ts';
import { choice, length, number, string } from './scalars.ts';

export const shadowFields = (blur: number) => ({
  color: color.default('#80000000'),
  blur: length.default(blur),
  offsetX: number.default(0),
  offsetY: number.default(0),
});

const boxShadow = shape({ ...shadowFields(4), spread: number.default(0) });
export type Shadow = NonNullable<typeof boxShadow.fallback>;

/** The flat form on a container also takes a lone shadow. */
export const flatShadows = either(
  list(boxShadow),
  boxShadow.map((shadow) => [shadow]),
).or('shadow');

export const gradient = shape({
  type: choice('linear', 'radial').default('linear'),
  colors: list(color.default('transparent')).default([]).doc('Two or more.'),
  stops: list(number),
  begin: alignment.default('centerLeft'),
  end: alignment.default('centerLeft').doc('Set it for a linear gradient.'),
  center: alignment.default('centerLeft'),
  radius: length.default(0.5).doc('Times the shortest side.'),
}).map((value) => (value.colors.length >= 2 ? value : undefined));
export type Gradient = NonNullable<typeof gradient.fallback>;

export const USE_BORDER_COLOR = 'Use borderColor and borderWidth.';

const BORDER_COLOR = '#809e9e9e';

const borderSide = shape({ color: color.default(BORDER_COLOR), width: length.default(1) });

/** CSS's shorthand, such as `1px solid #ccc`. */
const cssBorder = string.map((written) => {
  const [, width, name] = /^([\d.]+)(?:px)? solid (.+)$/.exec(written.trim()) ?? [];
  const read = color.on('web')!.read(name);
  return read && { color: read, width: length.read(width) ?? 1 };
});

export const border = either(borderSide, cssBorder)
  .doc("As a string, `'1px solid #ccc'`. Replaces borderColor and borderWidth.")
  .webOnly();

export const decoration = shape(
  {
    color,
    borderRadius: radius.doc('Does not clip the child.'),
    borderColor: color,
    borderWidth: length.default(1).doc('Drawn inside, only with a borderColor.'),
    border,
    shadows: list(boxShadow).or('shadow'),
    gradient: gradient.doc('Replaces color.'),
  },
  { border: USE_BORDER_COLOR, boxShadows: 'Use shadows.', boxShadow: 'Use shadows.' },
);
export type Decoration = NonNullable<typeof decoration.fallback>;
