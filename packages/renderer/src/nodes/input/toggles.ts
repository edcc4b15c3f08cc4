import {
  isEnabled,
  isRadioSelected,
  radioActions,
  toggleActions,
  type Action,
  type BoxOf,
} from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { colorCss } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';
import { disabledContent, disabledFill, faded } from '../../theme/material.ts';
import { errorOf } from './captions.ts';

interface Toggle {
  isOn: boolean;
  actions: Action[];
  unnamed: string;
}

function toggleOf(box: BoxOf<'switch' | 'checkbox' | 'radio'>, stage: Stage, toggle: Toggle) {
  const { props, type } = box;
  const label = 'label' in props ? props.label : undefined;
  // It shows the tree's value, and so moves only when the widget renders a new one.
  const onChange = ({ target }: Event) => {
    (target as HTMLInputElement).checked = toggle.isOn;
    stage.send(toggle.actions);
  };
  const style = colorCss('--_on-color', 'color' in props ? props.color : undefined);
  const errorText = 'errorText' in props && props.errorText;
  const error = errorOf(box);
  const words = label ? html`<span class="text">${label}</span>` : nothing;
  // prettier-ignore
  const withError = () =>
    html`<span class="down">${words}<span class="text as-error" id=${error.id} role="alert">${errorText}</span></span>`;
  return html`<label ${frame(box, 'across toggle', style)}>
    <input
      class=${`toggle-${type}`}
      type=${type === 'radio' ? 'radio' : 'checkbox'}
      role=${type === 'switch' ? 'switch' : nothing}
      data-unnamed=${label ? nothing : toggle.unnamed}
      aria-label=${(errorText && label) || nothing}
      data-own-name=${(errorText && label) || nothing}
      aria-invalid=${error.invalid}
      aria-describedby=${error.id}
      ?disabled=${props.onChange === undefined || !isEnabled(props)}
      .checked=${live(toggle.isOn)}
      @change=${onChange}
    />
    ${errorText ? withError() : words}
  </label>`;
}

const flip = (box: BoxOf<'switch' | 'checkbox'>, stage: Stage, unnamed: string) =>
  toggleOf(box, stage, { isOn: box.props.value, actions: toggleActions(box.props), unnamed });

export const toggle: View<'switch'> = (box, stage) => flip(box, stage, stage.strings.unnamedSwitch);

export const checkbox: View<'checkbox'> = (box, stage) =>
  flip(box, stage, stage.strings.unnamedCheckbox);

export const radio: View<'radio'> = (box, stage) =>
  toggleOf(box, stage, {
    isOn: isRadioSelected(box.props),
    actions: radioActions(box.props),
    unnamed: stage.strings.unnamedRadio,
  });

// Each input is its 48 px tap target. `::before` is the frame or track, and `::after` the mark.
export const toggleStyles = css`
  .toggle {
    align-items: center;
    gap: 8px;
  }
  .toggle:not(:has(.text)) {
    justify-content: center;
  }
  .toggle input {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 48px;
    max-height: 100%;
    grid-template: 100% / 100%;
    border-radius: 24px;
    color: var(--_on-surface-variant);
  }
  .toggle input:enabled {
    cursor: pointer;
  }
  .toggle input::before,
  .toggle input::after {
    content: '';
    grid-area: 1 / 1;
    transition: all 150ms;
  }
  .toggle input::before {
    width: 18px;
    height: 18px;
    border: 2px solid;
  }
  .toggle input:checked {
    color: var(--_on-color, var(--_primary));
  }
  .toggle input:disabled {
    color: ${disabledContent};
  }
  .on-web .toggle input:disabled + .text {
    color: ${disabledContent};
  }
  .toggle input:enabled:not(.toggle-switch):hover {
    background: radial-gradient(${faded('currentColor', 8)} 20px, transparent 20.5px);
  }
  .toggle-checkbox::before {
    border-radius: 2px;
  }
  .toggle .toggle-checkbox:checked::before {
    border-color: transparent;
    background: currentColor;
  }
  .toggle-checkbox:checked::after {
    width: 13px;
    height: 7px;
    border: solid var(--_on-primary);
    border-width: 0 0 2px 2px;
    transform: translateY(-1.5px) rotate(-45deg);
  }
  .toggle-radio::before,
  .toggle-radio::after,
  .toggle-switch::after {
    border-radius: 50%;
  }
  /* Scaled to 9 px: an odd size would be snapped off the ring's centre. */
  .toggle-radio::after {
    width: 10px;
    height: 10px;
    background: currentColor;
    scale: 0;
  }
  .toggle-radio:checked::after {
    scale: 0.9;
  }
  .toggle input.toggle-switch {
    --_track: var(--_surface-container-highest);
    width: 60px;
    color: var(--_switch-off-color);
  }
  .toggle input.toggle-switch::before {
    width: 52px;
    height: 32px;
    border-radius: 16px;
    background: var(--_track);
  }
  .toggle-switch::after {
    width: 16px;
    height: 16px;
    background: currentColor;
    translate: calc(var(--_forward) * -10px);
  }
  .toggle input.toggle-switch:checked {
    --_track: var(--_primary);
    color: var(--_on-color, var(--_on-primary));
  }
  .toggle input.toggle-switch:checked::before {
    border-color: transparent;
  }
  .toggle-switch:checked::after {
    width: 24px;
    height: 24px;
    translate: calc(var(--_forward) * 10px);
  }
  .toggle input.toggle-switch:disabled {
    --_track: ${disabledFill};
    color: ${disabledContent};
  }
  .toggle input.toggle-switch:disabled:checked {
    color: var(--_surface);
  }
`;
