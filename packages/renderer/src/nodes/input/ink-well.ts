import { actionsFor } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { radiusCss } from '../../css/values.ts';
import { drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import {
  areaSemantics,
  forgetPointerFocus,
  isActivationKey,
  isOwnKey,
  isOwnTap,
  notePointerFocus,
} from './tap-target.ts';

export const inkWell: View<'inkWell'> = (box, stage) => {
  const { onTap, payload, borderRadius } = box.props;
  const semantics = onTap === undefined ? undefined : areaSemantics(box, stage);
  const tap = () => stage.send(actionsFor(onTap, payload));
  const onKey = (event: KeyboardEvent) => {
    if (!isOwnKey(event) || !isActivationKey(event)) return;
    event.preventDefault();
    tap();
  };
  return html`<div
    ${frame(box, semantics ? 'box ink taps ink-well' : 'box', radiusCss(borderRadius))}
    role=${semantics?.role ?? nothing}
    aria-label=${semantics?.label ?? nothing}
    tabindex=${semantics ? 0 : nothing}
    @click=${(event: Event) => isOwnTap(event) && tap()}
    @keydown=${onKey}
    @pointerdown=${notePointerFocus}
    @blur=${forgetPointerFocus}
  >
    ${drawSlot(box, stage)}
  </div>`;
};

export const inkWellStyles = css`
  .ink-well {
    cursor: pointer;
  }
`;
