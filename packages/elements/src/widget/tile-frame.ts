import type { AppPackage, Surface } from '@fa-widget/runtime';
import { html, nothing } from 'lit';
import { icon, iconButton } from '../internal/icons.ts';
import { modal } from '../internal/modal.ts';
import type { Strings } from '../strings.ts';
import { launcherTile } from './launcher-tile.ts';
import { tileBody } from './tile-body.ts';
import type { WidgetRun } from './widget-run.ts';
import type { RuntimeOptions } from './widget-starter.ts';

/** The element, and what only it knows of its widget. */
interface Tile {
  element: {
    collapsed?: boolean;
    fullScreen?: boolean;
    options?: RuntimeOptions;
    showPermissions(): void;
    back(): void;
  };
  text: Strings;
  name: string;
  height: number;
  /** How high the content was when its record was last saved. */
  savedHeight?: number;
  surface: Surface;
  run: WidgetRun | undefined;
  app: AppPackage | undefined;
  /** The call that presents it still streams, so there is nothing to operate yet. */
  isDraft: boolean;
  saveAsApp: { button: unknown; note: unknown } | undefined;
  toggle: () => void;
  openApp: () => void;
}

const title = ({ name, run, text }: Tile) => html`
  <span class="heading" part="heading" dir="auto">${name}</span>
  ${run?.summary.live ? html`<span class="live" part="live" title=${text.live} aria-hidden="true"></span>` : nothing}
`;

function permissionsButton({ element, text }: Tile) {
  if (element.options?.grantable?.length === 0) return nothing;
  return iconButton('shield', text.permissions, () => element.showPermissions());
}

function chatHeader(tile: Tile) {
  const { element, text } = tile;
  if (tile.isDraft) {
    return html`<div class="header" part="header">
      <div class="title"><slot name="icon">${icon('spark')}</slot>${title(tile)}</div>
    </div>`;
  }
  const failed = !!tile.run?.summary.failure;
  return html`<div class="header" part="header">
    <button type="button" class="title" aria-expanded=${!element.collapsed} @click=${tile.toggle}>
      <slot name="icon">${icon('spark')}</slot>${title(tile)}${icon('chevron')}
    </button>
    <slot name="actions"></slot>
    ${tile.saveAsApp?.button} ${permissionsButton(tile)}
    <button
      type="button"
      class="icon-button"
      part="icon-button full-screen-button"
      aria-label=${text.openFullScreen}
      aria-disabled=${failed}
      title=${failed ? text.cannotOpen : text.openFullScreen}
      @click=${() => (element.fullScreen = !failed)}
    >
      ${icon('grow')}
    </button>
  </div>`;
}

function appHeader(tile: Tile) {
  if (tile.app?.manifest.chrome === 'full') return nothing;
  return html`<div class="header" part="header">
    ${iconButton('back', tile.text.back, () => tile.element.back())}
    <div class="title">${title(tile)}</div>
    <slot name="actions"></slot>
    ${permissionsButton(tile)}
  </div>`;
}

function withHeader(tile: Tile, body: unknown) {
  const { element, surface } = tile;
  return html`<div
    class="tile ${surface.fillHeight === undefined ? '' : 'app'} ${element.collapsed ? 'collapsed' : ''}"
    part="tile"
    role="group"
    aria-label=${tile.name}
  >
    ${surface.navigable ? appHeader(tile) : chatHeader(tile)} ${body} ${tile.saveAsApp?.note}
  </div>`;
}

function launcher({ name, app, run, text, openApp }: Tile, body: unknown) {
  const tile = app?.manifest.tile;
  const open = (event: Event) => {
    const onNote = (event.target as Element).closest('.strip');
    if (!onNote) openApp();
  };
  const opens = !tile?.interactive && !run?.summary.failure;
  const opener = opens ? { label: text.openApp(name), open } : undefined;
  return launcherTile({ name, tile, opener }, body);
}

function fullScreen(tile: Tile, body: unknown) {
  const leave = () => (tile.element.fullScreen = false);
  return html`<dialog
    class="full-screen"
    part="full-screen"
    aria-label=${tile.name}
    ${modal(leave)}
  >
    <div class="header" part="header">
      <div class="title">${icon('spark')}${title(tile)}</div>
      ${permissionsButton(tile)} ${iconButton('shrink', tile.text.exitFullScreen, leave)}
    </div>
    ${body}
  </dialog>`;
}

/** The widget's box in the frame of its surface, or in the full screen. */
export function tileFrame(tile: Tile) {
  const { element, run, text, height } = tile;
  const saved = tile.surface.fillHeight === undefined ? tile.savedHeight : undefined;
  const lastHeight = run?.view?.contentHeight ?? saved;
  const body = tileBody(run, text, height, lastHeight);
  // The tile keeps its height meanwhile, so that the chat behind does not move.
  const gap = html`<div class="body" .style=${`--_height:${lastHeight ?? height}px`}></div>`;
  const inPlace = element.fullScreen ? gap : body;
  return html`
    ${tile.surface.launcher ? launcher(tile, inPlace) : withHeader(tile, inPlace)}
    ${element.fullScreen ? fullScreen(tile, body) : nothing}
  `;
}
