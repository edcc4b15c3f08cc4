import { isEnabled, segmentActions } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';
import { disabledContent, disabledFill, typeScale } from '../../theme/material.ts';

export const view: View<'segmentedButton'> = (box, stage) => {
  const { props } = box;
  if (props.segments.length === 0) return html`<div ${frame(box, 'clear')}></div>`;
  return html`<div ${frame(box, 'segments')} role="group">
    ${props.segments.map(({ value, label, icon }) => {
      const isSelected = props.selected.includes(value);
      const shownIcon = isSelected ? 'check' : icon;
      const mayDropTick = isSelected && label && box.declaration.target === 'web';
      return html`<button
        class="segment ink ${shownIcon ? 'with-icon' : ''} ${mayDropTick ? 'spare-tick' : ''}"
        aria-pressed=${isSelected}
        aria-label=${label ? nothing : iconLabel(icon || value || stage.strings.unnamedRadio)}
        ?disabled=${!isEnabled(props)}
        @click=${() => stage.send(segmentActions(props, value))}
      >
        ${shownIcon ? namedIcon(shownIcon, stage) : nothing}<span class="text">${label}</span>
      </button>`;
    })}
  </div>`;
};

export const styles = css`
  .segments {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    padding: 4px 0;
  }
  .segments:not(.y-fill) {
    min-height: 48px;
  }
  .segment {
    ${typeScale.labelLarge}
    --_icon-size: 18px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 0 11px;
    overflow: clip;
    border: 1px solid var(--_outline);
    color: var(--_on-surface);
  }
  /* A word that is a little too long takes from the padding, and is not broken. */
  .segment > .text {
    overflow-wrap: normal;
  }
  .x-free > .segment {
    min-width: 64px;
  }
  .segment.with-icon {
    padding-inline-end: 15px;
  }
  /* In a narrow segment the tick would push the label out. The fill still marks the choice. */
  .x-fill > .spare-tick {
    container: segment / inline-size;
  }
  @container segment (width < 100px) {
    .spare-tick > :not(.text) {
      display: none;
    }
  }
  .segment + .segment {
    padding-inline-start: 12px;
    border-inline-start: none;
  }
  .segment:first-of-type {
    border-start-start-radius: 999px;
    border-end-start-radius: 999px;
  }
  .segment:last-of-type {
    border-start-end-radius: 999px;
    border-end-end-radius: 999px;
  }
  .segment[aria-pressed='true'] {
    background-color: var(--_selected-segment-color);
    color: var(--_on-secondary-container);
  }
  .segment:disabled {
    --_selected-segment-color: ${disabledFill};
    border-color: ${disabledFill};
    color: ${disabledContent};
  }
`;
