import { closeDialog, showModal } from '@fa-widget/renderer/simulated-dom';
import { isComposing } from '@fa-widget/renderer/typing';
import { nothing, type ElementPart } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

class Modal extends AsyncDirective {
  #dialog?: HTMLDialogElement;
  #dismiss = () => {};

  render(dismiss: () => void) {
    this.#dismiss = dismiss;
    return nothing;
  }

  override update(part: ElementPart, [dismiss]: [() => void]) {
    if (!this.#dialog) this.#adopt(part.element as HTMLDialogElement);
    return this.render(dismiss);
  }

  // Lit calls this before it removes the dialog, and closing it then hands the focus back.
  protected override disconnected() {
    closeDialog(this.#dialog);
  }

  protected override reconnected() {
    this.#show();
  }

  #adopt(dialog: HTMLDialogElement) {
    this.#dialog = dialog;
    let pressedBackdrop = false;
    // A text selection that is dragged out of the dialog also ends in a click on the backdrop.
    dialog.addEventListener('pointerdown', (event) => (pressedBackdrop = event.target === dialog));
    dialog.addEventListener('click', (event) => {
      if (pressedBackdrop && event.target === dialog) this.#dismiss();
    });
    // Simulated keys, as in Testing Library, do not make the browser close a dialog.
    dialog.addEventListener('keydown', (event) => {
      if (!isEscape(event)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#dismiss();
    });
    dialog.addEventListener('close', () => {
      if (this.isConnected && dialog.isConnected && !dialog.open) this.#dismiss();
    });
    this.#show();
  }

  #show() {
    // The template is not in the document until the current render ends.
    queueMicrotask(() => {
      if (this.#dialog?.isConnected && !this.#dialog.open) showModal(this.#dialog);
    });
  }
}

export const isEscape = (event: Event) =>
  event.type === 'keydown' &&
  (event as KeyboardEvent).key === 'Escape' &&
  !isComposing(event as KeyboardEvent) &&
  !event.defaultPrevented;

/**
 * Keeps a `<dialog>` open in the top layer for as long as it is rendered. Escape, the system's
 * back gesture and a click on the backdrop call `dismiss`, which should stop rendering it.
 */
export const modal = directive(Modal);
