import preview from '../../../.storybook/preview.ts';
import { path, type Steps } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask, press } from '../steps/actions.ts';
import { check, sees } from '../steps/checks.ts';
import { attempt, probePath, resolves } from '../steps/probe.ts';
import { atLine, errorStrip, isPresented, modelIsTold, present } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Views and web globals',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const setup = () => ({ session: { target: 'web' as const } });

const viewing = (shows: string, jsSource: string, steps: Steps) =>
  path({
    shows,
    onFa: 'It has no jsr.view.',
    setup,
    steps: [ask('Count my laps', present({ title: 'Laps', jsSource })), isPresented('Laps'), steps],
  });

const stores = (expected: object) =>
  check(
    `The widget has stored ${JSON.stringify(expected)}`,
    ({ widgets }) => widgets.at(-1)?.storage(),
    expected,
  );

export const ViewThrows = meta.story({
  tags: ['path:view-throws'],
  parameters: viewing(
    'When a view throws after its first draw, the last tree stays and the change is not saved.',
    `jsr.view({ laps: 0 }, (state) => {
  if (state.laps > 0) throw new Error('no such lap');
  return { type: 'button', text: 'Laps: ' + state.laps, onPressed: () => state.laps++ };
});`,
    [
      press('Laps: 0'),
      errorStrip('handler-throws', atLine(2, 'Error: no such lap')),
      modelIsTold('callback', atLine(2, 'Error: no such lap'), '<stack>'),
      sees('Laps: 0'),
      stores({}),
    ],
  ),
});

const NOT_JSON =
  'TypeError: state.at is a Date, so it cannot be saved. Keep only JSON in the state: texts, numbers, booleans, null, lists and plain objects. Store a date as date.getTime(), and keep anything else in a variable.';

export const ViewStateNotJson = meta.story({
  tags: ['path:view-state-not-json'],
  parameters: viewing(
    "A key of a view's state that is not JSON is refused by name. The other keys are saved.",
    `jsr.view({ laps: 0, at: null }, (state) => ({
  type: 'button',
  text: 'Laps: ' + state.laps,
  onPressed: () => ({ laps: 1, at: new Date() }),
}));`,
    [
      press('Laps: 0'),
      errorStrip('handler-throws', NOT_JSON),
      modelIsTold('callback', NOT_JSON),
      stores({ laps: 1 }),
    ],
  ),
});

const caught = (code: string) =>
  `Promise.resolve().then(() => ${code}).catch((error) => error.message)`;

export const WebGlobalsCapped = meta.story({
  tags: ['path:web-globals-capped'],
  parameters: probePath({
    shows:
      'URL and crypto.getRandomValues refuse a very large input, with an error that the widget can catch.',
    onFa: 'It has neither.',
    setup,
    steps: [
      attempt('Long address', caught("new URL('https://a.example/' + 'a'.repeat(2 ** 21))")),
      resolves('A URL or its query has at most 2097152 characters.'),
      attempt('Many random bytes', caught('crypto.getRandomValues(new Uint8Array(65537))')),
      resolves('getRandomValues fills at most 65536 bytes.'),
    ],
  }),
});

export const LogShortened = meta.story({
  tags: ['path:log-shortened'],
  parameters: probePath({
    shows:
      "A line of a widget's console holds at most 1,000 entries and 12 levels, and marks what is left out.",
    steps: [
      attempt('Log a long list', 'console.log({ list: Array(1005).fill(0) })'),
      attempt(
        'Log a deep object',
        'console.log(Array(13).fill().reduce((inner) => ({ inner }), 0))',
      ),
      check(
        'The console marks both',
        ({ widgets }) =>
          widgets
            .at(-1)
            ?.log()
            .console.map(({ text }) => /\[(\d+ more|Too deep)\]/.exec(text)?.[0]),
        ['[6 more]', '[Too deep]'],
      ),
    ],
  }),
});
