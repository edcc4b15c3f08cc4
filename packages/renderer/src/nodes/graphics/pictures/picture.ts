import type { BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { px } from '../../../css/values.ts';
import { frame } from '../../../drawing/frame.ts';
import { materialIcon } from '../../../icons/icon.ts';

type PictureBox = BoxOf<'image'> | BoxOf<'svg'>;

interface Picture {
  url: string;
  alt?: string;
  style?: string;
  onError: () => void;
}

const FALLBACK_ICON_SIZE = 48;

/** An `<img>` in a node's box. */
export function picture(box: PictureBox, { url, alt = '', style = '', onError }: Picture) {
  const { fit } = box.props;
  const fitsOneSide = fit === 'fitWidth' || fit === 'fitHeight';
  const isFixed =
    (box.x === 'fill' || box.width !== undefined) && (box.y === 'fill' || box.height !== undefined);
  // `object-fit` has no such values. They matter only where the box cannot follow the ratio.
  if (fitsOneSide && isFixed) {
    return html`<div ${frame(box, 'box picture-crop', style)}>
      <img
        class=${fit === 'fitWidth' ? 'x-fill' : 'y-fill'}
        alt=${alt}
        draggable="false"
        referrerpolicy="no-referrer"
        src=${url}
        @error=${onError}
      />
    </div>`;
  }
  const fitted = `object-fit:${fitsOneSide ? 'contain' : fit};${style}`;
  return html`<img
    ${frame(box, 'picture', fitted)}
    alt=${alt}
    draggable="false"
    referrerpolicy="no-referrer"
    src=${url}
    @error=${onError}
  />`;
}

/** An icon in place of a picture that there is none of. */
export function missingPicture(box: PictureBox, icon: string, label: string) {
  const { width = FALLBACK_ICON_SIZE, height = width } = box.props;
  const style = px('--_icon-size', Math.min(width, height));
  return html`<div ${frame(box, 'box icon', style)} role="img" aria-label=${label}>
    ${materialIcon(icon)}
  </div>`;
}

export const pictureStyles = css`
  .picture {
    display: block;
  }
  .picture-crop {
    overflow: clip;
  }
  .picture-crop > img {
    flex: none;
  }
`;
