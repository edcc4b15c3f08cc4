import { changeActions, isEnabled, shownItem } from '@fa-widget/tree';
import arrow from '@material-design-icons/svg/filled/arrow_drop_down.svg?raw';
import { css, html, nothing, unsafeCSS } from 'lit';
import { live } from 'lit/directives/live.js';
import { elevationShadow } from '../../css/decoration.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { materialIcon } from '../../icons/icon.ts';
import { disabledContent, faded, typeScale } from '../../theme/material.ts';
import { captioned, errorOf, frameControl } from './captions.ts';
import { isActivationKey } from './tap-target.ts';

export const view: View<'dropdown'> = (box, stage) => {
  const { props } = box;
  const shown = shownItem(props);
  if (props.items.length === 0) return html`<div ${frame(box, 'clear')}></div>`;

  const onChange = ({ target }: Event) => {
    const select = target as HTMLSelectElement;
    const picked = props.items[select.selectedIndex];
    select.selectedIndex = shown ? props.items.indexOf(shown) : props.items.length;
    stage.send(changeActions(props, picked?.value));
  };
  // A select reports no change when its current item is picked, but Fa does.
  const onRepick = (event: PointerEvent | KeyboardEvent) => {
    const isPick = !('key' in event) || isActivationKey(event);
    const isCurrent = event.target instanceof HTMLOptionElement && event.target.selected;
    if (isPick && isCurrent && shown) stage.send(changeActions(props, shown.value));
  };
  const captions = [...props.items.map(({ label }) => label), props.hint].join('\n');
  const error = errorOf(box);
  const control = html`<div ${frameControl(box, 'dropdown')} data-captions=${captions}>
    <select
      data-unnamed=${stage.strings.unnamedDropdown}
      aria-invalid=${error.invalid}
      aria-describedby=${error.id}
      ?disabled=${!isEnabled(props)}
      @change=${onChange}
      @pointerup=${onRepick}
      @keydown=${onRepick}
    >
      ${props.items.map(
        (item) => html`<option .selected=${live(item === shown)}>${item.label}</option>`,
      )}
      ${shown ? nothing : html`<option hidden disabled .selected=${live(true)}>${props.hint}</option>`}
    </select>
    ${materialIcon(arrow)}
  </div>`;
  return captioned(box, control);
};

export const styles = css`
  .dropdown {
    ${typeScale.titleMedium}
    position: relative;
    background: linear-gradient(#bdbdbd80 0 0) no-repeat 0 calc(100% - 8px) / 100% 1px;
  }
  .dropdown:not(.y-fill) {
    height: 48px;
  }
  /* Gives the box the width of the widest caption. */
  .dropdown::before {
    content: attr(data-captions);
    display: block;
    height: 0;
    padding-inline-end: 24px;
    overflow: hidden;
    white-space: pre;
    visibility: hidden;
  }
  .dropdown select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    align-items: center;
    padding-inline-end: 24px;
    overflow: hidden;
    white-space: nowrap;
    cursor: pointer;
  }
  .dropdown .glyph {
    position: absolute;
    top: calc(50% - 12px);
    inset-inline-end: 0;
    color: var(--_on-surface-variant);
    pointer-events: none;
  }
  .dropdown select:has([hidden]) {
    color: var(--_on-surface-variant);
  }
  .dropdown option[hidden] {
    display: none;
  }
  .dropdown select:disabled,
  .dropdown select:disabled + .glyph {
    color: ${disabledContent};
    cursor: default;
  }
  /* Beside fields, it looks like one. */
  .captioned .dropdown {
    ${typeScale.bodyMedium}
    border-radius: 8px;
    outline: 1px solid;
    outline-offset: -1px;
    background: ${faded('var(--_surface-container-highest)', 30)};
  }
  /* Safari on a phone zooms the page for smaller text. */
  @media (pointer: coarse) {
    .captioned .dropdown {
      font-size: 16px;
    }
  }
  .captioned .dropdown::before,
  .captioned .dropdown select {
    padding-inline: 16px 40px;
    outline: none;
  }
  .captioned .dropdown .glyph {
    inset-inline-end: 8px;
  }
  .dropdown option {
    min-height: 48px;
    padding: 0 16px;
    background: var(--_surface-container);
    color: var(--_on-surface);
  }
  .dropdown option:is(:hover, :checked) {
    background-image: linear-gradient(${faded('currentColor', 10)} 0 0);
  }
  @supports (appearance: base-select) {
    .dropdown select,
    .dropdown ::picker(select) {
      appearance: base-select;
    }
    .dropdown ::picker(select) {
      padding: 8px 0;
      border: 0;
      border-radius: var(--_menu-radius);
      background: var(--_surface-container);
      box-shadow: ${unsafeCSS(elevationShadow(8))};
    }
    .dropdown ::picker-icon,
    .dropdown ::checkmark {
      display: none;
    }
  }
`;
