import { waitForDrawing } from './pending-work.ts';

// A large tree is drawn over several tasks, so that the page keeps answering. Work is counted in
// units of one plain element, because the browser's layout, which no clock here sees, grows with it.

const MOST_UNITS = 4000;
const MOST_MS = 30;

/** So much is always drawn at once, however slow the machine. */
const LEAST_UNITS = 1000;

/** Laying out this many characters costs about as much as one more element. */
const CHARACTERS_PER_UNIT = 20;

/** What a view that is a template costs. */
export const TEMPLATE_UNITS = 6;

export const unitsOfText = (text: string) => Math.floor(text.length / CHARACTERS_PER_UNIT);

let slice: { units: number; nextLook: number; endsAt: number; isFull: boolean } | undefined;

/** Counts work towards the slice under way. The first work of a task begins one. */
export function spend(units: number) {
  if (!slice) {
    slice = { units: 0, nextLook: LEAST_UNITS, endsAt: performance.now() + MOST_MS, isFull: false };
    queueMicrotask(() => (slice = undefined));
  }
  slice.units += units;
  if (slice.units < slice.nextLook) return;
  slice.nextLook = slice.units + 100;
  slice.isFull ||= slice.units >= MOST_UNITS || performance.now() > slice.endsAt;
}

export const isSliceFull = () => slice?.isFull ?? false;

/** Something whose children are not all drawn yet. */
export interface Unfinished {
  drawMore(): void;
}

const unfinished = new Set<Unfinished>();
let isScheduled = false;

/** Timers would be slowed to one a second in a tab that is not in front. */
const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

async function drawRest() {
  while (unfinished.size > 0) {
    await nextTask();
    // Or the next frame would have to lay out all the slices since the last one.
    void document.documentElement.offsetHeight;
    await nextTask();
    const waiting = [...unfinished];
    unfinished.clear();
    for (const one of waiting) {
      if (isSliceFull()) unfinished.add(one);
      else one.drawMore();
    }
  }
}

export function drawLater(one: Unfinished) {
  unfinished.add(one);
  if (isScheduled) return;
  isScheduled = true;
  waitForDrawing(
    drawRest().finally(() => {
      isScheduled = false;
      for (const late of unfinished) drawLater(late);
    }),
  );
}

export const cancelDrawing = (one: Unfinished) => void unfinished.delete(one);
