import { sizeObserver } from '../../simulated-dom.ts';

/** Calls back before each paint in which an element has a new size other than none. */
export function watchSize(element: Element, resized: () => void) {
  const observer = sizeObserver(() => {
    if (element.clientWidth > 0 && element.clientHeight > 0) resized();
  });
  observer.observe(element);
  return () => observer.disconnect();
}
