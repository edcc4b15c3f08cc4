import { createMemoryStore, createSecretStore, type Mark } from 'fa-widget-sdk';
import preview from '../../.storybook/preview.ts';
import { path } from './scene/path.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import { ask, host, letPass, press, reload } from './steps/actions.ts';
import {
  canOpen,
  check,
  doesNotSee,
  modelGets,
  modelGetsNothing,
  sees,
  sheetOpens,
  tiles,
} from './steps/checks.ts';
import {
  askForKey,
  askForPoll,
  callFails,
  isPresented,
  KEY_VALUE,
  keyKeptForSession,
  modelIsTold,
  present,
  promptOpens,
  saveKey,
} from './steps/tools.ts';
import poll from './widgets/poll.js?raw';

const meta = preview.meta({
  title: 'Paths/Conversation',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const QUESTION = 'Where shall we eat today?';
const ANSWER = 'Tacos, I think.';
const VOTE = '[widget Lunch] vote {"pick":"Tacos"}';

const MARKS: Record<Mark['reason'], string> = {
  stopped: 'You stopped this reply.',
  cut: 'This reply was cut off.',
  empty: 'The assistant gave no reply.',
  failed: 'The assistant stopped early.',
  'turn-cap': 'The assistant paused after many steps.',
  interrupted: 'This reply was interrupted.',
};
const REPAIRS_PAUSED = 'A widget still fails after its repairs. Send a message to try again.';

const marked = (reason: Mark['reason']) => sees(MARKS[reason]);

const retryAnswers = (reason: Mark['reason'], button = 'Retry') => [
  marked(reason),
  { ...press(button), reply: () => ANSWER },
  sees(ANSWER),
  doesNotSee(MARKS[reason]),
  check(
    'The message field has the focus',
    (_, player) => player.all('fa-chat')[0]?.shadowRoot?.activeElement?.localName,
    'textarea',
  ),
];

/** The poll, with a different error after each ten seconds. */
const FAILING_POLL = `${poll}['menu', 'prices', 'hours'].forEach((what, n) =>
  setTimeout(() => { throw new Error('no ' + what); }, 10000 * (n + 1)));`;

async function* halfAReply(then: () => Promise<unknown>) {
  yield 'Let me see';
  await then();
}

export const ReplyStopped = meta.story({
  tags: ['path:reply-stopped'],
  parameters: path({
    shows: 'A reply that the user stops is kept and marked. A retry writes it again.',
    steps: [
      ask(QUESTION, ({ hold }) => [({ run }) => run.say(halfAReply(hold))]),
      sees('Let me see'),
      press('Stop'),
      retryAnswers('stopped'),
      doesNotSee('Let me see'),
    ],
  }),
});

export const ReplyFailed = meta.story({
  tags: ['path:reply-failed'],
  parameters: path({
    shows: 'An error inside the stream is named, and the half reply is marked.',
    steps: [
      ask(QUESTION, [
        ({ run }) => run.say(halfAReply(() => Promise.reject(new Error('The model is busy.')))),
      ]),
      sees('The model is busy.'),
      retryAnswers('failed'),
    ],
  }),
});

export const ReplyCut = meta.story({
  tags: ['path:reply-cut'],
  parameters: path({
    shows: "A reply that meets the provider's output limit is marked.",
    steps: [ask(QUESTION, ['Let me s', ({ run }) => run.mark('cut')]), retryAnswers('cut')],
  }),
});

export const ReplyEmpty = meta.story({
  tags: ['path:reply-empty'],
  parameters: path({
    shows: 'A message to which the model says nothing is marked.',
    steps: [ask(QUESTION, []), retryAnswers('empty')],
  }),
});

export const TurnCap = meta.story({
  tags: ['path:turn-cap'],
  parameters: path({
    shows: "A run that reaches the agent's maxTurns ends with a mark. A retry goes on from there.",
    setup: () => ({ maxTurns: 2 }),
    steps: [
      ask(QUESTION, [{ tool: 'search' }, { tool: 'search' }, { tool: 'search' }]),
      [1, 2].map(() => callFails('Tool search not found')),
      marked('turn-cap'),
      modelGetsNothing,
      retryAnswers('turn-cap', 'Continue'),
    ],
  }),
});

export const RepairsPaused = meta.story({
  tags: ['path:repairs-paused'],
  parameters: path({
    shows:
      'After two requests for a repair, the model is told of no more errors until the user acts.',
    limits: ['repairsInARow'],
    setup: () => ({ options: { clock: {} } }),
    steps: [
      askForPoll({ jsSource: FAILING_POLL }),
      isPresented(),
      sees('Tacos'),
      ['menu', 'prices'].map((what) => [
        letPass(10),
        modelIsTold('callback', `Error: no ${what} (widget.js, line <n>, column <n>)`, '<stack>'),
      ]),
      letPass(10),
      sees('“Lunch” had an error. The assistant was asked to fix it.'),
      sees(REPAIRS_PAUSED),
      modelGetsNothing,
      press('Tacos'),
      modelGets('event', VOTE),
      doesNotSee(REPAIRS_PAUSED),
    ],
  }),
});

export const StopDropsNotices = meta.story({
  tags: ['path:stop-drops-notices'],
  parameters: path({
    shows: 'Stop drops a notice that waits for the model, so no new run starts.',
    setup: () => ({ options: { clock: {} } }),
    steps: [
      ask('Start a lunch poll', ({ hold }) => [present({ jsSource: FAILING_POLL }), hold]),
      isPresented(),
      sees('Tacos'),
      letPass(10),
      check('A notice waits', ({ session }) => session.pending.length, 1),
      press('Stop'),
      marked('stopped'),
      modelGetsNothing,
    ],
  }),
});

export const EmitDoubleClick = meta.story({
  tags: ['path:emit-double-click'],
  parameters: path({
    shows: 'The same event twice within half a second, as from a double click, is sent once.',
    steps: [
      askForPoll({ jsSource: `${poll}jsr.fa.emit('ready'); jsr.fa.emit('ready');` }),
      isPresented(),
      modelGets('event', '[widget Lunch] ready {}'),
      modelGetsNothing,
    ],
  }),
});

export const ReloadUnanswered = meta.story({
  tags: ['path:reload-unanswered'],
  parameters: path({
    shows: 'A message that was not yet answered is still there after a reload, and can be retried.',
    setup: () => ({ persist: true }),
    steps: [
      ask(QUESTION, ({ hold }) => hold),
      sees(QUESTION),
      sees('Thinking…'),
      reload,
      sees(QUESTION),
      retryAnswers('interrupted'),
    ],
  }),
});

export const ReloadPendingEvent = meta.story({
  tags: ['path:reload-pending-event'],
  parameters: path({
    shows: 'An event that was waiting for the model reaches it after a reload, once.',
    setup: () => ({ persist: true }),
    steps: [
      ask('Start a lunch poll', ({ hold }) => [present(), hold]),
      isPresented(),
      press('Tacos'),
      sees('Pending'),
      reload,
      modelGets('event', VOTE),
      tiles(1),
      modelGetsNothing,
    ],
  }),
});

export const ReloadOpenPrompt = meta.story({
  tags: ['path:reload-open-prompt'],
  parameters: path({
    shows: 'A prompt for a secret opens again after a reload, and the run goes on from its answer.',
    setup: () => ({ persist: true }),
    steps: [
      askForKey,
      { ...reload, behindSheet: true, reply: () => 'Thank you.' },
      // Only the stand-in outlives the page, and so hears of its old call.
      modelGets('failure', 'Tool error (request_secret): run was aborted — tool not started'),
      promptOpens,
      saveKey(),
      canOpen(keyKeptForSession()),
      sees('Thank you.'),
    ],
  }),
});

export const ReloadOpenApproval = meta.story({
  tags: ['path:reload-open-approval'],
  parameters: path({
    shows: 'A call that was waiting for approval is asked about again after a reload.',
    setup: () => ({ persist: true, session: { approval: { mode: 'always-ask' } } }),
    steps: [
      askForPoll(),
      sheetOpens('Allow dynamic_message?'),
      { ...reload, behindSheet: true, reply: () => 'Here it is.' },
      modelGets('failure', 'Operation aborted'),
      press('Allow once'),
      sees('Here it is.'),
      tiles(1),
    ],
  }),
});

export const EntryDamaged = meta.story({
  tags: ['path:entry-damaged'],
  parameters: path({
    shows: 'A stored entry that cannot be read is skipped, and the rest of the chat opens.',
    setup: () => ({ persist: true }),
    steps: [
      ask(QUESTION, ANSWER),
      sees(ANSWER),
      host('Store a damaged entry', ({ session: { store, chatId } }) =>
        store.writeItem!(chatId!, 'transcript', { id: 'x', value: { place: 1, entry: null } }),
      ),
      reload,
      sees(ANSWER),
      sees('One saved message could not be read.'),
      check(
        'One entry is skipped',
        ({ conversation }) => conversation.skippedEntries.map(({ reason }) => reason),
        ['it is not an object'],
      ),
    ],
  }),
});

export const ChatUnsaved = meta.story({
  tags: ['path:chat-unsaved'],
  parameters: path({
    shows:
      'While the store is down the chat goes on and says so. It catches up when the store is back.',
    setup: ({ notes }) => {
      const store = createMemoryStore();
      const writeItem: typeof store.writeItem = (...write) =>
        notes.includes('back') ? store.writeItem!(...write) : Promise.reject(new Error('HTTP 503'));
      return { persist: true, session: { store: { ...store, writeItem } } };
    },
    steps: [
      ask(QUESTION, ANSWER),
      sees('This chat is not being saved.'),
      sees('<n> changes are waiting to be saved. Keep this page open.'),
      host('Bring the store back', ({ notes }) => notes.push('back')),
      ask('Thanks', 'Enjoy.'),
      doesNotSee('This chat is not being saved.'),
      reload,
      sees(ANSWER),
    ],
  }),
});

export const SecretTypedAgain = meta.story({
  tags: ['path:secret-typed-again'],
  parameters: path({
    shows:
      'A secret that only the server knows is masked there before the message is stored or sent. If that fails, the message waits.',
    setup: () => {
      let tries = 0;
      const redact = (text: string) =>
        tries++ === 0
          ? Promise.reject(new Error('HTTP 502'))
          : Promise.resolve(text.replaceAll(KEY_VALUE, '***'));
      return { session: { secrets: createSecretStore({ backing: { save() {}, redact } }) } };
    },
    steps: [
      ask(`My key is ${KEY_VALUE}`, () => [({ message }) => `I got: ${message.length} characters`]),
      sees('The message could not be checked for saved secrets: HTTP 502'),
      press('Retry'),
      sees('My key is ***'),
      sees('I got: 13 characters'),
    ],
  }),
});
