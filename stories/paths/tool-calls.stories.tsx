import { createMemoryStore } from 'fa-widget-sdk';
import preview from '../../.storybook/preview.ts';
import { path } from './scene/path.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import { ask, fillIn, giveTask, host, openChat, press } from './steps/actions.ts';
import {
  check,
  doesNotSee,
  fieldHolds,
  modelGets,
  noSheet,
  secretsAre,
  sees,
  sheetOpens,
  tiles,
} from './steps/checks.ts';
import {
  askForPoll,
  callFails,
  isPresented,
  KEY,
  KEY_TASK,
  KEY_VALUE,
  keyDeclined,
  keyKeptForSession,
  POLL_QUESTION,
  present,
  promptOpens,
  requestKey,
  saveKey,
  showPoll,
  toolFails,
  toolSays,
} from './steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Running tool calls',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const ALWAYS_ASK = { approval: { mode: 'always-ask' } } as const;
const approvalOpens = sheetOpens('Allow dynamic_message?');

const abortRun = (reason?: string) => ({
  ...host('Abort the run', ({ conversation }) => conversation.abort(reason)),
  behindSheet: true,
});

export const CallsSequential = meta.story({
  tags: ['path:calls-sequential'],
  parameters: path({
    shows: 'Two requests for a key and a widget in one message run one at a time, in order.',
    steps: [
      ask('Release the package', {
        batch: [
          requestKey(),
          requestKey({ name: 'NPM_TOKEN', reason: 'To publish the package.' }),
          present(),
        ],
      }),
      promptOpens,
      fieldHolds('Key name', KEY),
      tiles(0),
      saveKey(),
      sees('To publish the package.'),
      promptOpens,
      fieldHolds('Key name', 'NPM_TOKEN'),
      tiles(0),
      press('Not now'),
      toolSays(keyKeptForSession()),
      toolSays(keyDeclined('NPM_TOKEN')),
      isPresented(),
      sees(POLL_QUESTION),
    ],
  }),
});

export const ApprovalAllowed = meta.story({
  tags: ['path:approval-allowed'],
  parameters: path({
    shows: 'In always-ask mode, Allow once asks again the next time, and Always allow does not.',
    setup: () => ({ session: ALWAYS_ASK }),
    steps: [
      [press('Allow once'), press('Always allow')].map((allow) => [
        askForPoll(),
        approvalOpens,
        allow,
        isPresented(),
      ]),
      showPoll,
      noSheet,
      tiles(3),
    ],
  }),
});

export const ApprovalUserDenied = meta.story({
  tags: ['path:approval-user-denied'],
  parameters: path({
    shows: 'In always-ask mode, the user denies a tool call, and the model is told.',
    setup: () => ({ session: ALWAYS_ASK }),
    steps: [
      askForPoll(),
      approvalOpens,
      press('Deny'),
      callFails('The user denied the "dynamic_message" tool call.'),
      tiles(0),
    ],
  }),
});

export const ApprovalPolicyDenied = meta.story({
  tags: ['path:approval-policy-denied'],
  parameters: path({
    shows: 'A deny rule refuses the tool without asking anyone.',
    setup: () => ({ session: { approval: { rules: { request_secret: 'deny' } } } }),
    steps: [
      ask(KEY_TASK, requestKey()),
      callFails('Tool "request_secret" is denied by the configured approval policy.'),
      noSheet,
    ],
  }),
});

export const ApprovalNoUi = meta.story({
  tags: ['path:approval-no-ui'],
  parameters: path({
    shows: 'A call that needs approval is denied when there is no prompt on the page.',
    setup: () => ({
      session: ALWAYS_ASK,
      screen: { kind: 'elsewhere', text: 'The chat is not on the screen.' },
    }),
    steps: [
      giveTask('Start a lunch poll', present()),
      modelGets(
        'failure',
        'Tool "dynamic_message" requires approval (Mode "always-ask" requires approval for every tool call), but no approval UI is available. The call was denied.',
      ),
      openChat,
      sees('Making a widget'),
      tiles(0),
    ],
  }),
});

export const AbortBeforeStart = meta.story({
  tags: ['path:abort-before-start'],
  parameters: path({
    shows: 'A call whose run is aborted before the tool begins never reaches the host.',
    setup: () => ({ session: ALWAYS_ASK }),
    steps: [
      askForPoll(),
      approvalOpens,
      abortRun(),
      callFails('Operation aborted'),
      noSheet,
      tiles(0),
    ],
  }),
});

export const AbortWhileWaiting = meta.story({
  tags: ['path:abort-while-waiting'],
  parameters: path({
    shows: 'An abort closes the open prompt, stores nothing, and skips the calls that are left.',
    onFa: 'Its prompt stays open, and a later Save still stores the key.',
    steps: [
      ask(KEY_TASK, { batch: [requestKey(), present()] }),
      promptOpens,
      fillIn('Key value', KEY_VALUE),
      abortRun('timed out'),
      noSheet,
      toolFails('request_secret', 'run was aborted — tool not started (cancel reason: timed out)'),
      callFails('Operation aborted'),
      secretsAre({}),
      tiles(0),
    ],
  }),
});

export const AbortWhilePresenting = meta.story({
  tags: ['path:abort-while-presenting'],
  parameters: path({
    shows: 'Stop ends the call at once, although the host is still recording the widget.',
    onFa: 'The presentation still completes.',
    setup: ({ hold, notes }) => {
      const store = createMemoryStore();
      const writeRecord: typeof store.writeRecord = async (...record) => {
        notes.push('writing');
        await hold();
        await store.writeRecord(...record);
        notes.push('written');
      };
      return { session: { store: { ...store, writeRecord } } };
    },
    steps: [
      askForPoll(),
      check('The call waits for the store', ({ notes }) => notes, ['writing']),
      press('Stop'),
      toolFails('dynamic_message', 'run was aborted — tool not started'),
      host('Let the store finish', (scene) => scene.release()),
      check(
        'The store does not keep the record',
        async ({ notes, session }) => [
          notes.at(-1),
          await session.store.readRecords(session.chatId!),
        ],
        ['written', []],
      ),
      tiles(0),
    ],
  }),
});

export const ToolUnknown = meta.story({
  tags: ['path:tool-unknown'],
  parameters: path({
    shows: 'A call to a tool that is not registered fails, and the run goes on.',
    steps: [
      ask('Show me a chart', [{ tool: 'show_chart' }, 'I cannot draw that here.']),
      callFails('Tool show_chart not found'),
      sees('I cannot draw that here.'),
    ],
  }),
});

export const RunFailed = meta.story({
  tags: ['path:run-failed'],
  parameters: path({
    shows:
      'When the model fails part-way through a run, the chat keeps what it has and offers Retry.',
    steps: [
      ask('Start a lunch poll', [
        present(),
        () => Promise.reject(new Error('The model is overloaded.')),
      ]),
      isPresented(),
      sees('The assistant stopped early.'),
      sees('The model is overloaded.'),
      { ...press('Retry'), reply: () => 'Vote above.' },
      sees('Vote above.'),
      doesNotSee('The assistant stopped early.'),
      tiles(1),
    ],
  }),
});
