import type { Box } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { frame } from '../../drawing/frame.ts';
import { disabledContent, faded, typeScale } from '../../theme/material.ts';

type Captioned = Box<{ label?: string | undefined; errorText?: string | undefined }>;

/** The attributes that tie a control to its error. A path is unique in its tree. */
export const errorOf = ({ props, path }: Captioned) =>
  props.errorText ? { invalid: 'true', id: `error-${path}` } : { invalid: nothing, id: nothing };

/**
 * A control between its label and its error. The template is the same with and without them, so
 * that the control keeps its focus and text when an error appears.
 */
export function captioned(box: Captioned, control: unknown) {
  if (box.declaration.target === 'fa') return control;
  const { label, errorText } = box.props;
  // prettier-ignore
  return html`<div ${frame(box, errorText ? 'down captioned invalid' : 'down captioned')}>
    <label class="down">
      ${label ? html`<span class="text caption" dir="auto">${label}</span>` : nothing}${control}
    </label>
    ${errorText ? html`<div class="text caption" id=${errorOf(box).id} role="alert" dir="auto">${errorText}</div>` : nothing}
  </div>`;
}

/** Fa has no captions, and there the control is the node's own element. */
export const frameControl = (box: Box, classes: string, style = '') =>
  box.declaration.target === 'fa' ? frame(box, classes, style) : frame(undefined, classes, style);

export const captionStyles = css`
  .captioned,
  .captioned > label {
    gap: 4px;
  }
  .captioned > label,
  .captioned.y-fill > label > :last-child {
    flex: auto;
    min-height: 0;
  }
  .captioned > label > :not(.caption) {
    width: 100%;
  }
  .captioned.x-free:has(.field) {
    width: 200px;
  }
  .caption {
    ${typeScale.labelMedium}
    font-size: 13px;
    letter-spacing: 0.1px;
    color: var(--_on-surface-variant);
  }
  .captioned > .caption {
    font-weight: 400;
  }
  .invalid > .caption,
  .invalid > label > .caption {
    color: var(--_error);
  }
  .captioned:has(:disabled:not(option)) > label > .caption {
    color: ${disabledContent};
  }
  .captioned > label > :is(.field, .dropdown) {
    outline-color: ${faded('var(--_on-surface-variant)', 55)};
  }
  .captioned > label > :is(.field:focus, .dropdown:focus-within) {
    outline: 2px solid var(--_primary);
    outline-offset: -2px;
  }
  .captioned.invalid > label > :is(.field, .dropdown) {
    outline-color: var(--_error);
  }
`;
