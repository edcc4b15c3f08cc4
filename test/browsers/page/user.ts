import { nextFrame, stillAnimations, until } from './find.ts';
import { askFor } from './turns.ts';

export const press = (...keys: string[]) => askFor({ press: keys });

/** `across` is how far from the left edge, as a share of the width. */
export async function click(target: Element, across = 0.5) {
  await document.fonts.ready;
  stillAnimations();
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  await nextFrame();
  const { x, y, width, height } = target.getBoundingClientRect();
  // A driver may answer before the page has had the events.
  let released = false;
  addEventListener('pointerup', () => (released = true), { capture: true, once: true });
  await askFor({ click: [Math.round(x + width * across), Math.round(y + height / 2)] });
  await until('the click', () => released);
  await nextFrame();
}

/** A slider's track is shorter than its box by the width of the thumb. */
const THUMB_PX = 48;

/** A click is exact only to a pixel, so this suits a widget that rounds the value. */
async function slide(slider: HTMLInputElement, value: number) {
  const { min, max, offsetWidth: width } = slider;
  const share = (value - min) / (max - min);
  await click(slider, (THUMB_PX / 2 + share * (width - THUMB_PX)) / width);
  await until(`the slider to stand at ${value}`, () => slider.valueAsNumber === value);
}

export async function fill(field: HTMLInputElement | HTMLTextAreaElement, value: string) {
  if (field.type === 'range') return slide(field, Number(value));
  await click(field);
  await press(...(field.value ? ['Control+a', 'Backspace'] : []), ...value);
  await until(`the field to hold "${value}"`, () => field.value === value);
}

/** The hands of a scenario: the browser's own mouse and keyboard. */
export const realUser = {
  click: (target) => click(target),
  fill,
  // An open list is a window of its own, where a driver cannot click. Typing chooses without it.
  async select(list: HTMLSelectElement, index: number) {
    list.focus();
    await press(...list.options[index].text);
    await until('the option to be chosen', () => list.selectedIndex === index);
  },
  key: (_, { browserKey }, down) => (down ? press(browserKey) : undefined),
};
