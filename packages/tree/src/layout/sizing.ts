import type { WrittenObject } from '../props/prop.ts';
import type { Box, LayoutContext, Sizing } from './box.ts';
import type { Constraints } from './constraints.ts';

/** As large as the largest child: one that fills makes its parent fill. */
export const around = (...children: (Box | undefined)[]): Sizing<never> => aroundAll(children);

export const aroundAll = (children: (Box | undefined)[]): Sizing<never> => ({
  fillsX: children.some((child) => child?.x === 'fill'),
  fillsY: children.some((child) => child?.y === 'fill'),
});

/** The layout of a wrapper, which hands its constraints to its `child` and takes that one's size. */
export const passThrough = (
  context: LayoutContext<{ child: unknown }>,
  constraints: Constraints = context.constraints,
) => around(context.place(context.child(), constraints));

/** The layout of a leaf whose unset sides fill. */
export const sizedOrFilling = ({
  props: { width, height },
}: LayoutContext<{ width: number | undefined; height: number | undefined }>): Sizing<never> => ({
  width,
  height,
  fillsX: 'must',
  fillsY: 'must',
});

/** For `keepsSize`: a usable width or height is set. */
export const hasSize = ({ width, height }: { width?: number; height?: number }) =>
  width !== undefined || height !== undefined;

/** For `keepsSize`: any width or height is written, even an unusable one such as `'100%'`. */
export const writesSize = (_props: unknown, written: WrittenObject) =>
  written.width != null || written.height != null;
