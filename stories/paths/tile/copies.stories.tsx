import { runWidget } from '@fa-widget/runtime';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask, host, press } from '../steps/actions.ts';
import { authorIsAdvised, modelGetsNothing, sees } from '../steps/checks.ts';
import { attempt, permissionOff, probePath, rejects, resolves } from '../steps/probe.ts';
import { isPresented, present } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Other tabs',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

/** Its handler takes every action for a tap. */
const COUNTER = `let count = 0;
const draw = () => jsr.render({ type: 'center', child: { type: 'button', text: 'Count ' + count, onPressed: 'add' } });
jsr.onEvent((action, { value = count }) => { jsr.storage.set('count', count = value + 1); draw(); });
jsr.storage.get('count').then((saved) => { count = saved ?? 0; draw(); });`;

const showCounter = [
  ask('Count for me', present({ title: 'Counter', jsSource: COUNTER })),
  isPresented('Counter'),
  sees('Count 0'),
];

const findAmara = attempt(
  'Find Amara',
  "jsr.fa.contacts.search({ query: 'amara' }).then(({ contacts }) => contacts[0].name)",
);

export const SyncEcho = meta.story({
  tags: ['path:sync-echo'],
  parameters: path({
    shows:
      "Two copies that answer each other's state.sync with a write are cut off at the fifth answer.",
    onFa: 'They count for ever.',
    steps: [
      showCounter,
      host('Open the widget in a second tab', async ({ session, widgets }) => {
        const other = runWidget({ session, widgetId: session.widgets[0]!.id });
        widgets[0]!.on('change', ({ status }) => status === 'disposed' && other.dispose());
        await other.settled();
      }),
      press('Count 0'),
      authorIsAdvised(
        'sync-echo',
        "Copies of this widget kept answering each other's state.sync with a write, so one was not delivered.",
      ),
      modelGetsNothing,
    ],
  }),
});

export const SyncWithheld = meta.story({
  tags: ['path:sync-withheld'],
  parameters: path({
    shows:
      'On the web target, a source that never names state.sync does not get it, and catches up when its tab is shown.',
    onFa: 'Its handler gets the action, and takes it for a tap.',
    setup: () => ({ session: { target: 'web' } }),
    steps: [
      showCounter,
      host('Count to 5 in another tab', ({ session }) =>
        session.store.writeStorage(session.widgets[0]!.scope, {
          key: 'count',
          value: 5,
          writer: 'other',
        }),
      ),
      sees('Count 0'),
      host('Come back to this tab', () => window.dispatchEvent(new Event('focus'))),
      sees('Count 5'),
      modelGetsNothing,
    ],
  }),
});

export const GrantWithdrawn = meta.story({
  tags: ['path:grant-withdrawn'],
  parameters: probePath({
    shows:
      'A permission that the user switches off in another tab is off in this one too, without a reload.',
    setup: () => ({ permissions: ['contacts'] }),
    steps: [
      findAmara,
      resolves('Amara Okafor'),
      host('Switch Contacts off in another tab', ({ session }) =>
        session.store.writeGrants(session.widgets[0]!.scope, { permissions: [] }),
      ),
      findAmara,
      rejects('permission-off', permissionOff('contacts')),
    ],
  }),
});
