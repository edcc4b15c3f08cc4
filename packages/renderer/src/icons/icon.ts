import { findIcon } from '@fa-widget/tree';
import { css, html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { ICON_SOURCES } from './icon-sources.ts';

const drawn = new Map<string, TemplateResult>();

/**
 * Draws an SVG file of the Material Icons package in the current colour, `--_icon-size` square.
 * The markup is trusted: never pass anything that a widget wrote.
 */
export function materialIcon(source: string) {
  let template = drawn.get(source);
  if (!template) {
    const shapes = unsafeSVG(source.replace(/<\/?svg[^>]*>/g, ''));
    template = html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
    drawn.set(source, template);
  }
  return template;
}

/** Draws the icon that a widget names. */
export const namedIcon = (name: string) => materialIcon(ICON_SOURCES[findIcon(name) ?? 'widgets']);

/** An icon's name as words, for a control that shows nothing else. */
export const iconLabel = (name: string) => name.replaceAll('_', ' ');

export const iconStyles = css`
  .glyph {
    display: block;
    flex: none;
    width: var(--_icon-size, 24px);
    height: var(--_icon-size, 24px);
    fill: currentColor;
  }
`;
