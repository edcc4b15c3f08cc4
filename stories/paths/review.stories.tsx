import preview from '../../.storybook/preview.ts';
import { path } from './scene/path.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import { ask } from './steps/actions.ts';
import { modelGets, modelGetsNothing, sees, tiles } from './steps/checks.ts';
import { askForPoll, isPresented, POLL_QUESTION, present } from './steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Review',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const reviewed = {
  onFa: 'It has no review, and reports success.',
  setup: () => ({ session: { review: true, target: 'web' as const } }),
};

const TRY_AGAIN =
  'Fix the source and call dynamic_message again. This attempt did not count towards the presentation cap.';

const NO_UI =
  'jsSource ran, but drew nothing and waits for nothing. Call jsr.view or jsr.render with a node, and check that the function which does so is called.';

const refused = (reason: string, next = TRY_AGAIN) =>
  modelGets(
    'failure',
    `Tool error (dynamic_message): The widget was not presented: ${reason}\n${next}`,
  );

/** The model tries a broken source, and then the poll. */
const refusedOnce = (jsSource: string, reason: string) => [
  ask('Start a lunch poll', [present({ jsSource }), present()]),
  refused(reason),
  isPresented(),
  sees(POLL_QUESTION),
  tiles(1),
];

const presentedWith = (...findings: string[]) =>
  modelGets(
    'result',
    [
      isPresented().quote,
      'A review found the following. The user sees the widget as it is:',
      ...findings.map((finding) => `- ${finding}`),
    ].join('\n'),
  );

export const NoUi = meta.story({
  tags: ['path:review-no-ui'],
  parameters: path({
    ...reviewed,
    shows: 'The review refuses a widget that draws nothing and waits for nothing.',
    steps: refusedOnce('const options = [];', NO_UI),
  }),
});

export const UnknownType = meta.story({
  tags: ['path:review-unknown-type'],
  parameters: path({
    ...reviewed,
    shows: 'The review refuses a tree with a node type that does not exist.',
    steps: refusedOnce(
      "jsr.render({ type: 'colum' });",
      'it draws what cannot be shown. At root: No node has the type "colum". Did you mean column?',
    ),
  }),
});

export const BindToValue = meta.story({
  tags: ['path:review-bind-to-value'],
  parameters: path({
    ...reviewed,
    shows: 'The review refuses a bind that was given a value in place of the name of a key.',
    steps: refusedOnce(
      "jsr.view({ cups: 1 }, (state) => [{ type: 'slider', bind: state.cups }]);",
      "jsSource failed to load: TypeError: bind takes the name of a key of the state, not its value. Write bind: 'name', or bind: ['done', id] for state.done[id].",
    ),
  }),
});

export const DialogStays = meta.story({
  tags: ['path:review-dialog-stays'],
  parameters: path({
    ...reviewed,
    shows: 'The review tells the model of a dialog that its action does not drop from the tree.',
    steps: [
      ask(
        'Start a lunch poll',
        present({
          jsSource: `jsr.view({}, (state) => [
  { type: 'button', text: 'Vote', onPressed: () => (state.asks = true) },
  state.asks && { type: 'dialog', actions: [{ label: 'Yes', onTap: () => (state.voted = true) }] },
]);`,
        }),
      ),
      presentedWith(
        'The action "Yes" closes its dialog but leaves it in the tree, so it cannot open again. Drop the dialog from the tree in the onTap of each action.',
      ),
      sees('Vote'),
    ],
  }),
});

export const TimerThrows = meta.story({
  tags: ['path:review-timer-throws'],
  parameters: path({
    ...reviewed,
    shows: 'The review refuses a widget that throws in its first second, and gives the line.',
    steps: refusedOnce(
      "jsr.render({ type: 'text', data: 'Soon' });\nsetTimeout(() => close(), 800);",
      "a timer failed at line 2, column <n>: ReferenceError: 'close' is not defined",
    ),
  }),
});

export const ControlThrows = meta.story({
  tags: ['path:review-control-throws'],
  parameters: path({
    ...reviewed,
    shows:
      'The review refuses a widget with a control that throws, and names the control. What it emitted first is not sent.',
    steps: [
      refusedOnce(
        "jsr.view({}, () => ({ type: 'button', text: 'Vote', onPressed() {\n  jsr.fa.emit('voted');\n  tally();\n} }));",
        `tapping the button "Vote" failed at line 3, column <n>: ReferenceError: 'tally' is not defined`,
      ),
      modelGetsNothing,
    ],
  }),
});

export const Findings = meta.story({
  tags: ['path:review-findings'],
  parameters: path({
    ...reviewed,
    shows: 'A widget with lesser faults is presented, and the model is told of them, worst first.',
    steps: [
      askForPoll({
        jsSource: `jsr.view({}, () => ({ type: 'column', children: [
  { type: 'button', text: 'Vote' },
  { type: 'text', data: 'Votes: ' + Number('none') },
] }));`,
      }),
      presentedWith(
        'The widget shows NaN, in "Votes: NaN". Convert with Number(), and allow for an empty or missing value.',
        'Nothing handles the button "Vote". Give it onPressed: an action id for jsr.onEvent, or a function in jsr.view.',
      ),
      sees('Votes: NaN'),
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

export const Waiting = meta.story({
  tags: ['path:review-waiting'],
  parameters: path({
    ...reviewed,
    shows: 'A widget that draws only once a call has answered is presented, with no finding.',
    steps: [
      askForPoll({
        jsSource:
          "jsr.fa.call('calendar.events', {}).catch(() => jsr.render({ type: 'text', data: 'No calendar' }));",
      }),
      isPresented(),
      sees('No calendar'),
    ],
  }),
});

export const RefusedThrice = meta.story({
  tags: ['path:review-refused-thrice'],
  parameters: path({
    ...reviewed,
    shows:
      'The third widget that the review refuses in a run tells the model to answer in plain text.',
    limits: ['refusalsPerRun'],
    steps: [
      ask(
        'Start a lunch poll',
        ['a', 'b', 'c'].map((name) => present({ jsSource: `let ${name};` })),
      ),
      refused(NO_UI),
      refused(NO_UI),
      refused(NO_UI, 'That makes 3 refused in this turn. Do not try again; answer in plain text.'),
      tiles(0),
    ],
  }),
});

export const ReviewControlsCapped = meta.story({
  tags: ['path:review-controls-capped'],
  parameters: path({
    ...reviewed,
    shows: 'The review works at most 40 controls, so a widget whose 41st throws is presented.',
    steps: [
      askForPoll({
        jsSource: `const seats = Array.from({ length: 41 }, (_, index) => 'Seat ' + (index + 1));
jsr.onEvent((action, { seat }) => {
  if (seat === 'Seat 41') throw new Error('no such seat');
  jsr.storage.set('seat', seat);
});
jsr.render({ type: 'wrap', children: seats.map((seat) => ({ type: 'button', text: seat, onPressed: 'pick', payload: { seat } })) });`,
      }),
      isPresented(),
      sees('Seat 41'),
    ],
  }),
});
