import { html } from 'lit';

const OUTLINES = {
  addApp: 'M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 13.5v6M13.5 16.5h6',
  alert: 'M12 8v5M12 16.5v.01M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0Z',
  back: 'M19 12H5M11 6l-6 6 6 6',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  chevron: 'm7 9.5 5 5 5-5',
  clock: 'M12 7.5V12l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0Z',
  close: 'm6 6 12 12M18 6 6 18',
  down: 'M12 5v14M6 13l6 6 6-6',
  grow: 'M14 4.5h5.5V10M10 19.5H4.5V14M19 5l-5.5 5.5M5 19l5.5-5.5',
  lock: 'M8 10.5V7.5a4 4 0 0 1 8 0v3M12 14.5v2M7 10.5h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2Z',
  shield: 'M12 3.5 5 6v6c0 4 2.8 7 7 8.5 4.2-1.5 7-4.5 7-8.5V6l-7-2.5Z',
  shrink: 'M19.5 10H14V4.5M4.5 14H10v5.5M14.5 9.5 20 4M9.5 14.5 4 20',
  spark: 'M12 3c.8 5.5 3.5 8.2 9 9-5.5.8-8.2 3.5-9 9-.8-5.5-3.5-8.2-9-9 5.5-.8 8.2-3.5 9-9Z',
  stop: 'M8 8h8v8H8z',
  up: 'M12 19V5M6 11l6-6 6 6',
};

export type IconName = keyof typeof OUTLINES;

/** A decorative icon: the control around it carries the name. */
export const icon = (name: IconName) =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${OUTLINES[name]}></path>
  </svg>`;

export const iconButton = (name: IconName, label: string, onClick: (event: MouseEvent) => void) =>
  html`<button
    type="button"
    class="icon-button"
    part="icon-button"
    aria-label=${label}
    title=${label}
    @click=${onClick}
  >
    ${icon(name)}
  </button>`;
