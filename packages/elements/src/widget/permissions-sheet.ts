import type { RunningWidget } from '@fa-widget/runtime';
import { type BuiltInPermission, type Permission, permissionsOf } from '@fa-widget/runtime/setup';
import { html } from 'lit';
import { sheet } from '../internal/sheet.ts';
import type { Strings } from '../strings.ts';

const offered = new WeakMap<RunningWidget, Permission[]>();

/** What the host can serve, and what is on anyway. A row stays when it is switched off. */
function flagsToOffer(widget: RunningWidget): Permission[] {
  const wanted = [
    ...widget.servedPermissions,
    ...widget.state.permissions,
    ...(offered.get(widget) ?? []),
  ];
  const flags = permissionsOf(widget.extensions).filter((flag) => wanted.includes(flag));
  offered.set(widget, flags);
  return flags;
}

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
  const labelOf = (flag: Permission) => {
    if (Object.hasOwn(text.permissionLabels, flag))
      return text.permissionLabels[flag as BuiltInPermission];
    const own = widget.extensions?.permissions?.[flag];
    return { name: own?.label ?? flag, detail: own?.description };
  };
  const row = (flag: Permission) =>
    html`<label class="permission">
      <span>
        <b id="${flag}-name">${labelOf(flag).name}</b>
        <span id="${flag}-detail" class="note">${labelOf(flag).detail}</span>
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
    content: html`<div>${flagsToOffer(widget).map(row)}</div>`,
    // Not a submit button, which does nothing in a frame that may not submit forms.
    actions: html`<button type="button" class="button primary" part="button" @click=${close}>
      ${text.done}
    </button>`,
  });
}
