import preview from '../../../.storybook/preview.ts';
import { REVIEW_LIMITS } from '../scene/limits.ts';
import { path } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { takeTimer } from '../scene/stubs.ts';
import { ask, press } from '../steps/actions.ts';
import { tiles } from '../steps/checks.ts';
import { presentedWith, refused, reviewed } from '../steps/review.ts';
import {
  askForPoll,
  atLine,
  errorStrip,
  isPresented,
  modelIsTold,
  present,
} from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Review/Bounds',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

/** Without its deadline, a review can stop only at the bound that the story is about. */
const neverLate = (scene: Scene) => takeTimer(scene, REVIEW_LIMITS.totalMs, () => {});

const outOfTime = (scene: Scene) =>
  takeTimer(scene, REVIEW_LIMITS.totalMs, (expire) =>
    queueMicrotask(() => {
      takeTimer(scene, REVIEW_LIMITS.lastTurnMs, (stop) => queueMicrotask(stop));
      expire();
    }),
  );

const askForSeats = (jsSource: string, setClock = neverLate) =>
  ask('Show the seats', (scene) => {
    setClock(scene);
    return present({ title: 'Seats', jsSource, heightHint: 260 });
  });

/** A button for each seat. The last one throws, and each other one runs `onPick`. */
const seats = (count: number, onPick: string) => `jsr.onEvent((action, { seat }) => {
  if (seat === ${count}) throw new Error('no such seat');
  ${onPick}
});
const button = (_, index) => ({ type: 'button', text: 'Seat ' + (index + 1), onPressed: 'pick', payload: { seat: index + 1 } });
jsr.render({ type: 'wrap', children: Array.from({ length: ${count} }, button) });`;

const faultSlipsThrough = (seat: number) => [
  isPresented('Seats'),
  press(`Seat ${seat}`),
  errorStrip('handler-throws', atLine(2, 'Error: no such seat')),
  modelIsTold('callback', atLine(2, 'Error: no such seat'), '<stack>'),
];

export const ReviewControlsCapped = meta.story({
  tags: ['path:review-controls-capped'],
  parameters: path({
    ...reviewed,
    shows: 'The review works at most 40 controls, so a widget whose 41st throws is presented.',
    limits: ['review.controls'],
    steps: [askForSeats(seats(41, "jsr.storage.set('seat', seat);")), faultSlipsThrough(41)],
  }),
});

export const ReviewCopiesCapped = meta.story({
  tags: ['path:review-copies-capped'],
  parameters: path({
    ...reviewed,
    shows:
      'The review starts at most 12 copies. If each button leaves the screen, a 13th that throws is not found.',
    limits: ['review.copies'],
    steps: [
      askForSeats(seats(13, "jsr.render({ type: 'text', data: 'Booked' });")),
      faultSlipsThrough(13),
    ],
  }),
});

export const ReviewOutOfTime = meta.story({
  tags: ['path:review-out-of-time'],
  parameters: path({
    ...reviewed,
    shows:
      'After 2.5 s, and 5 s more for a turn under way, the review stops and the widget is presented. Here both times pass at once.',
    limits: ['review.totalMs', 'review.lastTurnMs'],
    steps: [askForSeats(seats(1, ''), outOfTime), faultSlipsThrough(1)],
  }),
});

export const ReviewStalled = meta.story({
  tags: ['path:review-stalled'],
  parameters: path({
    ...reviewed,
    shows:
      "When the review's code has not been downloaded after 30 s, the widget is presented unreviewed. Here the time passes at once.",
    steps: [
      askForSeats(seats(1, ''), (scene) => takeTimer(scene, 30_000, (expire) => expire())),
      faultSlipsThrough(1),
    ],
  }),
});

const ANIMATED = `let frames = 0;
setInterval(() => {
  for (let work = 0; work < 20000; work++);
  frames++;
}, 100);
function draw() {
  const button = (_, index) => ({ type: 'button', text: 'Seat ' + (index + 1), onPressed: () => pick(index + 1) });
  return { type: 'wrap', children: [{ type: 'text', data: 'Frame ' + frames }, ...Array.from({ length: 30 }, button)] };
}
function pick(seat) {
  if (seat === 30) setTimeout(() => book(), 500);
}
jsr.view({}, draw);`;

export const ReviewAnimationCapped = meta.story({
  tags: ['path:review-animation-capped'],
  parameters: path({
    ...reviewed,
    shows:
      'Once an animation has cost the review 40 ms, a second no longer passes after each control. A late fault is still found, but its control is not named.',
    limits: ['review.animationMs'],
    steps: [
      askForSeats(ANIMATED),
      refused(
        "a timer, after working the controls, failed at line 11, column <n>: ReferenceError: 'book' is not defined",
      ),
      tiles(0),
    ],
  }),
});

const MISPLACED = 'abcdefghijklmnopqrstuvwxyz'.split('').map((letter) => `onTap_${letter}`);

export const FindingsCapped = meta.story({
  tags: ['path:review-findings-capped'],
  parameters: path({
    ...reviewed,
    shows:
      'The findings of a review take at most 1,200 characters, and the last line counts the rest.',
    limits: ['review.findingsLength'],
    steps: [
      askForPoll({
        jsSource: `jsr.render({ type: 'text', data: 'Lunch?', ${MISPLACED.join(': 1, ')}: 1 });`,
      }),
      presentedWith(
        ...MISPLACED.slice(0, 18).map(
          (prop) => `There is no ${prop} on a text. Wrap the node in an inkWell.`,
        ),
        'And 8 more.',
      ),
    ],
  }),
});

export const ReviewCauseCut = meta.story({
  tags: ['path:review-cause-cut'],
  parameters: path({
    ...reviewed,
    shows: "A refusal by the review quotes at most 300 characters of the widget's error.",
    steps: [
      askForSeats(
        "jsr.view({}, () => ({ type: 'button', text: 'Book', onPressed() { throw new Error('x'.repeat(400)); } }));",
      ),
      refused(`tapping the button "Book" failed at line 1, column <n>: Error: ${'x'.repeat(293)}…`),
    ],
  }),
});

export const OwnReviewCut = meta.story({
  tags: ['path:own-review-cut'],
  parameters: path({
    ...reviewed,
    shows: "What an embedder's own review says is cut at 2,000 characters.",
    setup: () => ({ session: { trialBoot: () => Promise.resolve({ refusal: 'x'.repeat(2001) }) } }),
    steps: [askForPoll(), refused(`${'x'.repeat(2000)}…`)],
  }),
});
