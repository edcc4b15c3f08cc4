import type { BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { px } from '../../css/values.ts';
import { forwardAt } from '../../drawing/direction.ts';
import { drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';
import type { DrawerStage } from './app-bar.ts';
import { focusedIn, holdFocus, isEscape, returnFocus } from './overlays/focus.ts';
import { SCRIM } from './overlays/modal.styles.ts';
import { followSwipe, sidewaysSwipeStyles } from './swipe.ts';

const EDGE_WIDTH = 20;

class Drawer extends StatefulView<BoxOf<'drawer'>> {
  #isOpen = false;
  #opener: HTMLElement | undefined;
  readonly #panel = createRef<HTMLElement>();
  readonly #pageStages = new WeakMap<Stage, DrawerStage>();

  get #hasPanel() {
    return this.box.children.some(({ slot }) => slot === 'drawer');
  }

  protected override changed() {
    this.#isOpen &&= this.#hasPanel;
  }

  readonly #open = () => {
    this.#opener = focusedIn(this.stage);
    this.#isOpen = true;
    this.redraw();
    this.#panel.value?.focus({ preventScroll: true });
  };

  readonly #close = () => {
    this.#isOpen = false;
    this.redraw();
    returnFocus(this.stage, this.#opener);
  };

  readonly #swipe = (down: PointerEvent) => {
    const forward = forwardAt(down.currentTarget);
    const { left, right } = (down.currentTarget as Element).getBoundingClientRect();
    const fromEdge = forward > 0 ? down.clientX - left : right - down.clientX;
    const isFromEdge = down.pointerType === 'touch' && fromEdge < EDGE_WIDTH;
    if (!this.#hasPanel || !(this.#isOpen || isFromEdge)) return;
    const end = (direction: number) => {
      if (direction * forward === (this.#isOpen ? -1 : 1))
        (this.#isOpen ? this.#close : this.#open)();
    };
    followSwipe(down, { axis: 'x', length: this.box.detail.panelWidth, end });
  };

  /** Always the same object for one stage, or every render would redraw the whole page. */
  #pageStage() {
    const { stage } = this;
    const pageStages = this.#pageStages;
    if (!this.#hasPanel) return stage;
    if (!pageStages.has(stage)) pageStages.set(stage, { ...stage, openDrawer: this.#open });
    return pageStages.get(stage)!;
  }

  protected template() {
    const { box, stage } = this;
    const isOpen = this.#isOpen;
    const panel = html`<div
      ${ref(this.#panel)}
      class="box drawer-panel"
      role="dialog"
      aria-label=${stage.strings.drawer}
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => isEscape(event) && this.#close()}
    >
      ${drawSlot(box, stage, 'drawer')}
    </div>`;
    return html`<div
      ${frame(box, 'drawer swipes-sideways', px('--_panel-width', box.detail.panelWidth))}
      @pointerdown=${this.#swipe}
    >
      <div class="box drawer-page" ?inert=${isOpen}>${drawSlot(box, this.#pageStage())}</div>
      <div class="drawer-side" ?inert=${!isOpen}>
        <div class="drawer-scrim taps" @click=${this.#close}></div>
        ${holdFocus(panel)}
      </div>
    </div>`;
  }
}

export const view = stateful(Drawer);

export const styles = css`
  ${sidewaysSwipeStyles}
  .drawer {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
    background: var(--_page-color);
  }
  .box.drawer-page {
    align-items: start;
    justify-content: start;
    isolation: isolate;
  }
  .drawer-side,
  .drawer-scrim,
  .drawer-panel {
    position: absolute;
    inset: 0;
  }
  .drawer-scrim {
    background: ${SCRIM};
    transition: opacity 246ms;
  }
  .drawer-panel {
    width: var(--_panel-width);
    /* In a narrow box, some scrim stays to be tapped. */
    max-width: calc(100% - 40px);
    overflow: clip;
    border-start-end-radius: 16px;
    border-end-end-radius: 16px;
    background: var(--_surface-container-low);
    outline: none;
    translate: calc(var(--_forward) * min(0px, var(--_forward) * var(--_swipe)));
    transition: translate 246ms ease-out;
  }
  :not([data-swiping]) > .drawer-side[inert] {
    visibility: hidden;
    transition: visibility 246ms;
  }
  [inert] > .drawer-scrim {
    opacity: 0;
  }
  [inert] > .drawer-panel {
    translate: calc(var(--_forward) * min(0px, var(--_forward) * var(--_swipe) - 100%));
  }
  [data-swiping] > * > .drawer-panel {
    transition: none;
  }
`;
