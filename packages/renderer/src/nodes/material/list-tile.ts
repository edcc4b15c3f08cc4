import { tapActions, type BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';
import { namedIcon } from '../../icons/icon.ts';
import { disabledContent, typeScale } from '../../theme/material.ts';
import { TAPPABLE } from '../input/tap-target.ts';

function end(box: BoxOf<'listTile'>, stage: Stage, slot: 'leading' | 'trailing') {
  const value = box.props[slot];
  if (!value) return nothing;
  const content = typeof value === 'string' ? namedIcon(value, stage) : drawSlot(box, stage, slot);
  return html`<div class="box tile-end tile-${slot}">${content}</div>`;
}

/** The button holds only the texts, as a switch at the tile's end may not be inside another control. */
export const listTile: View<'listTile'> = (box, stage) => {
  const { title, subtitle, dense, enabled, onTap } = box.props;
  const isButton = onTap !== undefined;
  const isLive = isButton && enabled;
  const classes = `tile${subtitle ? ' tile-tall' : ''}${dense ? ' tile-dense' : ''}${isLive ? ' ink taps' : enabled ? '' : ' tile-off'}`;
  const tap = ({ target, currentTarget }: Event) => {
    const taker = (target as Element).closest(TAPPABLE);
    const isOwn = taker === currentTarget || taker?.parentElement === currentTarget;
    if (isOwn) stage.send(tapActions(box.props));
  };
  // prettier-ignore
  const texts = html`<span class="text tile-title">${title}</span> <span class="text tile-subtitle">${subtitle}</span>`;
  return html`<div
    ${frame(box, classes)}
    aria-disabled=${enabled ? nothing : 'true'}
    @click=${isLive ? tap : undefined}
  >
    ${end(box, stage, 'leading')}
    ${
      isButton
        ? html`<button class="tile-texts" ?disabled=${!enabled}>${texts}</button>`
        : html`<div class="tile-texts">${texts}</div>`
    }
    ${end(box, stage, 'trailing')}
  </div>`;
};

export const listTileStyles = css`
  .tile {
    --_line: 56px;
    display: flex;
    align-items: center;
    gap: 16px;
    padding-block: 0;
    padding-inline: 16px 24px;
  }
  .tile.ink {
    cursor: pointer;
  }
  .tile:has(> :focus-visible) {
    outline: 2px solid var(--_primary);
    outline-offset: -2px;
  }
  .tile-tall:not(.y-fill) {
    min-height: calc(var(--_line) + 16px);
  }
  .tile:not(.y-fill, .tile-tall) {
    min-height: var(--_line);
  }
  .tile-texts {
    display: grid;
    flex: auto;
    min-width: 0;
    padding: 8px 0;
    outline: none;
  }
  .tile .tile-title {
    ${typeScale.bodyLarge}
  }
  .tile-subtitle,
  .tile-end,
  .tile-end .icon {
    color: var(--_on-surface-variant);
  }
  .tile-end {
    ${typeScale.labelSmall}
    flex: none;
    height: var(--_line);
  }
  .tile-end > .glyph {
    --_icon-size: 20px;
  }
  .tile-leading {
    align-items: start;
    min-width: 24px;
  }
  .tile-dense {
    --_line: 48px;
  }
  .tile-dense .tile-title {
    font-size: 13px;
  }
  .tile-dense .tile-subtitle {
    font-size: 12px;
  }
  .tile-off :is(.tile-texts > *, .tile-end, .icon) {
    color: ${disabledContent};
  }
`;
