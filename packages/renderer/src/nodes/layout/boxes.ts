import type { Box, BoxOf, DrawnType } from '@fa-widget/tree';
import { css, html } from 'lit';
import { elevationShadow } from '../../css/decoration.ts';
import { alignmentCss, colorCss, insetsCss, radiusCss } from '../../css/values.ts';
import { draw } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';
import { marginCss } from './margin.ts';

/** One element round a box's only child. */
export const wrapper = (box: Box, stage: Stage, style = '', classes = 'box clear') =>
  html`<div ${frame(box, classes, style)}>${draw(box.children[0], stage)}</div>`;

export const plain = (box: Box, stage: Stage) => wrapper(box, stage);

const styled =
  <T extends DrawnType>(style: (box: BoxOf<T>) => string): View<T> =>
  (box, stage) =>
    wrapper(box as Box, stage, style(box));

export const align = styled<'align'>(({ props }) => alignmentCss(props.alignment));

export const padding = styled<'padding'>(({ props }) => insetsCss('padding', props.padding));

export const clipRRect = styled<'clipRRect'>(
  ({ props }) => `overflow:clip;${radiusCss(props.borderRadius)}`,
);

export const blur = styled<'blur'>(({ props }) => `filter:blur(${props.sigma}px);`);

export const fill = (box: BoxOf<'fill'>, stage: Stage) => {
  const { color } = box.props;
  return wrapper(box, stage, colorCss('background', color), color ? 'box' : 'box clear');
};

export const aspectRatio: View<'aspectRatio'> = (box, stage) => {
  if (box.starved.length > 0) return wrapper(box, stage);
  return wrapper(box, stage, `aspect-ratio:${box.props.aspectRatio};`, 'box clear ratio');
};

export const card: View<'card'> = (box, stage) => {
  const { color, elevation, margin, borderRadius } = box.props;
  const style =
    marginCss(box, margin) +
    colorCss('background', color) +
    radiusCss(borderRadius) +
    `box-shadow:${elevationShadow(elevation)};`;
  return wrapper(box, stage, style, 'box card');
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
