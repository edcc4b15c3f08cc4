import { html } from 'lit';

/** The action of a banner, dialog or snack bar. It is disabled without `press`. */
export const textButton = (label: string, press: (() => void) | undefined) =>
  html`<button
    class="button flat"
    ?disabled=${!press}
    @click=${press}
    .textContent=${label}
  ></button>`;
