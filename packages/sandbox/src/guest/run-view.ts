import type { Jsr } from '../api/jsr.ts';
import { report } from './errors.ts';
import { handOverEvents } from './events.ts';
import { hasDrawnRandom } from './random.ts';
import { handOverRendering, loadFailed, render, rendering } from './render.ts';
import { storage, storedValues } from './storage.ts';
import { FIRST_SIZE } from './view/first-size.ts';
import { View, type ViewHost } from './view/view.ts';
import { assumeSize } from './viewport.ts';
import { ask, begun } from './worker.ts';

let sourceIsWaiting = false;
let isOnWeb = false;

export const viewOnWeb = () => void (isOnWeb = true);

const host: ViewHost = {
  restoresChoices: () => isOnWeb,
  stored: storedValues,
  usedChance: () => hasDrawnRandom() || ask('hasReadClock'),
  store: (key, value) => void storage.set(key, value),
  render(tree) {
    render(tree);
    return ask('treeNumber');
  },
  exportState: rendering.exportState,
  begun,
  fail(place, thrown) {
    // The view reads a constant that the source has yet to reach. It is drawn when the wait ends.
    if (sourceIsWaiting && place !== 'handler' && isTooEarly(thrown)) return;
    if (place === 'first draw') loadFailed(thrown);
    else report(place === 'handler' ? 'handler-throws' : 'callback-throws', thrown);
  },
  noHandler: () => ask('diagnostic', 'view-action-id'),
};

const isTooEarly = (thrown: unknown) =>
  thrown instanceof ReferenceError && thrown.message.endsWith('is not initialized');

let running: View | undefined;
let idle = false;

export const view: Jsr<unknown>['view'] = (defaults, draw) => {
  if (running) {
    throw new TypeError(
      'jsr.view was called twice. Call it once, and keep the screen that is on show in the state.',
    );
  }
  assumeSize(FIRST_SIZE);
  const made = new View(host, defaults, draw);
  handOverEvents(made);
  handOverRendering(made);
  running = made;
  ask('diagnostic', 'view');
  ask('watchTurns');
  return made.state as never;
};

/** Follows a source that may have a top-level `await` to its end. */
export function awaitSource(script: Promise<unknown>): void {
  sourceIsWaiting = true;
  const end = () => void (sourceIsWaiting = false);
  script.then(end, (thrown) => (end(), loadFailed(thrown)));
}

/** Tells the view whether the host's news can change what it draws. */
export function noteHostChange(matters: boolean): void {
  if (matters) running?.redraw();
  else idle = running !== undefined;
}

export function turnEnded(): void {
  running?.finishTurn(idle);
  idle = false;
}
