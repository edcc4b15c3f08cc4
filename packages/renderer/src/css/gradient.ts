import type { Alignment, Gradient } from '@fa-widget/tree';

function stopsOf({ colors, stops }: Gradient) {
  const given = stops?.length === colors.length ? stops : undefined;
  return colors
    .map((color, index) => {
      const offset = given?.[index] ?? index / (colors.length - 1);
      return `<stop offset='${offset}' stop-color='${color}'/>`;
    })
    .join('');
}

const point = ({ x, y }: Alignment, suffix = '') =>
  `x${suffix}='${x * 100}%' y${suffix}='${y * 100}%'`;

const FILLED = `fill='url(#g)'`;

function linear(gradient: Gradient) {
  const { begin } = gradient;
  const hasLength = begin.x !== gradient.end.x || begin.y !== gradient.end.y;
  const end = hasLength ? gradient.end : ({ x: 1 - begin.x, y: 1 - begin.y } as Alignment);
  return (
    `<linearGradient id='g' gradientUnits='userSpaceOnUse' ${point(begin, '1')} ${point(end, '2')}>` +
    `${stopsOf(gradient)}</linearGradient><rect width='100%' height='100%' ${FILLED}/>`
  );
}

// In the inner `svg` the origin is the centre, and one unit is the box's shortest side.
const radial = (gradient: Gradient) =>
  `<svg ${point(gradient.center)} viewBox='0 0 1 1' preserveAspectRatio='xMinYMin' overflow='visible'>` +
  `<radialGradient id='g' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='${gradient.radius}'>` +
  `${stopsOf(gradient)}</radialGradient>` +
  `<rect x='-500' y='-500' width='1000' height='1000' ${FILLED}/></svg>`;

/**
 * A gradient as a CSS image. It is an SVG, because CSS's own gradients can neither join two
 * corners at a right angle to the bands nor take a radius from the shortest side.
 */
export function gradientImage(gradient: Gradient) {
  const body = gradient.type === 'radial' ? radial(gradient) : linear(gradient);
  const svg = `<svg xmlns='http://www.w3.org/2000/svg'>${body}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
