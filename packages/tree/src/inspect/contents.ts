import type { Box } from '../layout/box.ts';
import { shownText } from '../nodes/graphics/text.ts';
import type { BoxOf } from '../nodes/box-of.ts';
import type { Control } from './control.ts';
import { neighbourLabels } from './neighbour-labels.ts';

/** A box and all below it, in document order. */
export function boxesOf(root: Box, into: Box[] = []): Box[] {
  into.push(root);
  for (const child of root.children) boxesOf(child, into);
  return into;
}

/** The strings that a tree shows, in reading order, with the labels of its controls. */
export function visibleTexts({ declaration, props, detail, children }: Box): string[] {
  const own = declaration.texts?.(props, detail) ?? [];
  const cuts = [0, declaration.textsBeforeChild?.(props, detail) ?? own.length].flat();
  const ownBefore = (index: number) => own.slice(cuts[index] ?? own.length, cuts[index + 1]);
  return children
    .flatMap((child, index) => [...ownBefore(index), ...visibleTexts(child)])
    .concat(own.slice(cuts[children.length] ?? own.length))
    .filter((text): text is string => Boolean(text));
}

/** What a node's own text looks like where that is not how it is written, as in capitals. */
function restyledText(box: Box) {
  if (box.type !== 'text') return [];
  const { props } = box as BoxOf<'text'>;
  const shown = shownText(props);
  return shown === props.data ? [] : [shown];
}

/** The texts of a tree that `textTransform` changes, as the user sees them. */
export const restyledTexts = (root: Box) => boxesOf(root).flatMap(restyledText);

/** All that a user might call a node by: its texts as written and as shown, its icon, its label. */
export const wordsOn = (box: Box) =>
  [
    ...(box.declaration.texts?.(box.props, box.detail) ?? []),
    ...restyledText(box),
    box.type === 'icon' ? (box as BoxOf<'icon'>).props.name : undefined,
    box.common.semanticsLabel,
  ].filter((word): word is string => Boolean(word));

export type PlacedControl = Control & {
  box: Box;
  /** Its name or, lacking one, the text beside it or each inside it that no nearer control claims. */
  names: string[];
};

/** Every control of a tree that pointers can reach, in document order. */
export function controlsOf(root: Box): PlacedControl[] {
  const found: PlacedControl[] = [];
  const neighbours = neighbourLabels(root);
  const icons = new Set<unknown>();
  const visit = (box: Box, enclosing: string[]) => {
    if (box.common.ignorePointer) return;
    const controls = box.declaration.controls?.(box.props, box.detail) ?? [];
    const inside = controls.length ? [] : enclosing;
    for (const control of controls) {
      const name = control.name || neighbours.get(box);
      const others = ('otherNames' in control && control.otherNames) || [];
      const own = controls.length > 1 ? [] : [box.common.semanticsLabel, box.props.hint];
      const names = [name, ...others, ...own].filter((word) => word && typeof word === 'string');
      found.push({ ...control, box, names: name ? [...new Set(names as string[])] : inside });
    }
    for (const word of wordsOn(box)) inside.push(word);
    for (const child of box.children) visit(child, inside);
    // A control is best known by its words, so its icons come last.
    if (controls.length) inside.sort((a, b) => Number(icons.has(a)) - Number(icons.has(b)));
    if (box.type === 'icon') icons.add(box.props.name);
  };
  visit(root, []);
  return found;
}

const OVERLAYS = ['dialog', 'bottomSheet', 'datePicker', 'timePicker'];

/** A dialog's "Delete" covers the page's. */
export function inFront<Placed extends PlacedControl>(root: Box, controls: Placed[]): Placed[] {
  const overlay = boxesOf(root).findLast(({ type }) => OVERLAYS.includes(type));
  const front = new Set(overlay && boxesOf(overlay));
  const covering = controls.filter(({ box }) => front.has(box));
  return covering.length > 0 ? covering : controls;
}
