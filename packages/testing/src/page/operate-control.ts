import { type Box, boxesOf, controlsOf, isEnabled, wordsOn } from '@fa-widget/tree';
import { type Operation, StepError } from '../driver/find-control.ts';
import { hasText } from '../driver/same-text.ts';
import { reveal } from './reveal.ts';
import { clickPart, nodeOf, overlayOf, type DrawnTree } from './drawn-tree.ts';

/** Where a node with several controls draws them, in their order. */
const PARTS: Record<string, string> = {
  appBar: ':scope > button',
  banner: 'button',
  map: '.map-marker',
  navigationBar: '[role=tab]',
  navigationRail: '[role=tab]',
  segmentedButton: 'button',
  tabBar: '[role=tab]',
};

const OVERLAY_PARTS: Record<string, string> = {
  datePicker: '.dialog-actions > button',
  dialog: '.dialog-actions > button',
  popupMenu: '[role=menuitem]',
  snackBar: 'button',
  timePicker: '.dialog-actions > button',
};

/** Does to the drawn control what the operation says. */
export async function operateControl(drawn: DrawnTree, operation: Operation): Promise<unknown> {
  const { control, label, value, actions } = operation;
  const { box } = control;
  const { user } = drawn;
  if (!isEnabled(box.props)) return;
  await reveal(drawn, box);
  const node = nodeOf(drawn, box);

  if (control.kind === 'event') {
    const { tag, events } = box.declaration.component!;
    const element = node.firstElementChild?.shadowRoot?.querySelector(tag);
    if (!element) throw new StepError(`The ${box.type} at ${box.path} could not be drawn.`);
    return element.dispatchEvent(
      new CustomEvent(events![control.name]!, { detail: operation.detail }),
    );
  }

  if (value !== undefined) {
    if (actions.length === 0 && control.kind === 'value') return;
    const chosen = String(control.kind === 'value' ? (actions[0]!.payload.value as string) : value);
    if (box.type in OVERLAY_PARTS) return fillPicker(drawn, box, chosen);
    return user.fill((node.querySelector('input, textarea') ?? node) as HTMLInputElement, chosen);
  }

  const siblings = box.declaration.controls!(box.props, box.detail).filter(
    ({ kind }) => kind !== 'value',
  );
  const index = siblings.findIndex(
    (sibling) =>
      'actions' in sibling && sibling.name === control.name && sameJson(sibling.actions, actions),
  );
  const clickAmong = (within: Element, selector: string) => {
    // An app bar's first button may be the drawer's, which is no control of its own.
    const extra =
      box.type === 'appBar' ? within.querySelectorAll(selector).length - siblings.length : 0;
    return clickPart(drawn, within, selector, index + extra);
  };
  if (box.type === 'table') {
    const row = actions[0]?.payload.index as number | undefined;
    if (row === undefined) return clickAmong(node, '.table-sort');
    node.dispatchEvent(new CustomEvent('show-row', { detail: row }));
    return clickPart(drawn, node, `[data-row="${row}"] > :not(.table-holds)`);
  }
  if ('url' in control) {
    const link = [...node.querySelectorAll('a')].find(
      ({ textContent }) => textContent === control.name,
    );
    if (!link) throw new StepError('The link is not on show.');
    return user.click(link);
  }
  if (box.type === 'dropdown') return user.select(node.querySelector('select')!, index);
  if (box.type === 'popupMenu') await user.click(node);
  if (box.type in OVERLAY_PARTS) return clickAmong(overlayOf(drawn, box), OVERLAY_PARTS[box.type]!);
  if (box.type in PARTS) return clickAmong(node, PARTS[box.type]!);
  if (box.type === 'chart') return user.click(node.querySelector('.chart-plot') ?? node);
  if (box.type === 'listTile') return clickPart(drawn, node, ':scope > .tile-texts');
  if (control.kind !== 'tap') return clickPart(drawn, node, 'input');
  const text = nodeOf(drawn, textInside(box, label) ?? box);
  return user.click(isOnTop(text) ? text : node);
}

/** Another part of the same area may lie over its text, as in a stack. */
function isOnTop(element: HTMLElement): boolean {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const root = element.getRootNode() as ShadowRoot;
  return element.contains(root.elementFromPoint(x + width / 2, y + height / 2));
}

const sameJson = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The middle of a large area may belong to a button in it, so the click goes to the text. */
function textInside(area: Box, label = ''): Box | undefined {
  const inner = controlsOf(area).filter(({ box }) => box !== area);
  const claimed = new Set(inner.flatMap(({ box }) => boxesOf(box)));
  return boxesOf(area).find(
    (box) => !claimed.has(box) && !box.common.ignorePointer && hasText(wordsOn(box), label),
  );
}

/** Switches a picker to typing, enters the date or the time, and confirms. */
async function fillPicker(drawn: DrawnTree, box: Box, value: string): Promise<void> {
  const picker = overlayOf(drawn, box);
  await clickPart(drawn, picker, '.date-headline > button, .picker > .icon-button');
  const [first, second] = picker.querySelectorAll('input');
  if (second) {
    const [hour = 0, minute = 0] = value.split(':').map(Number);
    const hasPeriods = picker.querySelector('.time-periods') !== null;
    await drawn.user.fill(first!, String(hasPeriods ? hour % 12 || 12 : hour));
    await drawn.user.fill(second, String(minute));
    if (hasPeriods) await clickPart(drawn, picker, '.time-periods > button', Math.floor(hour / 12));
  } else await drawn.user.fill(first!, value);
  await clickPart(drawn, picker, '.dialog-actions > button', 1);
}
