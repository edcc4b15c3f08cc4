import { createMemoryStore, dynamicMessageTool } from 'fa-widget-sdk';
import preview from '../../.storybook/preview.ts';
import { path } from './scene/path.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import { ask, press } from './steps/actions.ts';
import { canOpen, modelGets, noSheet, sees, tileHeights, tiles, widgetIs } from './steps/checks.ts';
import {
  askForPoll,
  isPresented,
  POLL_QUESTION,
  present,
  PRESENTATION_DECLINED,
  requestKey,
  showPoll,
  toolFails,
  toolSays,
} from './steps/tools.ts';
import poll from './widgets/poll.js?raw';

const meta = preview.meta({
  title: 'Paths/Presenting',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const refused = (text: string) => [toolFails('dynamic_message', text), tiles(0)];

const TRY_AGAIN =
  'Fix the source and call dynamic_message again. This attempt did not count towards the presentation cap.';
const GIVE_UP = 'That makes 3 refused in this turn. Do not try again; answer in plain text.';

const IN_PLAIN_TEXT = 'Noodles, tacos or salad?';

/** The poll, filled up with a comment of three-byte characters. */
function pollOfSize(bytes: number) {
  const room = bytes - new Blob([`${poll}//`]).size;
  return `${poll}//${'€'.repeat(room / 3)}${'.'.repeat(room % 3)}`;
}

export const Presented = meta.story({
  tags: ['path:presented'],
  parameters: path({
    shows:
      'A valid dynamic_message call shows a tile, and a tap in it reaches the model as a user message.',
    steps: [
      showPoll,
      widgetIs('Lunch', 'running'),
      press('Tacos'),
      modelGets('event', '[widget Lunch] vote {"pick":"Tacos"}'),
      sees('Lunch: vote'),
      canOpen('[widget Lunch] vote {"pick":"Tacos"}'),
    ],
  }),
});

export const SchemaInvalid = meta.story({
  tags: ['path:schema-invalid'],
  parameters: path({
    shows: 'The missing and mistyped arguments of a tool call are listed together in one error.',
    onFa: 'Its text also names Dart classes and types.',
    steps: [
      ask('Start a lunch poll', {
        tool: 'dynamic_message',
        args: { title: 'Lunch', heightHint: 'tall' },
      }),
      refused(
        [
          'Validation failed for tool "dynamic_message":',
          '  - jsSource: missing required parameter',
          '  - heightHint: expected number, got "tall"',
          '',
          'Received arguments:',
          '{"title":"Lunch","heightHint":"tall"}',
        ].join('\n'),
      ),
    ],
  }),
});

export const SchemaCoerced = meta.story({
  tags: ['path:schema-coerced'],
  parameters: path({
    shows: 'A heightHint of "240", sent as text, is taken as the number.',
    steps: [
      askForPoll({ heightHint: '240' }),
      isPresented(),
      sees(POLL_QUESTION),
      tileHeights(240),
    ],
  }),
});

export const SourceWrapped = meta.story({
  tags: ['path:source-wrapped'],
  parameters: path({
    shows: 'A code fence or script tag round the source is taken off, and state may be JSON text.',
    steps: [
      askForPoll({
        jsSource: `\`\`\`html\n<script>${poll}</script>\n\`\`\``,
        initialState: '{"a":1}',
      }),
      isPresented(),
      sees(POLL_QUESTION),
    ],
  }),
});

export const SourceNotWhole = meta.story({
  tags: ['path:source-not-whole'],
  parameters: path({
    shows:
      'A source that is cut off, escaped twice or HTML is refused with its cause, and never run.',
    steps: [
      ask('Stop inside the arguments', {
        tool: 'dynamic_message',
        args: JSON.stringify({ title: 'Lunch', jsSource: poll }).slice(0, 120),
      }),
      refused(
        'Validation failed for tool "dynamic_message":\n  - arguments: not valid JSON, because they are cut off, perhaps by the output limit. Nothing was run. Send the call again, shorter.\n\nReceived arguments:\n<120 characters>',
      ),
      ask('Leave a fence open', present({ jsSource: `\`\`\`js\n${poll}` })),
      refused(
        'jsSource opens a code fence and does not end by closing it, so it may be cut off. Nothing was run. Send the whole script, with nothing round it.',
      ),
      ask('Escape it twice', present({ jsSource: '// A poll\\njsr.render({});' })),
      refused(
        'jsSource is one line with \\n between its statements, so its line breaks were escaped twice. Escape each only once in the JSON.',
      ),
      ask('Write a page', present({ jsSource: '<div>Lunch</div>' })),
      refused(
        'jsSource is HTML, but a widget has no DOM. Send only JavaScript that draws a tree with jsr.',
      ),
    ],
  }),
});

export const TitleBlank = meta.story({
  tags: ['path:title-blank'],
  parameters: path({
    shows: 'A widget title of nothing but spaces is refused.',
    onFa: 'It adds a hint that the tool itself is broken.',
    steps: [askForPoll({ title: '   ' }), refused('title must be a non-empty string')],
  }),
});

export const SourceAtCap = meta.story({
  tags: ['path:source-at-cap'],
  parameters: path({
    shows: 'A source of exactly 65,536 bytes, most of them in multi-byte characters, is presented.',
    steps: [askForPoll({ jsSource: pollOfSize(65_536) }), isPresented(), sees(POLL_QUESTION)],
  }),
});

export const SourceTooLarge = meta.story({
  tags: ['path:source-too-large'],
  parameters: path({
    shows:
      'A widget source of 65,537 bytes, one past the size cap, is refused with the count, although it has far fewer characters.',
    limits: ['sourceBytes'],
    steps: [
      askForPoll({ jsSource: pollOfSize(65_537) }),
      refused('jsSource must be at most 65536 UTF-8 bytes (got 65537)'),
    ],
  }),
});

export const ArgumentTooLong = meta.story({
  tags: ['path:argument-too-long'],
  parameters: path({
    shows:
      'A title, initial state, secret name or reason past its limit gets an error that names the limit.',
    onFa: 'None of the four has a limit.',
    limits: ['titleLength', 'initialStateBytes', 'secretNameLength', 'reasonLength'],
    steps: [
      ask('Use a long title', present({ title: 'a'.repeat(201) })),
      refused('title must be at most 200 characters'),
      ask('Use a large state', () => present({ initialState: { notes: 'a'.repeat(2 ** 20) } })),
      refused('initialState must be at most 1048576 UTF-8 bytes (got 1048588)'),
      ask('Use a long key name', requestKey({ name: 'A'.repeat(129) })),
      toolFails('request_secret', 'name must be at most 128 characters'),
      ask('Give a long reason', requestKey({ reason: 'a'.repeat(2001) })),
      toolFails('request_secret', 'reason must be at most 2000 characters'),
      noSheet,
    ],
  }),
});

export const StateNotObject = meta.story({
  tags: ['path:state-not-object'],
  parameters: path({
    shows: 'An array as initialState is refused.',
    steps: [
      askForPoll({ jsSource: '', initialState: [1, 2] }),
      refused(
        [
          'Validation failed for tool "dynamic_message":',
          '  - initialState: expected object, got [1,2]',
          '',
          'Received arguments:',
          '{"title":"Lunch","jsSource":"","heightHint":130,"initialState":[1,2]}',
        ].join('\n'),
      ),
    ],
  }),
});

export const HeightNotPositive = meta.story({
  tags: ['path:height-not-positive'],
  parameters: path({
    shows: 'A heightHint of zero or less is refused.',
    steps: [0, -40].map((heightHint) => [
      ask(`Make it ${heightHint} px high`, present({ heightHint })),
      refused('heightHint must be a positive number when present'),
    ]),
  }),
});

export const HeightDefault = meta.story({
  tags: ['path:height-default'],
  parameters: path({
    shows: 'Without a heightHint, a widget is 320 px high.',
    steps: [
      askForPoll({ heightHint: undefined }),
      isPresented(),
      sees(POLL_QUESTION),
      tileHeights(320),
    ],
  }),
});

export const HeightClamped = meta.story({
  tags: ['path:height-clamped'],
  parameters: path({
    shows: 'Height hints of 900 and 50 give widgets of 560 and 120 px.',
    steps: [
      ask('Show a tall and a flat poll', [
        present({ title: 'Tall', heightHint: 900 }),
        present({ title: 'Flat', heightHint: 50 }),
      ]),
      isPresented('Tall'),
      isPresented('Flat'),
      sees(POLL_QUESTION),
      tileHeights(560, 120),
    ],
  }),
});

export const PresentNoSurface = meta.story({
  tags: ['path:present-no-surface'],
  parameters: path({
    shows: 'Without a callback, dynamic_message fails, and the model falls back on plain text.',
    setup: () => ({ tools: [dynamicMessageTool()] }),
    steps: [
      ask('Start a lunch poll', [present(), IN_PLAIN_TEXT]),
      refused(
        'This host cannot present interactive widgets (no dynamic message surface is installed). Present your content as plain text instead.',
      ),
      sees(IN_PLAIN_TEXT),
    ],
  }),
});

export const PresentNoChatSession = meta.story({
  tags: ['path:present-no-chat-session'],
  parameters: path({
    shows: 'With no chat open to record it in, the widget is declined without an error.',
    setup: () => ({ session: { chatId: null } }),
    steps: [
      ask('Start a lunch poll', [present(), IN_PLAIN_TEXT]),
      toolSays(PRESENTATION_DECLINED),
      tiles(0),
      sees(IN_PLAIN_TEXT),
    ],
  }),
});

export const PresentCapReached = meta.story({
  tags: ['path:present-cap-reached'],
  parameters: path({
    shows:
      'A run may present three widgets. A fourth is one too many and is declined, and the next run starts afresh.',
    limits: ['widgetsPerRun'],
    steps: [
      ask('Plan four lunches', {
        batch: ['Monday', 'Tuesday', 'Wednesday', 'Thursday'].map((title) => present({ title })),
      }),
      ['Monday', 'Tuesday', 'Wednesday'].map((title) => isPresented(title)),
      toolSays(PRESENTATION_DECLINED),
      tiles(3),
      ask('And Thursday?', present({ title: 'Thursday' })),
      isPresented('Thursday'),
      tiles(4),
      widgetIs('Thursday', 'running'),
    ],
  }),
});

export const PresentStoreFails = meta.story({
  tags: ['path:present-store-fails'],
  parameters: path({
    shows:
      'A store that throws while the widget is being recorded is reported, and the widget goes on in memory.',
    setup: () => ({
      session: {
        store: {
          ...createMemoryStore(),
          writeRecord: () => Promise.reject(new Error('the disk is read-only')),
        },
      },
    }),
    steps: [
      showPoll,
      sees("The widget's store failed (the disk is read-only), so changes are not saved."),
    ],
  }),
});

export const TrialBootFailed = meta.story({
  tags: ['path:trial-boot-failed'],
  parameters: path({
    shows:
      'A script that does not load goes back to the model with its line, and uses no slot. At the third refusal of a run, the model is told to answer in plain text.',
    limits: ['refusalsPerRun'],
    onFa: 'It reports success, and the user gets a spinner or an error.',
    steps: [
      ask('Start a lunch poll', [
        present({ jsSource: 'const options = [];\njsr.render({ type: });' }),
        present({ jsSource: 'jsr.render(buildPoll());' }),
        present({ jsSource: '\n\nthrow new Error("no options yet");' }),
        present(),
      ]),
      [
        "line 2, column 20: SyntaxError: unexpected token in expression: '}'",
        "line 1, column <n>: ReferenceError: 'buildPoll' is not defined",
        'line 3, column <n>: Error: no options yet',
      ].map((fault, index) =>
        toolFails(
          'dynamic_message',
          `The widget was not presented: jsSource failed to load at ${fault}\n${index < 2 ? TRY_AGAIN : GIVE_UP}`,
        ),
      ),
      isPresented(),
      sees(POLL_QUESTION),
      tiles(1),
    ],
  }),
});
