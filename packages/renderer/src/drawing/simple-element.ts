import type { Box } from '@fa-widget/tree';
import { html } from 'lit';
import { clearPart, insertPart, setChildPartValue } from 'lit/directive-helpers.js';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import { Framer } from './frame.ts';
import { identities, type Identity } from './identities.ts';
import { runView } from './run-view.ts';
import { Sections, UNCUT, type ListStyle } from './sections.ts';
import { Simple } from './simple.ts';
import { cancelDrawing, drawLater, isSliceFull, spend } from './slices.ts';
import type { Stage } from './stage.ts';

/** The DOM of a `Simple`, for as long as its node keeps its type. */
class SimpleElement extends Framer {
  #shown?: Simple;
  #children?: Siblings;

  constructor({ extras: { press, dir } }: Simple) {
    super(document.createElement(press ? 'button' : 'div'));
    if (press) this.element.addEventListener('click', this);
    if (dir) this.element.dir = dir;
  }

  handleEvent() {
    this.#shown?.extras.press?.();
  }

  /** `owner` is the nearest part of a template above, which the templates below then belong to. */
  show(next: Simple, stage: Stage, owner: ChildPart) {
    const { element } = this;
    const { content, extras } = next;
    const before = this.#shown;
    this.#shown = next;
    this.frame(next.box, next.classes, next.style);
    if (extras.disabled || before?.extras.disabled)
      element.toggleAttribute('disabled', !!extras.disabled);
    if (extras.focusable) element.tabIndex = 0;
    else if (before?.extras.focusable) element.removeAttribute('tabindex');

    if (typeof content !== 'string') {
      (this.#children ??= new Siblings(element, owner)).show(content, stage, extras.list);
    } else if (!before) element.append(content);
    else if (content !== before.content) (element.firstChild as Text).data = content;
  }

  /** Tells the views below that they are gone. */
  release() {
    this.#children?.release();
  }
}

type Drawn = SimpleElement | ChildPart;

interface Sibling {
  identity: Identity;
  /** Its place in the last render, or -1. */
  index: number;
  /** What it was last drawn from, which is out of date while it waits for a later slice. */
  box: Box | undefined;
  stage?: Stage;
  drawn: Drawn | undefined;
}

function nodesOf(drawn: Drawn): ChildNode[] {
  if (drawn instanceof SimpleElement) return [drawn.element];
  const nodes = [drawn.startNode as ChildNode];
  while (nodes.at(-1) !== drawn.endNode) nodes.push(nodes.at(-1)!.nextSibling!);
  return nodes;
}

const endOf = (drawn: Drawn) => (drawn instanceof SimpleElement ? drawn.element : drawn.endNode!);

function release(drawn: Drawn | undefined) {
  if (drawn instanceof SimpleElement) drawn.release();
  else if (drawn) clearPart(drawn);
}

function remove(drawn: Drawn | undefined) {
  release(drawn);
  if (drawn) for (const node of nodesOf(drawn)) node.remove();
}

/** The children of a `SimpleElement`. Each keeps its DOM for as long as it keeps its identity. */
class Siblings {
  #siblings: Sibling[] = [];
  #sections?: Sections;
  #stage?: Stage;
  #boxes: Box[] = [];
  #list: ListStyle = UNCUT;
  /** The first that waits for a later slice. */
  #next = 0;
  readonly #element: HTMLElement;
  readonly #owner: ChildPart;

  constructor(element: HTMLElement, owner: ChildPart) {
    this.#element = element;
    this.#owner = owner;
  }

  show(boxes: Box[], stage: Stage, list = UNCUT) {
    if (boxes.length > list.length) this.#sections ??= new Sections(this.#element);
    const isReordered = this.#match(identities(boxes)) || list.length !== this.#list.length;
    const siblings = this.#siblings;
    this.#stage = stage;
    this.#boxes = boxes;
    this.#list = list;
    this.#next = boxes.length;

    let parent = this.#element;
    let previous: Drawn | undefined;
    let lastStayed = -1;
    for (let index = 0; index < boxes.length; index++) {
      const sibling = siblings[index]!;
      const box = boxes[index]!;
      if (index > 0 && index % list.length === 0) {
        parent = this.#sections!.holding(index, list);
        previous = undefined;
      }

      if (isReordered && sibling.drawn) {
        // Of two that changed order, the one that jumped ahead moves, and not all that it passed.
        const was = sibling.index;
        const next = siblings[index + 1]?.index ?? -1;
        const isInOrder = was > lastStayed && !(lastStayed < next && next < was);
        if (isInOrder && endOf(sibling.drawn).parentNode === parent) lastStayed = was;
        else place(sibling.drawn, parent, previous);
      }
      if (box !== sibling.box || stage !== sibling.stage) {
        // An only child is drawn at once, so that a wrapper is never seen empty.
        if (boxes.length > 1 && isSliceFull()) this.#next = Math.min(this.#next, index);
        else this.#draw(sibling, box, parent, previous);
      }
      sibling.index = index;
      previous = sibling.drawn ?? previous;
    }
    this.#sections?.update(boxes, list);
    if (this.#next < boxes.length) drawLater(this);
  }

  drawMore() {
    const stage = this.#stage!;
    // A template that holds these has dropped them.
    if (stage.host.isConnected && !this.#element.isConnected) return;
    for (; this.#next < this.#boxes.length; this.#next++) {
      if (isSliceFull()) return drawLater(this);
      const index = this.#next;
      const sibling = this.#siblings[index]!;
      const box = this.#boxes[index]!;
      if (box === sibling.box && stage === sibling.stage) continue;
      const parent = this.#sections?.holding(index, this.#list) ?? this.#element;
      const previous = index % this.#list.length ? this.#siblings[index - 1]!.drawn : undefined;
      this.#draw(sibling, box, parent, previous);
    }
  }

  release() {
    cancelDrawing(this);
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
    const { cell, skipsFrom } = this.#list;
    // All of such a list is laid out, and again after each slice.
    if (this.#sections && skipsFrom === Infinity) spend(2);
    const drawing = cell ? new Simple(undefined, cell, '', [box]) : runView(box, this.#stage!);
    const isSimple = drawing instanceof Simple;
    const kept = sibling.drawn;
    const isNew =
      !kept || sibling.box?.type !== box.type || isSimple !== kept instanceof SimpleElement;
    if (isNew) remove(kept);
    const drawn = isNew ? (isSimple ? new SimpleElement(drawing) : insertPart(this.#owner)) : kept;
    sibling.drawn = drawn;
    sibling.box = box;
    sibling.stage = this.#stage;
    // Filled first and placed then, since each insertion into the document has its price.
    if (drawn instanceof SimpleElement) drawn.show(drawing as Simple, this.#stage!, this.#owner);
    if (isNew) place(drawn, parent, previous);
    if (!(drawn instanceof SimpleElement)) setChildPartValue(drawn, drawing);
  }
}

function place(drawn: Drawn, parent: HTMLElement, previous: Drawn | undefined) {
  const next = previous ? endOf(previous).nextSibling : parent.firstChild;
  const nodes = nodesOf(drawn);
  if (nodes[0] !== next) for (const node of nodes) parent.insertBefore(node, next);
}

const inPart = directive(
  class extends Directive {
    #drawn?: SimpleElement;

    render(...args: [simple: Simple, stage: Stage]): unknown;
    render() {
      return this.#drawn?.element;
    }

    override update(part: ChildPart, [simple, stage]: [Simple, Stage]) {
      (this.#drawn ??= new SimpleElement(simple)).show(simple, stage, part);
      return this.render(simple, stage);
    }
  },
);

/** What a view returned, for a template. Lit tells the views below when this one of its own goes. */
export const forTemplate = (drawing: unknown, stage: Stage) =>
  drawing instanceof Simple ? html`${inPart(drawing, stage)}` : drawing;
