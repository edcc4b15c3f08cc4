import { tapActions, type BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { namedIcon } from '../../icons/icon.ts';
import { disabledContent } from '../../theme/material.ts';
import { textButton } from './text-button.ts';

export function view(box: BoxOf<'banner'>, stage: Stage) {
  const { message, icon, actions } = box.props;
  const buttons = actions.map((action) =>
    textButton(
      action.label,
      action.onTap === undefined ? undefined : () => stage.send(tapActions(action)),
    ),
  );
  return html`<div ${frame(box, actions.length > 1 ? 'banner banner-stacked' : 'banner')}>
    <div class="banner-content" role="status">
      ${icon ? namedIcon(icon, stage) : nothing}<span class="text">${message}</span>
    </div>
    <div class="banner-actions">${buttons}</div>
  </div>`;
}

export const styles = css`
  .banner {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(60%);
    align-content: start;
    padding-top: 2px;
    background: var(--_surface-container-low);
    box-shadow: inset 0 -1px var(--_outline-variant);
  }
  .banner-content,
  .banner-actions {
    display: flex;
    align-items: center;
    min-height: 52px;
  }
  .banner-content {
    gap: 12px;
    min-width: 0;
    padding-inline-start: 16px;
  }
  .banner-content > .glyph {
    color: var(--_icon-color);
  }
  .banner-actions {
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 8px;
    padding: 0 8px;
  }
  .banner-actions > :disabled {
    color: ${disabledContent};
    pointer-events: none;
  }
  .banner-stacked {
    grid-template-columns: minmax(0, 1fr);
    padding-top: 24px;
  }
  .banner-stacked > .banner-content {
    min-height: 0;
    padding: 0 16px 4px;
  }
`;
