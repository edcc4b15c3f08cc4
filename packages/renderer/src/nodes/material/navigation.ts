import { choiceActions, selectedDestination, type BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { faded, typeScale } from '../../theme/material.ts';
import { rove } from './rove.ts';

export function view(box: BoxOf<'navigationBar' | 'navigationRail'>, stage: Stage) {
  const { props } = box;
  if (props.destinations.length === 0) return html`<div ${frame(box, 'clear')}></div>`;
  const isRail = box.type === 'navigationRail';
  const selected = selectedDestination(props);
  const destinations = props.destinations.map(
    ({ icon, label }, index) =>
      html`<button
        class="destination"
        role="tab"
        aria-label=${label || iconLabel(icon)}
        aria-selected=${index === selected}
        tabindex=${index === selected ? 0 : -1}
        title=${label}
        @click=${() => stage.send(choiceActions(props, index))}
      >
        <span class="box destination-pill">${namedIcon(icon, stage)}</span>
        <span class="destination-label" dir="auto" ?hidden=${isRail}>${label}</span>
      </button>`,
  );
  return html`<div
    ${frame(box, isRail ? 'navigation-rail' : 'navigation-bar')}
    role="tablist"
    aria-orientation=${isRail ? 'vertical' : 'horizontal'}
    @keydown=${rove}
  >
    ${destinations}
  </div>`;
}

export const styles = css`
  .navigation-bar {
    display: flex;
    background: var(--_surface-container);
  }
  .navigation-rail {
    padding-top: 8px;
    overflow: hidden auto;
    background: var(--_surface);
    scrollbar-width: none;
  }
  .destination {
    ${typeScale.labelMedium}
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: 0;
    color: var(--_on-surface-variant);
    text-align: center;
    outline: none;
  }
  .navigation-bar.x-free > .destination {
    min-width: 80px;
  }
  .destination-pill {
    flex: none;
    width: 64px;
    max-width: 100%;
    height: 32px;
    border-radius: 16px;
    transition: background-color 200ms;
  }
  .destination-label {
    max-width: 100%;
    max-height: 2lh;
    overflow: clip;
    overflow-wrap: anywhere;
  }
  .navigation-rail > .destination {
    width: 100%;
    height: 44px;
  }
  .navigation-rail .destination-pill {
    width: 56px;
  }
  .destination[aria-selected='true'] {
    color: var(--_on-surface);
  }
  [aria-selected='true'] > .destination-pill {
    background-color: var(--_secondary-container);
    color: var(--_on-secondary-container);
  }
  .destination:is(:hover, :active, :focus-visible) > .destination-pill {
    background-image: linear-gradient(${faded('currentColor', 8)} 0 0);
  }
  .destination:focus-visible > .destination-pill {
    outline: 2px solid var(--_primary);
  }
`;
