import { z } from 'zod';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask } from '../steps/actions.ts';
import { modelGetsNothing, sees, tiles } from '../steps/checks.ts';
import { presentedWith, refused, reviewed } from '../steps/review.ts';
import {
  askForPoll,
  atLine,
  isPresented,
  modelIsTold,
  POLL_QUESTION,
  present,
  showPoll,
} from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Review/Refusals and findings',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const NO_UI =
  'jsSource ran, but drew nothing and waits for nothing. Call jsr.view or jsr.render with a node, and check that the function which does so is called.';

/** The model tries a broken source, and then the poll. */
const refusedOnce = (jsSource: string, reason: string) => [
  ask('Start a lunch poll', [present({ jsSource }), present()]),
  refused(reason),
  isPresented(),
  sees(POLL_QUESTION),
  tiles(1),
];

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

export const ReviewMayThrow = meta.story({
  tags: ['path:review-may-throw'],
  parameters: path({
    ...reviewed,
    shows:
      'A control that throws while a call is unanswered is only a finding of the review, since the answer might prevent it.',
    steps: [
      askForPoll({
        jsSource: `let menu;
jsr.fa.llm('A menu').then((text) => (menu = text), () => {});
jsr.view({}, () => ({ type: 'button', text: 'Count', onPressed: () => menu.length }));`,
      }),
      presentedWith(
        `Before llm had answered, tapping the button "Count" failed at line 3, column <n>: TypeError: cannot read property 'length' of undefined. Allow for the time in which the answer is not there yet.`,
      ),
      sees('Count'),
    ],
  }),
});

export const ReviewOpensWithError = meta.story({
  tags: ['path:review-opens-with-error'],
  parameters: path({
    ...reviewed,
    shows: 'A widget that opens with jsr.showError is presented, and the review tells the model.',
    steps: [
      askForPoll({ jsSource: "jsr.showError('No menu today');" }),
      presentedWith(
        'The widget opens with jsr.showError at line 1, column <n>: No menu today. Mend the cause, which is all that the user sees.',
      ),
      modelIsTold('showError', atLine(1, 'No menu today'), '<stack>'),
      sees('No menu today'),
    ],
  }),
});

export const ReviewWideOrDead = meta.story({
  tags: ['path:review-wide-or-dead'],
  parameters: path({
    ...reviewed,
    shows:
      'The review tells the model of a button whose action nothing answers, and of a width that no phone has.',
    steps: [
      askForPoll({
        jsSource: `jsr.onEvent(() => {});
jsr.render({ type: 'sizedBox', width: 400, child: { type: 'button', text: 'Vote', onPressed: 'cast' } });`,
      }),
      presentedWith(
        `Tapping the button "Vote" does nothing. Answer its action 'cast' in jsr.onEvent.`,
        'The width of a sizedBox is 400 px, and a tile on a phone has about 360. Leave the width out, share a row with expanded, or use a wrap.',
      ),
    ],
  }),
});

export const ReviewOwnService = meta.story({
  tags: ['path:review-own-service'],
  parameters: path({
    ...reviewed,
    shows: "The review tells the model of a wrong argument to an embedder's service.",
    setup() {
      const lookup = {
        description: 'Finds an order.',
        args: z.object({ id: z.string() }),
        call: () => null,
      };
      return {
        session: {
          ...reviewed.setup().session,
          extensions: { services: { 'orders.lookup': lookup } },
        },
      };
    },
    steps: [
      askForPoll({
        jsSource:
          "jsr.view({}, () => ({ type: 'button', text: 'Look up', onPressed: () => jsr.hostCall('orders.lookup', { id: 7 }) }));",
      }),
      presentedWith(
        'jsr.hostCall("orders.lookup") will be refused: "id" is missing or of the wrong type. Pass {id: string}.',
      ),
    ],
  }),
});

export const ReviewUnavailable = meta.story({
  tags: ['path:review-unavailable'],
  parameters: path({
    ...reviewed,
    shows: 'When the review itself cannot run, the widget is presented untried.',
    setup: () => ({
      session: {
        review: true,
        trialBoot: () => Promise.reject(new Error('The engine did not load.')),
      },
    }),
    steps: showPoll,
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
