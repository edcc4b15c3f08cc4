import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { host, letPass, press, reload } from '../steps/actions.ts';
import { authorGetsError, doesNotSee, modelGetsNothing, sees, widgetIs } from '../steps/checks.ts';
import { attempt, PROBE, probePath } from '../steps/probe.ts';
import {
  askForPoll,
  atLine,
  errorStrip,
  errorTile,
  isPresented,
  modelIsTold,
  POLL_QUESTION,
} from '../steps/tools.ts';
import type { Setup } from '../scene/path.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Errors',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const NO_TRIAL: Setup = { session: { trialBoot: false } };

const strictPage = (policy: string) => ({ kind: 'own-page', policy }) as const;

const NO_UI = 'Widget produced no UI — the script may be invalid or empty.';

const FAULTY_HANDLER = `const buttons = ['Throw', 'Reject'].map((text) => ({ type: 'button', text, onPressed: text }));
jsr.onEvent((action) => {
  if (action === 'Throw') throw new Error('no such order');
  return Promise.reject(new Error('payment refused'));
});
jsr.render({ type: 'padding', padding: 16, child: { type: 'wrap', spacing: 8, children: buttons } });`;

const FRUITS = ['apples', 'pears', 'plums', 'figs', 'limes', 'dates'];

export const BootFailed = meta.story({
  tags: ['path:boot-failed'],
  parameters: path({
    shows:
      'When the engine cannot start, the tile says why, and Retry works once the cause is gone.',
    setup: () => ({ options: { limits: { memoryBytes: 1024 } } }),
    steps: [
      askForPoll({ heightHint: 200 }),
      isPresented(),
      errorTile(
        'boot-failed',
        'The widget could not start: limits.memoryBytes must be a number of at least 16,777,216 (got 1024).',
      ),
      modelGetsNothing,
      host('Give the engine enough memory', (scene) => scene.change({ options: {} })),
      press('Retry'),
      sees(POLL_QUESTION),
      doesNotSee('Widget error'),
    ],
  }),
});

export const BootBlockedByPolicy = meta.story({
  tags: ['path:boot-blocked-by-policy'],
  parameters: path({
    shows:
      "When the page's Content Security Policy forbids the worker or WebAssembly, the tile names the directive.",
    setup: () => ({ screen: { kind: 'elsewhere', text: 'No page is open.' } }),
    steps: [
      host("Open a page with worker-src 'none'", (scene) =>
        scene.show(strictPage("worker-src 'none'")),
      ),
      errorTile(
        'boot-blocked-by-policy',
        'This page does not let widgets start their worker. Add "worker-src blob:" to its Content Security Policy.',
      ),
      host("Open a page without 'wasm-unsafe-eval'", (scene) =>
        scene.show(strictPage("script-src 'self'; worker-src blob:")),
      ),
      errorTile(
        'boot-blocked-by-policy',
        `This page does not let widgets run WebAssembly. Add 'wasm-unsafe-eval' to "script-src" in its Content Security Policy.`,
      ),
    ],
  }),
});

export const BootNoUi = meta.story({
  tags: ['path:boot-no-ui'],
  parameters: path({
    shows: 'A script that renders nothing within 10 s gets the error tile, and the model is told.',
    onFa: 'The model is not told.',
    limits: ['firstRenderMs'],
    setup: () => ({ options: { clock: {} } }),
    steps: [
      askForPoll({ jsSource: 'const options = [];', heightHint: 200 }),
      isPresented(),
      widgetIs('Lunch', 'starting'),
      letPass(9),
      doesNotSee('Widget error'),
      letPass(1),
      errorTile('boot-no-ui', NO_UI),
      modelIsTold('bootstrap', NO_UI),
    ],
  }),
});

export const BootSyntax = meta.story({
  tags: ['path:boot-syntax'],
  parameters: path({
    shows:
      'With the trial boot off, a script that does not parse gets the error tile at once, with its line.',
    onFa: 'It shows a spinner for 10 s, and tells nobody the cause.',
    setup: () => NO_TRIAL,
    steps: [
      askForPoll({ jsSource: 'const options = [];\njsr.render({ type: });', heightHint: 200 }),
      isPresented(),
      ["SyntaxError: unexpected token in expression: '}' (widget.js, line 2, column 20)"].map(
        (message) => [
          errorTile('boot-syntax', message),
          modelIsTold('bootstrap', message, '<stack>'),
        ],
      ),
    ],
  }),
});

export const BootThrows = meta.story({
  tags: ['path:boot-throws'],
  parameters: path({
    shows: 'With the trial boot off, a throw while loading is shown, and the model is told.',
    setup: () => NO_TRIAL,
    steps: [
      askForPoll({ jsSource: 'throw new Error("no options yet");', heightHint: 200 }),
      isPresented(),
      errorTile('boot-throws', atLine(1, 'Error: no options yet')),
      modelIsTold('showError', atLine(1, 'Error: no options yet'), '<stack>'),
    ],
  }),
});

export const HandlerThrows = meta.story({
  tags: ['path:handler-throws'],
  parameters: path({
    shows:
      'After a throw or a rejection in the event handler, the widget stays and the model is told.',
    onFa: 'Both are swallowed.',
    steps: [
      askForPoll({ jsSource: FAULTY_HANDLER }),
      isPresented(),
      press('Throw'),
      errorStrip('handler-throws', atLine(3, 'Error: no such order')),
      modelIsTold('callback', atLine(3, 'Error: no such order'), '<stack>'),
      press('Reject'),
      errorStrip('handler-throws', atLine(4, 'Error: payment refused')),
      modelIsTold('callback', atLine(4, 'Error: payment refused'), '<stack>'),
      widgetIs('Lunch', 'running'),
    ],
  }),
});

export const CallbackThrows = meta.story({
  tags: ['path:callback-throws'],
  parameters: probePath({
    shows: 'After a throw in a timer, the widget stays and the model is told.',
    steps: [
      attempt('Start the timer', "setTimeout(() => { throw new Error('too late'); })"),
      errorStrip('callback-throws', atLine(2, 'Error: too late')),
      modelIsTold('callback', atLine(2, 'Error: too late'), '<stack>'),
      widgetIs(PROBE, 'running'),
    ],
  }),
});

export const UnhandledRejection = meta.story({
  tags: ['path:unhandled-rejection'],
  parameters: probePath({
    shows: 'After a rejected promise that nothing catches, the widget stays and the model is told.',
    onFa: 'It is swallowed.',
    steps: [
      attempt('Reject', "void Promise.reject(new Error('nobody listens'))"),
      errorStrip('unhandled-rejection', atLine(2, 'Error: nobody listens')),
      modelIsTold('unhandledRejection', atLine(2, 'Error: nobody listens'), '<stack>'),
      widgetIs(PROBE, 'running'),
    ],
  }),
});

export const ShowError = meta.story({
  tags: ['path:show-error'],
  parameters: probePath({
    shows: "jsr.showError draws the widget's own message, and the model is told.",
    steps: [
      attempt('Give up', "jsr.showError('No forecast today')"),
      authorGetsError('show-error', atLine(2, 'No forecast today')),
      sees('No forecast today'),
      modelIsTold('showError', atLine(2, 'No forecast today'), '<stack>'),
    ],
  }),
});

export const ErrorDeduped = meta.story({
  tags: ['path:error-deduped'],
  parameters: probePath({
    shows:
      'Two errors that differ only in their numbers give the model one notice, even across a reload.',
    steps: [
      attempt(
        'Fail',
        "{ throw new Error('no row ' + (globalThis.row = (globalThis.row ?? 0) + 1)); }",
      ),
      modelIsTold('callback', atLine(2, 'Error: no row 1'), '<stack>'),
      press('Fail'),
      errorStrip('handler-throws', atLine(2, 'Error: no row 2')),
      modelGetsNothing,
      reload,
      press('Fail'),
      errorStrip('handler-throws', atLine(2, 'Error: no row 1')),
      modelGetsNothing,
    ],
  }),
});

export const ErrorCapped = meta.story({
  tags: ['path:error-capped'],
  parameters: probePath({
    shows:
      'An error notice to the model holds 500 characters of the message, and 5 lines or 800 characters of the stack.',
    limits: ['errorMessageLength', 'errorStackLines', 'errorStackLength'],
    steps: [
      attempt('Long message', "{ throw new Error('very '.repeat(200)); }"),
      modelIsTold(
        'callback',
        `${`Error: ${'very '.repeat(200)}`.slice(0, 500)}… [truncated]`,
        '<stack>',
      ),
      attempt(
        'Deep stack',
        `[...'abcdef'].reduce((inner, name) => ({ [name]() { inner(); } })[name], function deep() { throw new Error('deep'); })()`,
      ),
      modelIsTold(
        'callback',
        atLine(3, 'Error: deep'),
        `${['deep', ...'abcd'].map((name) => `at ${name} (widget.js:3:<n>)`).join('\n')}… [truncated]`,
      ),
      attempt(
        'Wide stack',
        `[...'ab'].reduce((inner, name) => ({ [name.repeat(450)]() { inner(); } })[name.repeat(450)], function wide() { throw new Error('wide'); })()`,
      ),
      modelIsTold(
        'callback',
        atLine(4, 'Error: wide'),
        `at wide (widget.js:4:<n>)\nat ${'a'.repeat(450)} (widget.js:4:<n>)\nat ${'b'.repeat(300)}… [truncated]`,
      ),
    ],
  }),
});

export const ErrorNoticesCapped = meta.story({
  tags: ['path:error-notices-capped'],
  parameters: probePath({
    shows: 'The model hears of five different errors of a widget, and of no more.',
    limits: ['errorNoticesPerWidget'],
    steps: [
      attempt(
        'Fail six ways',
        `${JSON.stringify(FRUITS)}.forEach((what) => jsr.showError('No ' + what))`,
      ),
      sees('No dates'),
      FRUITS.slice(0, 5).map((what) =>
        modelIsTold('showError', atLine(2, `No ${what}`), '<stack>'),
      ),
      modelGetsNothing,
    ],
  }),
});
