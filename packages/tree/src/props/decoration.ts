import { color } from './color.ts';
import { either, list, shape } from './composites.ts';
import { alignment, radius } from './geometry.ts';
import { choice, length, number } from './scalars.ts';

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

export const decoration = shape(
  {
    color,
    borderRadius: radius.doc('Does not clip the child.'),
    borderColor: color,
    borderWidth: length.default(1).doc('Drawn inside, only with a borderColor.'),
    shadows: list(boxShadow).or('shadow'),
    gradient: gradient.doc('Replaces color.'),
  },
  { border: USE_BORDER_COLOR, boxShadows: 'Use shadows.', boxShadow: 'Use shadows.' },
);
export type Decoration = NonNullable<typeof decoration.fallback>;
