import { isEnabled, pressActions, type BoxOf, type Color } from '@fa-widget/tree';
import { css, html, nothing, unsafeCSS } from 'lit';
import { elevationShadow } from '../../css/decoration.ts';
import { colorCss, px } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import { Simple } from '../../drawing/simple.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { disabledContent, disabledFill, faded, typeScale } from '../../theme/material.ts';

type ButtonStyle = Partial<Record<'foregroundColor' | 'backgroundColor' | 'borderColor', Color>>;

const WHITE = '#ffffffff';

type ButtonBox = BoxOf<'button' | 'textButton' | 'outlinedButton'>;

/** Black or white, whichever reads better on a fill. A faint fill takes the page's own text. */
function labelOn(fill: Color) {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map(
    (at) => parseInt(fill.slice(at, at + 2), 16) / 255,
  ) as [number, number, number, number];
  if (alpha < 0.6) return 'var(--_on-surface)';
  const luminance = 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2;
  return luminance > 0.18 ? '#000' : '#fff';
}

const labelled = (variant: string) => (box: ButtonBox, stage: Stage) => {
  const { text, icon } = box.props;
  const colors: ButtonStyle = box.props.style ?? {};
  const style =
    (variant === 'filled' && colors.backgroundColor
      ? `color:${labelOn(colors.backgroundColor)};`
      : '') +
    colorCss('color', colors.foregroundColor) +
    colorCss('--_fill', colors.backgroundColor) +
    colorCss('--_edge', colors.borderColor);
  const classes = `button ${variant}${text ? '' : ' bare'}`;
  const press = () => stage.send(pressActions(box.props));
  const disabled = !isEnabled(box.props);
  if (icon === undefined) return new Simple(box, classes, style, text, { press, disabled });
  // prettier-ignore
  return html`<button ${frame(box, classes, style)} aria-label=${text ? nothing : iconLabel(icon)} ?disabled=${disabled} @click=${press}>${namedIcon(icon, stage)}${text}</button>`;
};

const raised = labelled('raised');
const filled = labelled('filled');

/** A label whose colour was chosen for the page might not be legible on the primary colour. */
export const button: View<'button'> = (box, stage) => {
  const { foregroundColor, backgroundColor } = box.props.style ?? {};
  const isFilled =
    stage.target === 'web' && (backgroundColor || !foregroundColor || foregroundColor === WHITE);
  return (isFilled ? filled : raised)(box, stage);
};

export const textButton = labelled('flat');
export const outlinedButton = labelled('outlined');

export const iconButton: View<'iconButton'> = (box, stage) => {
  const { icon, size, color, tooltip } = box.props;
  return html`<button
    ${frame(box, 'icon-button ink', px('--_icon-size', size) + colorCss('color', color))}
    aria-label=${tooltip || iconLabel(icon)}
    title=${tooltip || nothing}
    ?disabled=${!isEnabled(box.props)}
    @click=${() => stage.send(pressActions(box.props))}
  >
    ${namedIcon(icon, stage)}
  </button>`;
};

/*
 * A button's box is padded to a 48 px tap target round its 40 px face, which `::before` paints.
 * Under a tight height the face takes it all.
 */
export const buttonStyles = css`
  .button {
    ${typeScale.labelLarge}
    --_icon-size: 16px;
    position: relative;
    isolation: isolate;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 4px 24px;
    /* A word that is too long takes from the padding, and is not broken. */
    overflow-wrap: normal;
    color: var(--_button-label-color);
    white-space: pre-wrap;
    unicode-bidi: plaintext;
    outline: none;
  }
  .button:not(.x-fill) {
    min-width: 64px;
  }
  .button:not(.y-fill) {
    min-height: 48px;
  }
  .button::before {
    content: '';
    position: absolute;
    inset: 4px 0;
    z-index: -1;
    border: 1px solid var(--_edge, transparent);
    border-radius: var(--_button-radius);
    background-color: var(--_fill, transparent);
  }
  .button.y-fill {
    padding-block: 0;
  }
  .button.y-fill::before {
    inset: 0;
  }
  .button.bare {
    --_icon-size: 18px;
  }
  .button:enabled:hover::before {
    background-image: linear-gradient(${faded('currentColor', 8)} 0 0);
  }
  .button:enabled:is(:active, :focus-visible)::before {
    background-image: linear-gradient(${faded('currentColor', 10)} 0 0);
  }
  .button:focus-visible::before {
    outline: 2px solid var(--_primary);
    outline-offset: 1px;
  }
  .raised {
    font-weight: var(--_button-weight);
  }
  .raised::before {
    border-color: var(--_button-outline);
    background-color: var(--_fill, var(--_button-color));
    box-shadow: var(--_button-shadow);
  }
  .raised:enabled:hover::before {
    box-shadow: ${unsafeCSS(elevationShadow(3))};
  }
  .filled {
    color: var(--_on-primary);
    font-weight: var(--_button-weight);
  }
  .filled::before {
    background-color: var(--_fill, var(--_primary));
  }
  .outlined::before {
    border-color: var(--_edge, var(--_outlined-button-outline));
  }
  .flat {
    padding-inline: 12px;
    color: var(--_primary);
  }
  .flat::before {
    border-radius: 999px;
  }
  .button:disabled,
  .node.icon-button:disabled {
    color: ${disabledContent} !important;
  }
  .button:disabled:is(.filled, .raised)::before {
    border-color: transparent;
    background-color: ${disabledFill};
    box-shadow: none;
  }
  .button:disabled.outlined::before {
    border-color: ${disabledFill};
  }
  .icon-button {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    border: 4px solid transparent;
    border-radius: 999px;
    background-clip: padding-box;
    color: var(--_on-surface-variant);
  }
  .icon-button:not(.x-fill) {
    min-width: 48px;
  }
  .many-icons > .icon-button:not(.x-fill) {
    min-width: 36px;
    padding-inline: 6px;
    border-inline-width: 0;
  }
  .icon-button:not(.y-fill) {
    min-height: 48px;
  }
`;
