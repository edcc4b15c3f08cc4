import type { WidgetError } from '@fa-widget/runtime';
import { html, nothing } from 'lit';
import { icon, iconButton } from '../internal/icons.ts';
import type { Strings } from '../strings.ts';
import type { WidgetRun } from './widget-run.ts';

function errorTile(error: WidgetError, text: Strings, retry: () => void) {
  const place = error.line === undefined ? '' : text.errorPlace(error.line, error.column);
  return html`<div class="error" part="error" role="alert">
    ${icon('alert')}
    <strong>${text.widgetError}</strong>
    <button type="button" class="button small" part="button" @click=${retry}>${text.retry}</button>
    <details open>
      <summary>${text.errorDetails}${icon('chevron')}</summary>
      <pre dir="ltr">${error.message}</pre>
      <pre class="place">${[error.code, error.file, place].filter(Boolean).join(' · ')}</pre>
    </details>
  </div>`;
}

function cover(run: WidgetRun | undefined, text: Strings) {
  if (run?.summary.failure) {
    return html`<div class="cover">
      ${errorTile(run.summary.failure, text, () => run.retry())}
    </div>`;
  }
  if (run && !run.summary.waiting) return nothing;
  return html`<div class="cover loading" part="loading">
    <slot name="loading">
      <div class="spinner" role="progressbar" aria-label=${text.loading}></div>
    </slot>
  </div>`;
}

const strip = (part: string, message: string, action: unknown = nothing) =>
  html`<div class="strip" part="strip ${part}" role="status">
    ${icon('alert')}
    <p title=${message}>${message}</p>
    ${action}
  </div>`;

function strips(run: WidgetRun, text: Strings) {
  const { overflowed, trouble, failure } = run.summary;
  const dismiss = iconButton('close', text.dismiss, () => run.dismissTrouble());
  return [
    overflowed && !failure ? strip('overflow-strip', text.overflow) : nothing,
    trouble ? strip('error-strip', trouble.message, dismiss) : nothing,
  ];
}

/** The widget's box, with the spinner or the error tile over it and the host's notes below. */
export function tileBody(
  run: WidgetRun | undefined,
  text: Strings,
  height: number,
  lastHeight?: number,
) {
  const follows = run?.view?.followsContent && !run.summary.waiting && !run.summary.failure;
  // Until it has drawn, a widget keeps the height that it had, so that nothing round it moves.
  const kept = ((!run || run.summary.waiting) && lastHeight) || height;
  return html`
    <div class="body ${follows ? 'follows' : ''}" part="body" .style=${`--_height:${kept}px`}>
      ${run?.view?.element}${cover(run, text)}
    </div>
    ${run ? strips(run, text) : nothing}
  `;
}
