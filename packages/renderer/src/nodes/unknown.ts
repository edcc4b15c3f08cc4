import { unknownTypeLabel } from '@fa-widget/tree';
import { css, html } from 'lit';
import { frame } from '../drawing/frame.ts';
import type { View } from '../drawing/view.ts';
import { lightDark } from '../theme/material.ts';

// prettier-ignore
export const unknown: View<'unknown'> = (box) =>
  html`<div ${frame(box, 'text unknown')}>${unknownTypeLabel(box.props.type)}</div>`;

// Fa's orange cannot be read on a light page, so the words are darker there.
export const unknownStyles = css`
  .unknown {
    padding: 6px 8px;
    border: 1px solid #ff980099;
    border-radius: 6px;
    background: #ff980014;
    color: ${lightDark('#9a4b00', '#ff9800')};
    font-size: 11px;
  }
`;
