import { css } from 'lit';
import { frameStyles } from '../drawing/frame.ts';
import { sectionStyles } from '../drawing/sections.ts';
import { iconStyles } from '../icons/icon.ts';
import { viewStyles } from '../nodes/index.ts';
import { controlStyles, typeScale } from '../theme/material.ts';

const hostStyles = css`
  :host {
    display: block;
    width: 100%;
    height: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  /* Nothing that a tree does can paint outside this box, and nothing of the page's is inherited. */
  .stage {
    all: initial;
    ${typeScale.bodyMedium}
    display: block;
    position: relative;
    height: 100%;
    contain: layout paint;
    visibility: inherit;
    direction: ltr;
    color: var(--_on-surface);
    font-family: var(--_font-family);
    text-align: left;
    text-rendering: geometricPrecision;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .viewport {
    height: 100%;
    isolation: isolate;
  }
  .viewport:not(.scrolls) {
    outline: none;
  }
  .viewport.scrolls {
    justify-content: start;
  }
  .overlay-layer {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .highlight {
    position: absolute;
    outline: 2px solid #f0f;
    outline-offset: -2px;
    background: #f0f2;
    pointer-events: none;
  }
`;

export const styles = [
  frameStyles,
  sectionStyles,
  controlStyles,
  iconStyles,
  viewStyles,
  hostStyles,
];
