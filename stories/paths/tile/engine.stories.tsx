import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { stub, takeTimer } from '../scene/stubs.ts';
import { ask, host, press } from '../steps/actions.ts';
import { check, doesNotSee, modelGetsNothing, sees, widgetIs } from '../steps/checks.ts';
import { errorTile, isPresented, present, showLaps } from '../steps/tools.ts';
import type { Scene } from '../scene/scene.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/The engine',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const workers = new WeakMap<Scene, Worker>();

/** The worker is shared and may be older than the scene, so it is found by its next message. */
function watchWorker(scene: Scene) {
  stub(
    scene,
    Worker.prototype,
    'postMessage',
    (post) =>
      function (this: Worker, ...args: unknown[]) {
        workers.set(scene, this);
        Reflect.apply(post, this, args);
      },
  );
  return {};
}

export const WorkerDied = meta.story({
  tags: ['path:worker-died'],
  parameters: path({
    shows:
      "When the browser ends the engine's worker, a widget restarts from its storage. It is not blamed, and the tap is not lost.",
    setup: watchWorker,
    steps: [
      showLaps(),
      press('Add a lap'),
      sees('Laps: 1'),
      host('End the worker', (scene) => workers.get(scene)!.terminate()),
      press('Add a lap'),
      sees('Laps: 2'),
      doesNotSee('Widget error'),
      modelGetsNothing,
    ],
  }),
});

/** Ends the worker. The next one never gets ready, and the deadline for that waits for `release`. */
async function stallEngine(scene: Scene) {
  await Promise.all(scene.widgets.map((widget) => widget.settled()));
  const restore = stub(
    scene,
    globalThis,
    'Worker',
    () =>
      class {
        postMessage() {}
        terminate() {}
      },
  );
  takeTimer(scene, 60_000, (giveUp) => {
    void scene.hold().then(restore).then(giveUp);
    // The engine is shared, and the next story must not find it stalled.
    scene.onDispose(giveUp);
  });
  workers.get(scene)!.dispatchEvent(new ErrorEvent('error', { message: 'ended' }));
}

export const EngineStalled = meta.story({
  tags: ['path:engine-stalled'],
  parameters: path({
    shows:
      'When the engine has not loaded after 60 s, as when its download stalls, the tile says so. Retry loads it again.',
    setup: watchWorker,
    steps: [
      showLaps(),
      sees('Laps: 0'),
      host('End the engine, and stall its next load', stallEngine),
      check('The engine is being loaded', ({ notes }) => notes.length > 0, true),
      doesNotSee('Widget error'),
      host('Let 60 s pass', (scene) => scene.release()),
      errorTile(
        'boot-failed',
        'The widget engine could not be loaded: it took over 60 s. Check the connection and retry.',
      ),
      press('Retry'),
      press('Add a lap'),
      sees('Laps: 1'),
    ],
  }),
});

/** On a timer, it exports whether it has had an animation frame lately. */
const ANIMATION = `let frames = 0;
(function frame() {
  jsr.render({ type: 'center', child: { type: 'text', data: 'Frame ' + ++frames } });
  requestAnimationFrame(frame);
})();
let before = 0;
setInterval(() => { jsr.exportState({ getsFrames: frames > before }); before = frames; }, 500);`;

const getsFrames = (expected: boolean) =>
  check(
    `Its timer runs, and it gets ${expected ? '' : 'no '}animation frames`,
    ({ widgets }) => widgets.at(-1)?.state.exportedState,
    { getsFrames: expected },
  );

export const FramesWithheld = meta.story({
  tags: ['path:frames-withheld'],
  parameters: path({
    shows:
      'A widget that is hidden, here by collapsing its tile, gets no animation frames until it is shown. Its timers go on.',
    steps: [
      ask('Animate something', present({ title: 'Animation', jsSource: ANIMATION })),
      isPresented('Animation'),
      getsFrames(true),
      press('Animation'),
      getsFrames(false),
      widgetIs('Animation', 'running'),
      press('Animation'),
      getsFrames(true),
    ],
  }),
});
