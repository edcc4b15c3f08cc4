import { html } from 'lit';
import type { Stage } from '../../../drawing/stage.ts';
import { focusedIn, holdFocus, isEscape, isUserIn, returnFocus } from './focus.ts';
import { Portal } from './portal.ts';

/** Leaves only the topmost modal of a tree usable. The page round the tree is never blocked. */
function blockBeneath(stage: Stage) {
  const modals = [...stage.overlayLayer().querySelectorAll<HTMLElement>(':scope > .modal')];
  stage.viewport().inert = modals.length > 0;
  for (const modal of modals) modal.inert = modal !== modals.at(-1);
}

/** A surface that blocks the rest of its tree, holds the focus and gives it back. */
export class Modal {
  private readonly portal: Portal;
  private opener: HTMLElement | undefined;
  private surface: unknown;
  private dismiss: (() => void) | undefined;
  private holdsFocus = true;

  constructor(
    private readonly stage: Stage,
    classes: string,
  ) {
    this.portal = new Portal(stage, `modal ${classes}`, () => {
      const takesFocus = isUserIn(stage);
      this.opener = focusedIn(stage);
      blockBeneath(stage);
      if (takesFocus) this.focus();
    });
  }

  /** `surface` is one element with a role. Without `dismiss`, the scrim and Escape leave it open. */
  draw(surface: unknown, dismiss: (() => void) | undefined) {
    this.surface = surface;
    this.dismiss = dismiss;
    const hadFocus = this.hasFocus;
    this.portal.draw(
      html`<div class="modal-room" @keydown=${this.onKey} @focusout=${this.onFocusOut}>
        <div class="modal-scrim" @mousedown=${this.onScrimPress} @click=${dismiss}></div>
        ${holdFocus(surface, this.holdsFocus)}
      </div>`,
    );
    if (hadFocus && !this.hasFocus) this.focus();
  }

  close() {
    const { hasFocus, portal, stage } = this;
    const wasAttached = portal.element.parentNode !== null;
    portal.remove();
    if (wasAttached) blockBeneath(stage);
    if (hasFocus) returnFocus(stage, this.opener);
  }

  find(selector: string) {
    return this.portal.element.querySelector<HTMLElement>(selector);
  }

  private get hasFocus() {
    const focused = focusedIn(this.stage);
    return this.portal.element.contains(focused ?? null) && !focused?.matches(':disabled');
  }

  private focus() {
    (this.find('[data-first-focus]') ?? this.find('[role]'))?.focus({ preventScroll: true });
  }

  private hold(holdsFocus: boolean) {
    this.holdsFocus = holdsFocus;
    this.draw(this.surface, this.dismiss);
  }

  // A widget must not be able to trap the keyboard: where Escape cannot close, it lets Tab out.
  private readonly onKey = (event: KeyboardEvent) => {
    if (!isEscape(event)) return;
    if (this.dismiss) this.dismiss();
    else this.hold(false);
  };

  private readonly onFocusOut = ({ relatedTarget }: FocusEvent) => {
    const hasLeft = relatedTarget && !this.portal.element.contains(relatedTarget as Node);
    if (hasLeft && !this.holdsFocus) this.hold(true);
  };

  private readonly onScrimPress = (event: Event) => {
    event.preventDefault();
    this.focus();
  };
}
