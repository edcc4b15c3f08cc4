import { unknownTypeLabel, type Box } from '@fa-widget/tree';
import { css, html } from 'lit';
import { lightDark } from '../theme/material.ts';
import { frame } from './frame.ts';
import type { View } from './view.ts';

/** Takes the place of a node that cannot be drawn, and says so. */
// prettier-ignore
export const standIn = (box: Box, words: unknown) =>
  html`<div ${frame(box, 'text stand-in')}>${words}</div>`;

export const unknown: View<'unknown'> = (box) => standIn(box, unknownTypeLabel(box.props.type));

// Fa's orange cannot be read on a light page, so the words are darker there.
export const standInStyles = css`
  .stand-in {
    padding: 6px 8px;
    border: 1px solid #ff980099;
    border-radius: 6px;
    background: #ff980014;
    color: ${lightDark('#9a4b00', '#ff9800')};
    font-size: 11px;
  }
  .stand-in > button {
    min-height: 24px;
    margin-inline-start: 8px;
    font-weight: 600;
    text-decoration: underline;
  }
`;
