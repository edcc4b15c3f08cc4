import type { Box, BoxOf, DrawnType } from '@fa-widget/tree';
import { css } from 'lit';
import { elevationShadow } from '../../css/decoration.ts';
import { alignmentCss, colorCss, insetsCss, radiusCss } from '../../css/values.ts';
import { Simple } from '../../drawing/simple.ts';
import type { View } from '../../drawing/view.ts';
import { marginCss } from './margin.ts';

/** One element round a box's only child. */
export const wrapper = (box: Box, style = '', classes = 'box clear') =>
  new Simple(box, classes, style, box.children);

export const plain = (box: Box) => wrapper(box);

const styled =
  <T extends DrawnType>(style: (box: BoxOf<T>) => string): View<T> =>
  (box) =>
    wrapper(box, style(box));

export const align = styled<'align'>(({ props }) => alignmentCss(props.alignment));

export const padding = styled<'padding'>(({ props }) => insetsCss('padding', props.padding));

export const clipRRect = styled<'clipRRect'>(
  ({ props }) => `overflow:clip;${radiusCss(props.borderRadius)}`,
);

export const blur = styled<'blur'>(({ props }) => `filter:blur(${props.sigma}px);`);

export const fill = (box: BoxOf<'fill'>) => {
  const { color } = box.props;
  return wrapper(box, colorCss('background', color), color ? 'box' : 'box clear');
};

export const aspectRatio: View<'aspectRatio'> = (box) => {
  if (box.starved.length > 0) return wrapper(box);
  return wrapper(box, `aspect-ratio:${box.props.aspectRatio};`, 'box clear ratio');
};

export const card: View<'card'> = (box) => {
  const { color, elevation, margin, borderRadius } = box.props;
  const style =
    marginCss(box, margin) +
    colorCss('background', color) +
    radiusCss(borderRadius) +
    `box-shadow:${elevationShadow(elevation)};`;
  return wrapper(box, style, 'box card');
};

export const boxStyles = css`
  .card {
    background: var(--_card-color);
  }
  .ratio {
    contain: size;
  }
  /* Asks for more than there can be, so that whichever limit is reached first sets both sides. */
  .ratio.x-hug.y-hug {
    contain-intrinsic-width: 100000px;
  }
`;
