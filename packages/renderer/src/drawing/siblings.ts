import type { Box } from '@fa-widget/tree';
import { clearPart, insertPart, setChildPartValue } from 'lit/directive-helpers.js';
import type { ChildPart } from 'lit/directive.js';
import { identities, runView, type Identity } from './draw.ts';
import { sectionOf, Sections, type ListStyle } from './sections.ts';
import { Simple, SimpleElement } from './simple.ts';
import type { Stage } from './stage.ts';

type Drawn = SimpleElement | ChildPart;

interface Sibling {
  identity: Identity;
  /** Its place in the last render, or -1. */
  index: number;
  box: Box | undefined;
  drawn: Drawn | undefined;
}

function nodesOf(drawn: Drawn): ChildNode[] {
  if (drawn instanceof SimpleElement) return [drawn.element];
  const nodes = [drawn.startNode as ChildNode];
  while (nodes.at(-1) !== drawn.endNode) nodes.push(nodes.at(-1)!.nextSibling!);
  return nodes;
}

function release(drawn: Drawn | undefined) {
  if (drawn instanceof SimpleElement) drawn.release();
  else if (drawn) clearPart(drawn);
}

function remove(drawn: Drawn | undefined) {
  release(drawn);
  if (drawn) for (const node of nodesOf(drawn)) node.remove();
}

/** The children of a `SimpleElement`. Each keeps its DOM for as long as it keeps its identity. */
export class Siblings {
  #siblings: Sibling[] = [];
  #sections?: Sections;
  #stage?: Stage;
  readonly #element: HTMLElement;
  readonly #owner: ChildPart;

  constructor(element: HTMLElement, owner: ChildPart) {
    this.#element = element;
    this.#owner = owner;
  }

  show(boxes: Box[], stage: Stage, list?: ListStyle) {
    if (list && sectionOf(boxes.length - 1) > 0) this.#sections ??= new Sections(this.#element);
    const isReordered = this.#match(identities(boxes));
    const isRestaged = stage !== this.#stage;
    const siblings = this.#siblings;
    this.#stage = stage;

    let parent = this.#element;
    let previous: Drawn | undefined;
    let lastStayed = -1;
    for (let index = 0; index < boxes.length; index++) {
      const sibling = siblings[index]!;
      const box = boxes[index]!;
      const section = this.#sections?.startingAt(index);
      if (section) [parent, previous] = [section, undefined];

      if (isReordered && sibling.drawn) {
        // Of two that changed order, the one that jumped ahead moves, and not all that it passed.
        const was = sibling.index;
        const next = siblings[index + 1]?.index ?? -1;
        const isInOrder = was > lastStayed && !(lastStayed < next && next < was);
        if (isInOrder && (!this.#sections || sectionOf(was) === sectionOf(index))) lastStayed = was;
        else place(sibling.drawn, parent, previous);
      }
      if (box !== sibling.box || isRestaged) this.#draw(sibling, box, parent, previous);
      sibling.index = index;
      previous = sibling.drawn;
    }
    this.#sections?.update(boxes, list!);
  }

  release() {
    for (const { drawn } of this.#siblings) release(drawn);
  }

  /** Gives each identity its sibling, and removes the rest. Returns whether any may have to move. */
  #match(wanted: Identity[]) {
    const before = this.#siblings;
    const isSame = ({ identity }: Sibling, index: number) => identity === wanted[index];
    if (before.length === wanted.length && before.every(isSame)) return false;

    const left = before.length > 0 ? new Map(before.map((old) => [old.identity, old])) : undefined;
    this.#siblings = wanted.map((identity) => {
      const old = left?.get(identity);
      left?.delete(identity);
      return old ?? { identity, index: -1, box: undefined, drawn: undefined };
    });
    left?.forEach(({ drawn }) => remove(drawn));
    return true;
  }

  #draw(sibling: Sibling, box: Box, parent: HTMLElement, previous: Drawn | undefined) {
    const drawing = runView(box, this.#stage!);
    const isSimple = drawing instanceof Simple;
    let { drawn } = sibling;
    if (!drawn || sibling.box?.type !== box.type || isSimple !== drawn instanceof SimpleElement) {
      remove(drawn);
      drawn = sibling.drawn = isSimple ? new SimpleElement(drawing) : insertPart(this.#owner);
      place(drawn, parent, previous);
    }
    sibling.box = box;
    if (drawn instanceof SimpleElement) drawn.show(drawing as Simple, this.#stage!, this.#owner);
    else setChildPartValue(drawn, drawing);
  }
}

function place(drawn: Drawn, parent: HTMLElement, previous: Drawn | undefined) {
  const end = previous instanceof SimpleElement ? previous.element : previous?.endNode;
  const next = end ? end.nextSibling : parent.firstChild;
  const nodes = nodesOf(drawn);
  if (nodes[0] !== next) for (const node of nodes) parent.insertBefore(node, next);
}
