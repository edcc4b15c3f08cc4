import { html } from 'lit';

/** A button of a bar or picker, named by its tooltip. It is disabled without `press`. */
export const iconButton = (glyph: unknown, tooltip: string, press: (() => void) | undefined) =>
  html`<button
    class="icon-button ink"
    aria-label=${tooltip}
    title=${tooltip}
    ?disabled=${!press}
    @click=${press}
  >
    ${glyph}
  </button>`;
