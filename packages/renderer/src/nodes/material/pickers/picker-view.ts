import { pickActions, type BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { typeScale } from '../../../theme/material.ts';
import { ModalView } from '../overlays/modal-view.ts';
import { modalStyles } from '../overlays/modal.styles.ts';
import { textButton } from '../text-button.ts';
import { isComposing } from '../../../typing/index.ts';

/** A dialog in which a value is picked or typed, and then confirmed. */
export abstract class PickerView<
  B extends BoxOf<'datePicker'> | BoxOf<'timePicker'>,
> extends ModalView<B> {
  protected readonly classes = 'picker-modal';
  protected isTyping = false;
  /** What is wrong with the typed value, once the user has tried to confirm it. */
  protected error = '';

  /** The value to send, or why there is none. */
  protected abstract outcome(): { value: string } | { error: string };

  protected readonly confirm = () => {
    const outcome = this.outcome();
    if ('value' in outcome) return this.finish(pickActions(this.box.props, outcome.value));
    this.error = outcome.error;
    this.redraw();
  };

  protected readonly confirmOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    // Or the key would go on to press the control that gets the focus back.
    event.preventDefault();
    this.confirm();
  };

  protected readonly toggleTyping = () => {
    this.isTyping = !this.isTyping;
    this.error = '';
    this.redrawAndFocus();
  };

  protected redrawAndFocus() {
    this.redraw();
    this.modal?.find('[data-first-focus]')?.focus();
  }

  protected errorLine() {
    return html`<div class="picker-error" role="alert">${this.error}</div>`;
  }

  protected dialog(classes: string, title: string, content: unknown) {
    const { pickerCancel, pickerOk } = this.stage.strings;
    return html`<div
      class="dialog picker ${classes} ${this.isTyping ? 'typing' : 'picking'}"
      role="dialog"
      aria-label=${title}
      tabindex="-1"
    >
      <div class="picker-title">${title}</div>
      ${content}
      <div class="dialog-actions">
        ${textButton(pickerCancel, this.dismiss)}${textButton(pickerOk, this.confirm)}
      </div>
    </div>`;
  }
}

export const pickerStyles = css`
  ${modalStyles}
  .picker-modal > .modal-room {
    padding: 8px;
  }
  .picker {
    display: grid;
  }
  .picker-title {
    ${typeScale.labelLarge}
    grid-area: title;
    color: var(--_on-surface-variant);
  }
  .picker > .dialog-actions {
    grid-area: actions;
    flex-wrap: nowrap;
  }
  .picker-error {
    ${typeScale.bodySmall}
    min-height: 1lh;
    color: var(--_error);
  }
`;
