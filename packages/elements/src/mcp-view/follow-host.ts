import {
  type App,
  applyDocumentTheme,
  applyHostStyleVariables,
} from '@modelcontextprotocol/ext-apps';
import type { FaWidget } from '../widget/widget.ts';
import { viewStyles } from './view.styles.ts';

/** The tile's header and borders. */
const CHROME_PX = 48;

/** Keeps the tile in step with the host's look, size and display mode. Returns the first step. */
export function followHost(app: App, tile: FaWidget): () => void {
  const root = document.documentElement;
  document.adoptedStyleSheets = [viewStyles.styleSheet!];
  let isFull = false;

  function apply(): void {
    const context = app.getHostContext() ?? {};
    const { theme, locale, styles, displayMode, availableDisplayModes = [] } = context;
    tile.theme = theme ?? 'auto';
    if (theme) applyDocumentTheme(theme);
    if (styles?.variables) applyHostStyleVariables(styles.variables);
    if (locale) root.lang = tile.locale = locale;

    const room: { height?: number; maxHeight?: number } = context.containerDimensions ?? {};
    const most = room.height ?? room.maxHeight;
    root.style.setProperty('--fa-ui-tile-max-height', most ? `${most - CHROME_PX}px` : '');
    root.style.setProperty('--room', most ? `${most}px` : '');
    root.toggleAttribute('data-can-fill', availableDisplayModes.includes('fullscreen'));
    tile.fullScreen = isFull = displayMode === 'fullscreen';
  }

  async function askForMode(): Promise<void> {
    if (!!tile.fullScreen === isFull) return;
    const wanted = tile.fullScreen ? 'fullscreen' : 'inline';
    const granted = await app.requestDisplayMode({ mode: wanted }).catch(() => undefined);
    if (granted) isFull = granted.mode === 'fullscreen';
    tile.fullScreen = isFull;
  }

  app.addEventListener('hostcontextchanged', apply);
  new MutationObserver(() => void askForMode()).observe(tile, { attributeFilter: ['full-screen'] });
  // A sheet lies over the page, and so does not make the frame grow to hold it.
  new MutationObserver(() =>
    root.toggleAttribute('data-has-sheet', !!tile.shadowRoot!.querySelector('[part=dialog]')),
  ).observe(tile.shadowRoot!, { childList: true, subtree: true });
  return apply;
}
