import { choiceActions, type Box, type BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { forwardAt } from '../../drawing/direction.ts';
import { draw, drawAll } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';
import { typeScale } from '../../theme/material.ts';
import { rove } from './rove.ts';
import { followSwipe, sidewaysSwipeStyles } from './swipe.ts';

class TabBar extends StatefulView<BoxOf<'tabBar'>> {
  #selected = 0;

  protected override changed(before: BoxOf<'tabBar'> | undefined) {
    const { selectedIndex } = this.box.props;
    const isNew = selectedIndex !== undefined && selectedIndex !== before?.props.selectedIndex;
    this.#selected = this.#existing(isNew ? selectedIndex : this.#selected);
  }

  #existing(index: number) {
    return Math.max(0, Math.min(index, this.box.props.tabs.length - 1));
  }

  #select(index = this.#selected) {
    const before = this.#selected;
    this.#selected = this.#existing(index);
    this.redraw();
    if (this.#selected !== before) this.stage.send(choiceActions(this.box.props, this.#selected));
  }

  #tab(label: string, index: number) {
    const isSelected = index === this.#selected;
    return html`<button
      class="tab ink"
      role="tab"
      aria-selected=${isSelected}
      tabindex=${isSelected ? 0 : -1}
      @click=${() => this.#select(index)}
    >
      <span class="tab-label" dir="auto">${label}</span>
    </button>`;
  }

  #page(page: Box, index: number) {
    return html`<div
      class="box tab-page"
      role="tabpanel"
      aria-label=${this.box.props.tabs[index]!}
      ?inert=${index !== this.#selected}
      .style=${`--_place:${index - this.#selected}`}
    >
      ${draw(page, this.stage)}
    </div>`;
  }

  protected template() {
    const { box } = this;
    if (box.props.tabs.length === 0) return html`<div ${frame(box, 'clear')}></div>`;
    const swipe = (down: PointerEvent) => {
      const forward = forwardAt(down.currentTarget);
      followSwipe(down, {
        axis: 'x',
        end: (direction) => this.#select(this.#selected - direction * forward),
      });
    };
    return html`<div ${frame(box, 'tab-bar')}>
      <div class="tabs" role="tablist" @keydown=${(key: KeyboardEvent) => this.#select(rove(key))}>
        ${box.props.tabs.map((label, index) => this.#tab(label, index))}
      </div>
      <div class="tab-pages swipes-sideways" @pointerdown=${swipe}>
        ${drawAll(box.children, (page, index) => this.#page(page, index))}
      </div>
    </div>`;
  }
}

export const view = stateful(TabBar);

export const styles = css`
  ${sidewaysSwipeStyles}
  .tab-bar {
    display: grid;
    grid-template: 48px minmax(0, 1fr) / minmax(0, 1fr);
  }
  .tabs {
    display: flex;
    box-shadow: inset 0 -1px var(--_outline-variant);
  }
  .tab {
    ${typeScale.labelLarge}
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
    padding: 0 16px;
    color: var(--_on-surface-variant);
  }
  .tab-label {
    position: relative;
    min-width: 24px;
    overflow: clip;
    line-height: 46px;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tab[aria-selected='true'] {
    color: var(--_primary);
  }
  [aria-selected='true'] > .tab-label::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    border-radius: 3px 3px 0 0;
    background: currentColor;
  }
  .tab-pages {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
  }
  .tab-page {
    grid-area: 1 / 1;
    overflow: clip;
    translate: calc(var(--_place) * var(--_forward) * 100% + var(--_swipe));
    transition:
      translate 300ms ease,
      visibility 300ms;
  }
  .tab-bar.y-free > * > .tab-page {
    justify-content: start;
  }
  :not([data-swiping]) > .tab-page[inert] {
    visibility: hidden;
  }
  [data-swiping] > .tab-page {
    transition: none;
  }
`;
