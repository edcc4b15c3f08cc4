import type { BoxOf, Insets, PropsOf } from '@fa-widget/tree';
import { decorationCss } from '../../css/decoration.ts';
import { alignmentCss, insetsCss, radiusCss } from '../../css/values.ts';
import { Simple } from '../../drawing/simple.ts';
import { marginCss } from './margin.ts';

type Props = PropsOf<'container'>;

/** The origin stays in the centre for the effects, so this goes to the margin's corner and back. */
function transformCss({ transform, margin }: Props) {
  if (!transform) return '';
  const { perspective, translateX, translateY, scale, rotateX, rotateY, rotate } = transform;
  const corner = (sign: number) =>
    `translate(calc(${sign} * (50% + ${margin?.left ?? 0}px)),calc(${sign} * (50% + ${margin?.top ?? 0}px)))`;
  const depth = perspective > 0 ? `perspective(${perspective}px)` : '';
  const tilt = rotateX || rotateY ? `rotateX(${rotateX}rad) rotateY(${rotateY}rad)` : '';
  return `transform:${corner(-1)} ${depth} translate(${translateX}px,${translateY}px) scale(${scale}) ${tilt} rotate(${rotate}rad) ${corner(1)};`;
}

/** CSS would let padding grow a box past its size; Flutter does not. */
function paddingWithin({
  padding,
  width = Infinity,
  height = Infinity,
}: Props): Insets | undefined {
  if (!padding) return undefined;
  const left = Math.min(padding.left, width);
  const top = Math.min(padding.top, height);
  const right = Math.min(padding.right, width - left);
  return { left, top, right, bottom: Math.min(padding.bottom, height - top) };
}

/** `extraStyle` comes last, for a container that is animated. */
export function styledContainer(box: BoxOf<'container'>, extraStyle: string) {
  const { props, detail } = box;
  const painted = decorationCss(detail.decoration);
  const corners = detail.decoration.borderRadius ?? (props.radius ? [props.radius] : undefined);
  const style =
    marginCss(box, props.margin) +
    insetsCss('padding', paddingWithin(props)) +
    alignmentCss(detail.alignment) +
    painted +
    (props.clip && corners ? `overflow:clip;${radiusCss(corners)}` : '') +
    transformCss(props) +
    extraStyle;
  return new Simple(box, painted ? 'box' : 'box clear', style, box.children);
}

export const container = (box: BoxOf<'container'>) => styledContainer(box, '');
