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

/** Each is a button's label, what it does wrong, and the error that it catches and shows. */
const MISUSES = [
  [
    'Call jsr.view again',
    'jsr.view({}, () => [])',
    'jsr.view was called twice. Call it once, and keep the screen that is on show in the state.',
  ],
  [
    'Call jsr.render',
    "jsr.render({ type: 'text', data: 'Laps' })",
    'jsr.render cannot be used with jsr.view, which draws by itself. Return the tree from the view, and change the state to change it.',
  ],
  [
    'Call jsr.onEvent',
    'jsr.onEvent(() => {})',
    'jsr.onEvent cannot be used with jsr.view, which answers events itself. Give each event prop a function: onPressed: () => state.count++.',
  ],
] as const;

export const ViewMisused = meta.story({
  tags: ['path:view-misused'],
  parameters: viewing(
    'A second jsr.view, and jsr.render or jsr.onEvent beside one, throw an error that names the fix.',
    `let said = '';
const button = (text, run) => ({ type: 'button', text, onPressed() { try { run(); } catch (error) { said = error.message; } } });
jsr.view({}, () => [
  ${MISUSES.map(([label, code]) => `button('${label}', () => ${code}),`).join('\n  ')}
  { type: 'text', data: said },
]);`,
    MISUSES.map(([label, , message]) => [press(label), sees(message)]),
  ),
});

export const ViewWrongArguments = meta.story({
  tags: ['path:view-wrong-arguments'],
  parameters: viewing(
    'jsr.view without its defaults throws an error that shows how to call it.',
    "try { jsr.view(() => []); } catch (error) { jsr.render({ type: 'text', data: error.message }); }",
    [
      sees(
        "jsr.view takes an object of defaults and a function, and got a function and nothing. Write jsr.view({ count: 0 }, (state) => ({ type: 'text', data: `${state.count}` })).",
      ),
    ],
  ),
});

/** A view that draws `wrong` once its button has been pressed. */
const goesWrong = (shows: string, wrong: string, message: string) =>
  viewing(
    shows,
    `const DEFAULTS = { laps: 0 };
const button = (state) => ({ type: 'button', text: 'Add a lap', onPressed: () => state.laps++ });
jsr.view(DEFAULTS, (state) => (state.laps ? ${wrong} : button(state)));`,
    [
      press('Add a lap'),
      errorStrip('handler-throws', `TypeError: ${message}`),
      modelIsTold('callback', `TypeError: ${message}`),
    ],
  );

export const ViewReturnsNoNode = meta.story({
  tags: ['path:view-returns-no-node'],
  parameters: goesWrong(
    'A view that returns no node is told so, with the usual cause.',
    'undefined',
    'The function given to jsr.view returned nothing, not a node. Return a node on every path. An arrow function needs brackets round it: (state) => ({ type: … }).',
  ),
});

export const ViewBindsNoName = meta.story({
  tags: ['path:view-binds-no-name'],
  parameters: goesWrong(
    "A control that is bound to a value, in place of a key's name, is refused.",
    "{ type: 'slider', bind: state.laps }",
    "bind takes the name of a key of the state, not its value. Write bind: 'name', or bind: ['done', id] for state.done[id].",
  ),
});

export const ViewChangesDefaults = meta.story({
  tags: ['path:view-changes-defaults'],
  parameters: goesWrong(
    "A change to a view's defaults, which nothing saves, is reported.",
    '(DEFAULTS.laps++, button(state))',
    '"laps" was changed on the object given to jsr.view, which holds only the defaults. Change the state itself: const state = jsr.view({ … }, (state) => …).',
  ),
});

export const ViewChoicesCapped = meta.story({
  tags: ['path:view-choices-capped'],
  parameters: path({
    shows:
      'A view keeps the latest 50 choices of tab, order or series. With 50 stored, a new one drops the oldest.',
    onFa: 'It has no jsr.view.',
    setup,
    steps: [
      ask(
        'Count my laps',
        present({
          title: 'Laps',
          jsSource:
            "jsr.view({}, () => ({ type: 'tabBar', tabs: ['Today', 'Week'], children: [{ type: 'text', data: 'One lap' }, { type: 'text', data: 'Nine laps' }] }));",
          initialState: {
            __choices: Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`old${n + 1}`, 1])),
          },
        }),
      ),
      isPresented('Laps'),
      press('Week', 'tab'),
      check(
        'It has stored 50 choices, from the second oldest on',
        ({ widgets }) => {
          const kept = Object.keys(widgets.at(-1)?.storage().__choices ?? {});
          return { count: kept.length, oldest: kept[0] };
        },
        { count: 50, oldest: 'old2' },
      ),
    ],
  }),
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
