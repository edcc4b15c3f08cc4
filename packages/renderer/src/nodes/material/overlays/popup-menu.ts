import { choiceActions, type BoxOf, type PropsOf } from '@fa-widget/tree';
import { css, html, nothing, unsafeCSS } from 'lit';
import { elevationShadow } from '../../../css/decoration.ts';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { namedIcon } from '../../../icons/icon.ts';
import { typeScale } from '../../../theme/material.ts';
import { rove } from '../rove.ts';
import { anchorOf, popupAt } from './anchor.ts';
import { modalStyles } from './modal.styles.ts';
import { Modal } from './modal.ts';

class PopupMenu extends StatefulView<BoxOf<'popupMenu'>> {
  #modal: Modal | undefined;
  #position = '';

  /** The menu covers its button, and grows towards the side with more room. */
  readonly #open = ({ currentTarget }: Event) => {
    if (this.#modal || this.box.props.items.length === 0) return;
    const button = currentTarget as HTMLElement;
    const { left, right, top, boxWidth } = anchorOf(button, this.stage);
    this.#position = popupAt(
      left > boxWidth - right ? `${right}px - 100%` : `${left}px`,
      `${top}px`,
    );
    // Safari does not focus a button that is clicked.
    button.focus({ preventScroll: true });
    this.#modal = new Modal(this.stage, 'menu-modal');
    this.redraw();
  };

  readonly #close = () => {
    this.disconnected();
    this.redraw();
  };

  readonly #onButtonKey = (event: KeyboardEvent) => {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    this.#open(event);
  };

  readonly #onMenuKey = (event: KeyboardEvent) => {
    if (event.key === 'Tab') this.#close();
    else rove(event);
  };

  readonly #closeIfOutside = (event: Event) => {
    if (!event.composedPath().includes(this.stage.host)) this.#close();
  };

  protected override changed() {
    if (this.box.props.items.length === 0) this.disconnected();
  }

  protected override disconnected() {
    const modal = this.#modal;
    this.#modal = undefined;
    modal?.close();
    removeEventListener('pointerdown', this.#closeIfOutside, true);
  }

  protected override reconnected() {
    this.redraw();
  }

  #item({ label, value, icon }: PropsOf<'popupMenu'>['items'][number], index: number) {
    const pick = () => {
      this.#close();
      this.stage.send(choiceActions(this.box.props, value));
    };
    return html`<button
      class="menu-item ink"
      role="menuitem"
      tabindex=${index === 0 ? 0 : -1}
      ?data-first-focus=${index === 0}
      @click=${pick}
    >
      ${icon ? namedIcon(icon, this.stage) : nothing}<span class="text">${label}</span>
    </button>`;
  }

  #drawMenu(modal: Modal) {
    addEventListener('pointerdown', this.#closeIfOutside, true);
    const menu = html`<div
      class="menu"
      role="menu"
      aria-label=${this.stage.strings.menu}
      .style=${this.#position}
      @keydown=${this.#onMenuKey}
    >
      ${this.box.props.items.map((item, index) => this.#item(item, index))}
    </div>`;
    modal.draw(menu, this.#close);
  }

  protected template() {
    const { box, stage } = this;
    const modal = this.#modal;
    if (modal) this.#drawMenu(modal);
    return html`<button
      ${frame(box, 'icon-button ink menu-button')}
      aria-label=${stage.strings.showMenu}
      title=${stage.strings.showMenu}
      aria-haspopup="menu"
      aria-expanded=${modal !== undefined}
      @click=${this.#open}
      @keydown=${this.#onButtonKey}
    >
      ${namedIcon(box.props.icon, this.stage)}
    </button>`;
  }
}

export const view = stateful(PopupMenu);

export const styles = css`
  ${modalStyles}
  .icon-button.menu-button {
    color: var(--_icon-color);
  }
  .menu-modal > .modal-room > .menu {
    position: absolute;
    top: 0;
    left: 0;
    min-width: 112px;
    max-width: min(280px, 100% - 16px);
    max-height: calc(100% - 16px);
    padding: 8px 0;
    border-radius: var(--_menu-radius);
    background: var(--_surface-container);
    box-shadow: ${unsafeCSS(elevationShadow(3))};
  }
  .menu-item {
    ${typeScale.labelLarge}
    --_icon-size: 18px;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 48px;
    padding: 0 12px;
  }
  .menu-item > .glyph {
    color: var(--_icon-color);
  }
`;
