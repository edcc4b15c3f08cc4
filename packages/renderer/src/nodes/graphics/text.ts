import { shownText, type BoxOf, type TextStyle } from '@fa-widget/tree';
import { css, html, unsafeCSS } from 'lit';
import { shadowCss } from '../../css/decoration.ts';
import { lineHeight, textStyleCss } from '../../css/text-style.ts';
import { alignmentCss } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import { Simple } from '../../drawing/simple.ts';
import type { View } from '../../drawing/view.ts';

function overflowOf({
  props,
  written,
  declaration,
}: BoxOf<'text'>): [classes: string, style: string] {
  const { maxLines } = props;
  // Cut between lines with no mark, a text looks whole.
  const marksCut = declaration.target === 'web' && maxLines && written.overflow == null;
  const overflow = marksCut ? 'ellipsis' : props.overflow;
  const lines = maxLines ?? (overflow === 'ellipsis' ? 1 : undefined);
  if (!lines) return ['', ''];
  if (overflow === 'ellipsis' && lines === 1) return [' one-line', ''];
  if (overflow === 'ellipsis') return [' clamped', `-webkit-line-clamp:${lines};`];
  return [overflow === 'fade' ? ' cut faded' : ' cut', `--_lines:${lines};`];
}

/** A `text-shadow` would cover a gradient, which is the text's background. */
function paintCss(style: TextStyle | undefined) {
  if (!style?.gradient || !style.textShadows?.length) return textStyleCss(style);
  const filters = style.textShadows.map(
    (shadow) => `drop-shadow(${shadowCss({ ...shadow, blur: shadow.blur / 2 })})`,
  );
  return `${textStyleCss({ ...style, textShadows: undefined })}filter:${filters.join(' ')};`;
}

export const text: View<'text'> = (box) => {
  const { props } = box;
  const [cutClasses, cutStyle] = overflowOf(box);
  const whole = shownText(props);
  const lineEnd = cutClasses === ' one-line' ? whole.indexOf('\n') : -1;
  const shown = lineEnd < 0 ? whole : `${whole.slice(0, lineEnd)}…`;
  const align = props.textAlign ?? props.style?.textAlign;
  const isBounded = box.y !== 'free' || box.height !== undefined;
  const classes =
    `text${cutClasses}` +
    (props.variant ? ` as-${props.variant}` : '') +
    (shown === '' || shown.endsWith('\n') ? ' open-line' : '') +
    (isBounded && !cutClasses && !props.style?.textShadows?.length ? ' confined' : '');
  const style = paintCss(props.style) + (align ? `text-align:${align};` : '') + cutStyle;

  if (props.alignment && (props.width !== undefined || props.height !== undefined)) {
    // prettier-ignore
    return html`<div ${frame(box, 'box', alignmentCss(props.alignment))}><div class="x-hug y-hug ${classes}" .style=${style} dir="auto">${shown}</div></div>`;
  }
  return new Simple(box, classes, style, shown, { dir: 'auto' });
};

export const textStyles = css`
  .text {
    line-height: ${unsafeCSS(lineHeight(1.43))};
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .as-title {
    font-size: 22px;
    font-weight: 600;
    letter-spacing: 0;
  }
  .as-heading {
    font-size: 16px;
    font-weight: 600;
  }
  .as-caption,
  .as-error {
    color: var(--_on-surface-variant);
    font-size: 13px;
  }
  .as-error {
    color: var(--_error);
  }
  /* CSS gives an empty last line no height, but Flutter does. */
  .open-line::after {
    content: '\\200b';
  }
  /* Flutter clips only a text that is too tall. The margin spares the glyphs of one that fits. */
  .confined {
    min-height: 0;
    clip-path: inset(-0.25em);
  }
  /* Better where it exists: what is cut off then adds nothing to a scroller's range. */
  @supports (overflow-clip-margin: 1px) {
    .confined {
      overflow: clip;
      overflow-clip-margin: 0.25em;
      clip-path: none;
    }
  }
  .one-line {
    white-space: pre;
    text-overflow: ellipsis;
    overflow-x: clip;
  }
  .clamped {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
  }
  .text.cut {
    max-height: calc(var(--_lines) * 1lh);
    overflow-y: clip;
  }
  /* The mask lies on the last line that may show, so that a shorter text is untouched. */
  .faded {
    mask: linear-gradient(#000 calc((var(--_lines) - 0.4) * 1lh), #0006 calc(var(--_lines) * 1lh));
  }
`;
