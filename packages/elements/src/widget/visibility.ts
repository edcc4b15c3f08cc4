import { hasLayout } from '@fa-widget/renderer/simulated-dom';

/** How far outside the view a widget counts as seen, so that it is ready when it scrolls in. */
const MARGIN_PX = 300;

type Listener = (visible: boolean) => void;

const listeners = new Map<Element, Listener>();
const unchecked = new Set<Element>();
let observer: IntersectionObserver | undefined;

/** Tells `listener` whenever `element` comes near the view or leaves it, until `signal` aborts. */
export function watchVisibility(element: Element, listener: Listener, signal: AbortSignal): void {
  if (!hasLayout()) return queueMicrotask(() => signal.aborted || listener(true));
  const margin = `${MARGIN_PX}px`;
  observer ??= new IntersectionObserver(tellListeners, {
    rootMargin: margin,
    scrollMargin: margin,
  });
  listeners.set(element, listener);
  observer.observe(element);
  if (unchecked.size === 0) queueMicrotask(checkNewcomers);
  unchecked.add(element);

  signal.addEventListener('abort', () => {
    listeners.delete(element);
    unchecked.delete(element);
    observer?.unobserve(element);
  });
}

// Declared out here, as a closure in `watchVisibility` would keep its first element for good.
function tellListeners(entries: IntersectionObserverEntry[]) {
  for (const { target, isIntersecting } of entries) listeners.get(target)?.(isIntersecting);
}

// The observer first speaks after the next frame. One layout for all new elements saves that frame.
function checkNewcomers() {
  const inView = [...unchecked].filter((element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && bottom >= 0 && top <= innerHeight && right >= 0 && left <= innerWidth;
  });
  unchecked.clear();
  for (const element of inView) listeners.get(element)?.(true);
}
