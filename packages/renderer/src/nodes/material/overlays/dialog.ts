import { tapActions, type BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { drawSlot } from '../../../drawing/draw.ts';
import { stateful } from '../../../drawing/stateful-view.ts';
import { typeScale } from '../../../theme/material.ts';
import { textButton } from '../text-button.ts';
import { ModalView } from './modal-view.ts';
import { modalStyles } from './modal.styles.ts';

class Dialog extends ModalView<BoxOf<'dialog'>> {
  protected readonly classes = 'alert-modal';

  #content() {
    const { box, stage } = this;
    const { message } = box.props;
    if (message === undefined && box.children.length === 0) return nothing;
    return html`<div class="box alert-content">
      ${message === undefined ? drawSlot(box, stage) : html`<div class="text x-fill">${message}</div>`}
    </div>`;
  }

  protected surface() {
    const { title, message, actions } = this.box.props;
    const buttons = actions.map((action) =>
      textButton(action.label, () => this.finish(tapActions(action))),
    );
    return html`<div
      class="dialog alert ${this.box.children[0]?.y === 'fill' ? 'y-fill' : ''}"
      role="dialog"
      aria-label=${title || this.stage.strings.dialog}
      aria-description=${message ?? nothing}
      tabindex="-1"
    >
      ${title === undefined ? nothing : html`<h2 class="text alert-title">${title}</h2>`}
      ${this.#content()}
      ${buttons.length > 0 ? html`<div class="dialog-actions">${buttons}</div>` : nothing}
    </div>`;
  }
}

export const view = stateful(Dialog);

export const styles = css`
  ${modalStyles}
  /* The margins give way in a small box, such as a chat tile. */
  .alert-modal > .modal-room {
    padding: clamp(8px, (100cqh - 200px) / 5, 24px) clamp(8px, (100cqw - 280px) / 2, 40px);
  }
  .alert {
    display: flex;
    flex-direction: column;
    min-width: min(280px, 100%);
  }
  .alert > .alert-title {
    ${typeScale.headlineSmall}
    flex: none;
    margin: 24px 24px 0;
  }
  .alert-title:not(:has(+ .alert-content)) {
    margin-bottom: 20px;
  }
  .box.alert-content {
    flex: none;
    padding: 16px 24px 24px;
  }
  /* A child that fills or scrolls gets the height that is left. Any other scrolls the dialog. */
  .alert-content:has(> .y-fill, > .scrolls) {
    flex: auto;
    min-height: 88px;
  }
  .alert > .dialog-actions {
    padding: 0 24px 24px;
  }
  @container portal (height >= 200px) {
    .alert > .dialog-actions {
      position: sticky;
      bottom: -16px;
      background: inherit;
    }
  }
`;
