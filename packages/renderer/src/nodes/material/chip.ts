import { tapActions } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { faded, typeScale } from '../../theme/material.ts';

export const chip: View<'chip'> = (box, stage) => {
  const { label, selected, onTap } = box.props;
  const icon = box.props.icon ?? (selected ? 'check' : undefined);
  const classes = selected ? 'box chip chip-selected' : 'box chip';
  const content = html`${icon ? namedIcon(icon, stage) : nothing}<span dir="auto">${label}</span>`;
  if (onTap === undefined) {
    return html`<div ${frame(box, classes)}><span class="chip-face">${content}</span></div>`;
  }
  return html`<button
    ${frame(box, classes)}
    aria-pressed=${selected ?? nothing}
    aria-label=${!label && icon ? iconLabel(icon) : nothing}
    @click=${() => stage.send(tapActions(box.props))}
  >
    <span class="chip-face ink">${content}</span>
  </button>`;
};

export const chipStyles = css`
  .chip {
    outline: none;
  }
  .chip:not(.y-fill) {
    height: 48px;
  }
  .chip-face {
    ${typeScale.labelLarge}
    --_icon-size: 16px;
    display: flex;
    align-items: center;
    max-width: 100%;
    height: 38px;
    padding: 0 8px;
    border: 1px solid var(--_outline-variant);
    border-radius: 8px;
    background-color: var(--_surface);
    color: var(--_on-surface);
  }
  .chip-selected > .chip-face {
    border-color: transparent;
    background-color: ${faded('var(--_primary)', 20)};
  }
  .chip:focus-visible > .chip-face {
    outline: 2px solid var(--_primary);
  }
  .chip-face > .glyph {
    margin: 2px;
    color: var(--_primary);
  }
  .chip-face > span {
    margin: 0 8px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
