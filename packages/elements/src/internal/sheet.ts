import { html, nothing } from 'lit';
import { icon, iconButton, type IconName } from './icons.ts';
import { modal } from './modal.ts';

const DISMISSING_DRAG_PX = 80;

interface Sheet {
  icon: IconName;
  heading: string;
  subheading?: string;
  closeLabel: string;
  content: unknown;
  actions: unknown;
  dismiss: () => void;
  submit?: () => void;
}

/** The host's own modal: a centred card, or a bottom sheet on a phone. */
export function sheet({ dismiss, submit = dismiss, ...parts }: Sheet) {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return html`<dialog
    class="sheet"
    part="dialog"
    aria-labelledby="sheet-heading"
    aria-describedby=${parts.subheading ? 'sheet-subheading' : nothing}
    ${modal(dismiss)}
  >
    <form novalidate @submit=${onSubmit}>
      <div class="sheet-header" @pointerdown=${(event: PointerEvent) => onDragDown(event, dismiss)}>
        <span class="sheet-badge">${icon(parts.icon)}</span>
        <div class="sheet-titles">
          <h2 id="sheet-heading" part="dialog-heading">${parts.heading}</h2>
          ${parts.subheading ? html`<p id="sheet-subheading">${parts.subheading}</p>` : nothing}
        </div>
        ${iconButton('close', parts.closeLabel, dismiss)}
      </div>
      <div class="sheet-content" part="dialog-content">${parts.content}</div>
      <div class="sheet-actions" part="dialog-actions">${parts.actions}</div>
    </form>
  </dialog>`;
}

function onDragDown(start: PointerEvent, dismiss: () => void) {
  if (start.pointerType !== 'touch') return;
  start.currentTarget?.addEventListener(
    'lostpointercapture',
    (end) => {
      if ((end as PointerEvent).clientY - start.clientY > DISMISSING_DRAG_PX) dismiss();
    },
    { once: true },
  );
}
