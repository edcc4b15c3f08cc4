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
    max-height: inherit;
    contain: layout paint;
    visibility: inherit;
    color: var(--_on-surface);
    font-family: var(--_font-family);
    text-rendering: geometricPrecision;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .stage,
  .node.ltr {
    direction: ltr;
    /* For what CSS has no logical form of, or no physical one. */
    --_forward: 1;
    --_left: start;
    --_right: end;
    text-align: left;
  }
  .stage.on-web:not([dir]) {
    direction: inherit;
  }
  .stage.on-web:dir(rtl),
  .node.rtl {
    direction: rtl;
    --_forward: -1;
    --_left: end;
    --_right: start;
    text-align: right;
  }
  /* An element that is as high as its content sets these, for what has no height of its own. */
  .stage.bounded {
    height: var(--_bound-height, 100%);
  }
  .stage:has(> .overlay-layer :is(.modal, [role='menu'])) {
    min-height: min(var(--_overlay-room, 0px), 320px);
  }
  .stage:has(> .overlay-layer .picker-modal) {
    min-height: min(var(--_overlay-room, 0px), 540px);
  }
  .viewport {
    height: 100%;
    max-height: inherit;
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
