import { keyOf, type Handler, type Handlers } from './name-handlers.ts';

const MOST_TREES = 64;
/** Handlers keep alive all that they refer to. The last two trees are kept whatever their size. */
const MOST_HANDLERS = 10_000;

interface Drawn {
  /** Its number among the trees that the host was sent. */
  number: number;
  handlers: Handlers;
  /** It answers an edit in a text field. */
  typed: boolean;
}

/** The handlers of the last few trees, any of which may still be on the user's screen. */
export class RecentTrees {
  /** Newest first. */
  readonly #trees: Drawn[] = [];

  add(drawn: Drawn): void {
    const trees = this.#trees;
    trees.unshift(drawn);
    let handlers = trees.reduce((sum, tree) => sum + tree.handlers.size, 0);
    while (trees.length > MOST_TREES || (trees.length > 2 && handlers > MOST_HANDLERS)) {
      handlers -= trees.pop()!.handlers.size;
    }
  }

  /** @param seen The number of the tree that the user acted on, if the host knows it. */
  find(actionId: string, seen = Infinity): Handler | undefined {
    const key = keyOf(actionId);
    const holders = this.#trees.filter(({ handlers }) => handlers.has(key));
    // What the user has typed is on their screen before the tree that answers it.
    const tree = holders.find(({ number, typed }) => typed || number <= seen) ?? holders.pop();
    return tree?.handlers.get(key);
  }
}
