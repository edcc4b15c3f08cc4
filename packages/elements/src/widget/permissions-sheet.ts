import type { RunningWidget } from '@fa-widget/runtime';
import { PERMISSIONS, type Permission } from '@fa-widget/runtime/setup';
import { html } from 'lit';
import { sheet } from '../internal/sheet.ts';
import type { Strings } from '../strings.ts';

/** Each toggle is applied and saved at once, so it does not matter how the sheet is closed. */
export function permissionsSheet(
  widget: RunningWidget,
  name: string,
  text: Strings,
  close: () => void,
) {
  const toggle = (flag: Permission, { target }: Event) => {
    const others = widget.state.permissions.filter((other) => other !== flag);
    const { checked } = target as HTMLInputElement;
    widget.setPermissions(checked ? [...others, flag] : others, { save: true });
  };
  const row = (flag: Permission) =>
    html`<label class="permission">
      <span>
        <b id="${flag}-name">${text.permissionLabels[flag].name}</b>
        <span id="${flag}-detail" class="note">${text.permissionLabels[flag].detail}</span>
      </span>
      <input
        type="checkbox"
        role="switch"
        name=${flag}
        aria-labelledby="${flag}-name"
        aria-describedby="${flag}-detail"
        .checked=${widget.state.permissions.includes(flag)}
        @change=${(event: Event) => toggle(flag, event)}
      />
    </label>`;

  return sheet({
    icon: 'shield',
    heading: text.permissionsHeading(name),
    subheading: text.permissionsNote,
    closeLabel: text.close,
    dismiss: close,
    content: html`<div>${PERMISSIONS.map(row)}</div>`,
    actions: html`<button class="button primary" part="button">${text.done}</button>`,
  });
}
