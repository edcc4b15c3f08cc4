// A simulated DOM, such as jsdom in a user's unit tests, has no layout and none of what depends on
// it. These are the browser's own features, and there do the least that lets an element work.

type MediaQuery = Pick<MediaQueryList, 'matches' | 'addEventListener' | 'removeEventListener'>;
type SizeObserver = Pick<ResizeObserver, 'observe' | 'unobserve' | 'disconnect'>;

const ignore = () => {};

export const mediaQuery = (query: string): MediaQuery =>
  globalThis.matchMedia?.(query) ?? {
    matches: false,
    addEventListener: ignore,
    removeEventListener: ignore,
  };

export const prefersReducedMotion = () => mediaQuery('(prefers-reduced-motion: reduce)').matches;

export const sizeObserver = (resized: ResizeObserverCallback): SizeObserver =>
  globalThis.ResizeObserver
    ? new ResizeObserver(resized)
    : { observe: ignore, unobserve: ignore, disconnect: ignore };

export const isVisible = (element: Element, options: CheckVisibilityOptions) =>
  element.checkVisibility?.(options) ?? true;

/** Whether elements have sizes and places. Users often stub the observers, but not this. */
export const hasLayout = () => 'checkVisibility' in document.documentElement;

export function showModal(dialog: HTMLDialogElement) {
  if (dialog.showModal) dialog.showModal();
  else dialog.open = true;
}

export function closeDialog(dialog: HTMLDialogElement | null | undefined) {
  if (dialog?.close) dialog.close();
  else dialog?.removeAttribute('open');
}
