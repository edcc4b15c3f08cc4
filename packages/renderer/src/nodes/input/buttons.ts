import { pressActions, type BoxOf, type Color } from '@fa-widget/tree';
import { css, html, nothing, unsafeCSS } from 'lit';
import { elevationShadow } from '../../css/decoration.ts';
import { colorCss, px } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import { Simple } from '../../drawing/simple.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { faded, typeScale } from '../../theme/material.ts';

type ButtonStyle = Partial<Record<'foregroundColor' | 'backgroundColor' | 'borderColor', Color>>;

const labelled =
  (variant: string) => (box: BoxOf<'button' | 'textButton' | 'outlinedButton'>, stage: Stage) => {
    const { text, icon } = box.props;
    const colors: ButtonStyle = box.props.style ?? {};
    const style =
      colorCss('color', colors.foregroundColor) +
      colorCss('--_fill', colors.backgroundColor) +
      colorCss('--_edge', colors.borderColor);
    const classes = `button ${variant}${text ? '' : ' bare'}`;
    const press = () => stage.send(pressActions(box.props));
    if (icon === undefined) return new Simple(box, classes, style, text, { press });
    // prettier-ignore
    return html`<button ${frame(box, classes, style)} aria-label=${text ? nothing : iconLabel(icon)} @click=${press}>${namedIcon(icon)}${text}</button>`;
  };

export const button = labelled('raised');
export const textButton = labelled('flat');
export const outlinedButton = labelled('outlined');

export const iconButton: View<'iconButton'> = (box, stage) => {
  const { icon, size, color, tooltip } = box.props;
  return html`<button
    ${frame(box, 'icon-button ink', px('--_icon-size', size) + colorCss('color', color))}
    aria-label=${tooltip || iconLabel(icon)}
    title=${tooltip || nothing}
    @click=${() => stage.send(pressActions(box.props))}
  >
    ${namedIcon(icon)}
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
    color: var(--_button-label-color);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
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
  .button:hover::before {
    background-image: linear-gradient(${faded('currentColor', 8)} 0 0);
  }
  .button:is(:active, :focus-visible)::before {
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
  .raised:hover::before {
    box-shadow: ${unsafeCSS(elevationShadow(3))};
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
  .icon-button:not(.y-fill) {
    min-height: 48px;
  }
`;
