import type { BoxOf } from '@fa-widget/tree';
import bell from '@material-design-icons/svg/outlined/notifications.svg?raw';
import { css, html, nothing } from 'lit';
import { colorCss } from '../../css/values.ts';
import { drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { materialIcon } from '../../icons/icon.ts';
import { typeScale } from '../../theme/material.ts';

export function view(box: BoxOf<'badge'>, stage: Stage) {
  const { label, backgroundColor } = box.props;
  const child =
    box.children.length > 0
      ? drawSlot(box, stage)
      : html`<div class="icon" role="img" aria-label=${stage.strings.notifications}>
          ${materialIcon(bell)}
        </div>`;
  const style = colorCss('--_badge-color', backgroundColor);
  return html`<div ${frame(box, label ? 'box clear badge' : 'box clear', style)}>
    ${child}${label ? html`<span class="badge-label" dir="auto">${label}</span>` : nothing}
  </div>`;
}

export const styles = css`
  .box.badge {
    --_badge-color: var(--_error);
    position: relative;
    align-items: start;
    justify-content: start;
  }
  .badge-label {
    ${typeScale.labelSmall}
    position: absolute;
    top: -4px;
    inset-inline-start: calc(100% - 12px);
    min-width: 16px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--_badge-color);
    color: var(--_on-error);
    text-align: center;
    white-space: nowrap;
  }
`;
