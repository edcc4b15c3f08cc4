import { tapActions, type PropsOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { colorCss } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { disabledContent, typeScale } from '../../theme/material.ts';
import { iconButton } from './icon-button.ts';

/** The stage of the nodes inside a `drawer`. */
export interface DrawerStage extends Stage {
  openDrawer?: () => void;
}

export const appBar: View<'appBar'> = (box, stage: DrawerStage) => {
  const { title, color, leading, actions } = box.props;
  const button = (item: PropsOf<'appBar'>['actions'][number]) =>
    iconButton(
      namedIcon(item.icon, stage),
      item.tooltip || iconLabel(item.icon),
      item.onTap === undefined ? undefined : () => stage.send(tapActions(item)),
    );
  const first = leading
    ? button(leading)
    : stage.openDrawer &&
      iconButton(namedIcon('menu', stage), stage.strings.openDrawer, stage.openDrawer);
  // prettier-ignore
  return html`<div ${frame(box, 'app-bar', colorCss('background', color))}>${first}<div class="app-bar-title text one-line" role=${title ? 'heading' : nothing} aria-level=${title ? 2 : nothing}>${title}</div>${actions.map(button)}</div>`;
};

export const appBarStyles = css`
  .app-bar {
    display: flex;
    align-items: start;
    overflow: clip;
    background: var(--_app-bar-color);
    box-shadow: inset 0 -1px var(--_app-bar-rule);
  }
  .app-bar > .icon-button {
    margin-block: 4px;
  }
  .app-bar > .icon-button:first-child {
    margin-inline: 4px;
    color: var(--_on-surface);
  }
  .app-bar > .icon-button:disabled:disabled {
    color: ${disabledContent};
  }
  .app-bar > .app-bar-title {
    ${typeScale.titleLarge}
    flex: auto;
    min-width: 0;
    margin: 14px 16px;
    white-space: nowrap;
  }
`;
