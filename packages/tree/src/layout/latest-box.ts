import type { Box } from './box.ts';

/** A constructor that returns its argument has its subclass put private fields on that object. */
class Adopting {
  constructor(target: object) {
    return target;
  }
}

/**
 * The last outcome for each node, kept on the node where nothing else sees it. A WeakMap would do
 * the same, but at this size it costs as much as the pass itself, and slows every collection.
 */
export class LatestBox extends Adopting {
  #box: Box | undefined;

  static of(written: object): Box | undefined {
    return #box in written ? written.#box : undefined;
  }

  static keep(box: Box): void {
    const { written } = box;
    (#box in written ? written : new LatestBox(written)).#box = box;
  }
}
