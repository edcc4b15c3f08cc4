import type { KitSource } from './kit-loader.ts';

/** Registers a tag once, so that a second copy of the library on the page does not throw. */
export function define(tag: string, element: CustomElementConstructor, kitSource: KitSource): void {
  Object.assign(element, { kitSource });
  if (!customElements.get(tag)) customElements.define(tag, element);
}
