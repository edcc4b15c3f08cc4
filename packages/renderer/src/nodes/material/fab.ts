import { tapActions } from '@fa-widget/tree';
import { css, html, nothing, unsafeCSS } from 'lit';
import { elevationShadow } from '../../css/decoration.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { typeScale } from '../../theme/material.ts';

export const view: View<'fab'> = (box, stage) => {
  const { label, mini, onTap } = box.props;
  const icon = box.props.icon ?? (label ? undefined : 'add');
  const variant = label
    ? icon
      ? 'fab-extended fab-iconic'
      : 'fab-extended'
    : mini
      ? 'fab-mini'
      : '';
  return html`<button
    ${frame(box, `fab ink ${variant}`)}
    aria-label=${label ? nothing : iconLabel(icon || 'add')}
    ?disabled=${onTap === undefined}
    @click=${() => stage.send(tapActions(box.props))}
  >
    ${icon === undefined ? nothing : namedIcon(icon, stage)}${label}
  </button>`;
};

export const styles = css`
  .fab {
    ${typeScale.labelLarge}
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 16px;
    border-radius: 16px;
    background-color: var(--_primary-container);
    box-shadow: ${unsafeCSS(elevationShadow(6))};
    color: var(--_on-primary-container);
    white-space: nowrap;
  }
  .fab:not(.y-fill) {
    height: 56px;
  }
  .fab.y-fill {
    padding-block: 0;
  }
  .fab.x-fill {
    padding-inline: 0;
  }
  .fab-extended {
    padding-inline: 20px;
  }
  .fab-iconic {
    padding-inline-start: 16px;
  }
  /* The margin pads it to a 48 px tap target. */
  .fab.fab-mini {
    padding: 8px;
    border-radius: 12px;
  }
  .fab-mini:not(.x-fill) {
    margin-inline: 4px;
  }
  .fab.fab-mini:not(.y-fill) {
    height: 40px;
    margin-block: 4px;
  }
`;
