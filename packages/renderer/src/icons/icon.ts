import { findIcon, isGlyph, materialIconName } from '@fa-widget/tree';
import { css, html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { until } from 'lit/directives/until.js';
import { waitForDrawing } from '../drawing/pending-work.ts';
import type { Stage } from '../drawing/stage.ts';
import { ICON_SOURCES } from './icon-sources.ts';

const drawn = new Map<string, TemplateResult>();

/**
 * Draws an SVG file of the Material Icons package in the current colour, `--_icon-size` square.
 * The markup is trusted: never pass anything that a widget wrote.
 */
export function materialIcon(source: string, followsDirection = false) {
  const key = `${followsDirection}${source}`;
  let template = drawn.get(key);
  if (!template) {
    const shapes = unsafeSVG(source.replace(/<\/?svg[^>]*>/g, ''));
    const classes = followsDirection ? 'glyph directed' : 'glyph';
    template = html`<svg class=${classes} viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
    drawn.set(key, template);
  }
  return template;
}

/** These point along the line of text, and turn round with it. */
const DIRECTED = /^(arrow_(back|forward)|chevron_|navigate_|(send|reply|undo|redo|list)$)/;

const loaded = new Map<string, Map<string, string>>();

const iconFrom = (source: string | undefined, name: string) =>
  materialIcon(source ?? ICON_SOURCES.widgets, DIRECTED.test(name));

async function loadIcon(name: string) {
  const { default: loaders } = await import('virtual:material-icons');
  const icons = (await loaders.get(name[0]!)?.())?.default;
  if (icons) loaded.set(name[0]!, icons);
  return icons?.get(name);
}

/** Draws the icon that a widget names. Those that Fa lacks are loaded when first used. */
export function namedIcon(written: string, { target }: Stage): unknown {
  const name = target === 'web' ? materialIconName(written) : written;
  const known = findIcon(name);
  if (known || target === 'fa' || !name) return iconFrom(known && ICON_SOURCES[known], name);
  if (isGlyph(name)) return html`<span class="glyph emoji" aria-hidden="true">${written}</span>`;
  const icons = loaded.get(name[0]!);
  if (icons) return iconFrom(icons.get(name), name);
  // One that does not arrive is drawn as the stand-in, and asked for again by the next render.
  const icon = loadIcon(name)
    .catch(() => undefined)
    .then((source) => iconFrom(source, name));
  waitForDrawing(icon);
  return until(icon, materialIcon(''));
}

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
  .glyph.directed {
    transform: scaleX(var(--_forward));
  }
  .glyph.emoji {
    font-size: calc(var(--_icon-size, 24px) * 0.85);
    line-height: var(--_icon-size, 24px);
    text-align: center;
    white-space: nowrap;
  }
`;
