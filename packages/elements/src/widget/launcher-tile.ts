import type { LauncherTile } from '@fa-widget/runtime';
import { tileSize } from '@fa-widget/runtime/setup';
import { css, html, nothing } from 'lit';

interface LauncherOptions {
  name: string;
  tile: LauncherTile | undefined;
  /** Absent while the tile takes the input itself, or shows an error. */
  opener?: { label: string; open(event: Event): void };
}

/** The frame of the `tile` surface: no header, and the manifest's size unless the page gives one. */
export function launcherTile({ name, tile, opener }: LauncherOptions, body: unknown) {
  const { width, height } = tileSize(tile);
  // The button lies over the tree and not round it, so that a screen reader still reads the tree.
  return html`<div
    class="tile launcher"
    part="tile"
    role="group"
    aria-label=${name}
    .style=${`contain-intrinsic-size:${width}px ${height}px`}
    @click=${opener?.open}
  >
    ${opener ? html`<button type="button" class="opener" aria-label=${opener.label}></button>` : nothing}
    ${body}
  </div>`;
}

export const launcherStyles = css`
  :host(:state(launcher)) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: fit-content;
    max-width: 100%;
  }
  .tile.launcher {
    position: relative;
    height: auto;
    border: 0;
    contain: size;
    outline: 1px solid var(--_border);
  }
  .launcher .body {
    box-shadow: none;
  }
  .opener {
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
    outline-offset: -2px;
  }
  .launcher .strip {
    z-index: 1;
  }
  .launcher .error {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    width: 100%;
    min-height: 100%;
    padding: 8px;
    border: 0;
  }
`;
