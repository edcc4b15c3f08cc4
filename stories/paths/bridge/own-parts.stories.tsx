import { defineExtensions } from 'fa-widget-sdk';
import { z } from 'zod';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';
import { PAGE_BACKENDS } from '../../../packages/elements/src/widget/page-backends.ts';
import { stub } from '../scene/stubs.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { press, switchPermission } from '../steps/actions.ts';
import { authorIsAdvised, check, doesNotSee, sees } from '../steps/checks.ts';
import { attempt, permissionOff, probePath, rejects, resolves } from '../steps/probe.ts';
import { askForPoll, isPresented } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Bridge/Own services and taking data out',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const shop = (scene: Scene) => ({
  extensions: defineExtensions({
    services: {
      'orders.lookup': {
        description: 'Finds an order.',
        args: z.object({ id: z.string() }),
        permission: 'orders',
        call({ id }) {
          scene.notes.push(id);
          return { status: 'shipped' };
        },
      },
    },
    permissions: { orders: { label: 'Orders', description: 'Look up your orders' } },
  }),
});

const lookUp = attempt('Look up A1', "jsr.hostCall('orders.lookup', { id: 'A1' })");
const neverCalled = check('The service has not been called', ({ notes }) => notes, []);

export const OwnPermission = meta.story({
  tags: ['path:own-permission'],
  parameters: probePath({
    shows: "An embedder's service has a flag of its own, with a row in the permissions sheet.",
    setup: (scene) => ({ session: shop(scene) }),
    steps: [
      lookUp,
      rejects('permission-off', permissionOff('orders')),
      neverCalled,
      switchPermission('Orders'),
      press('Done'),
      sees('Nothing has been tried yet.'),
      lookUp,
      resolves({ status: 'shipped' }),
    ],
  }),
});

export const OwnServiceMisused = meta.story({
  tags: ['path:own-service-misused'],
  parameters: probePath({
    shows: "A wrong argument to an own service is refused, and never reaches the embedder's code.",
    setup: (scene) => ({ session: shop(scene), permissions: ['orders'] }),
    steps: [
      attempt('Look up 7', "jsr.hostCall('orders.lookup', { id: 7 })"),
      rejects(
        'bridge-bad-argument',
        'wrong arguments for orders.lookup: "id": Invalid input: expected string, received number',
      ),
      neverCalled,
    ],
  }),
});

const FIELDS = ['name', 'street', 'city', 'zip', 'country', 'phone'];
const address = z.object(Object.fromEntries(FIELDS.map((field) => [field, z.string()])));
const MISSING = 'Invalid input: expected string, received undefined';

export const OwnServiceProblemsCut = meta.story({
  tags: ['path:own-service-problems-cut'],
  parameters: probePath({
    shows: 'Of six wrong arguments to an own service, the refusal names the first five.',
    setup() {
      const ship = { description: 'Ships an order.', args: address, call: () => true };
      return { session: { extensions: defineExtensions({ services: { 'orders.ship': ship } }) } };
    },
    steps: [
      attempt('Ship to nowhere', "jsr.hostCall('orders.ship', {})"),
      rejects(
        'bridge-bad-argument',
        `wrong arguments for orders.ship: ${FIELDS.slice(0, 5)
          .map((field) => `"${field}": ${MISSING}`)
          .join('; ')}`,
      ),
    ],
  }),
});

export const ComponentProblemsCut = meta.story({
  tags: ['path:component-problems-cut'],
  parameters: path({
    shows: "Of six wrong props of an embedder's component, the author is told the first five.",
    onFa: 'It has no components of an embedder.',
    setup() {
      const label = { tag: 'paths-label', description: 'Shows an address.', props: address };
      return { session: { target: 'web', extensions: { components: { addressLabel: label } } } };
    },
    steps: [
      askForPoll({ jsSource: "jsr.render({ type: 'addressLabel' });" }),
      isPresented(),
      sees('This part could not be shown.'),
      check(
        'The author is told of five props, and not of the phone',
        ({ reports }) =>
          reports.flatMap(({ text }) => /because of its (\w+)/.exec(text)?.[1] ?? []),
        FIELDS.slice(0, 5),
      ),
    ],
  }),
});

export const PermissionNotServed = meta.story({
  tags: ['path:permission-not-served'],
  parameters: probePath({
    shows: 'The permissions sheet has no switch for a service that this host lacks.',
    onFa: 'It lists every flag.',
    setup: () => ({ backends: { health: undefined } }),
    steps: [press('Permissions'), sees('Calendar'), doesNotSee('Health')],
  }),
});

const onWeb = () => ({ session: { target: 'web' as const } });

const downloaded = (...texts: string[]) =>
  check(
    `The page has been given ${texts.length === 0 ? 'no file' : 'the file'}`,
    ({ fakes }) => fakes.download.state.files.map(({ text }) => text),
    texts,
  );

export const NoGesture = meta.story({
  tags: ['path:no-gesture'],
  parameters: probePath({
    shows: 'A widget may copy to the clipboard once for each touch, and no more.',
    onFa: 'There is no jsr.copy.',
    setup: onWeb,
    steps: [
      attempt('Copy twice', "jsr.copy('one').then(() => jsr.copy('two'))"),
      rejects('no-gesture', 'copy needs a touch by the user, and works once for each'),
      authorIsAdvised('no-gesture', 'jsr.copy was called without a user gesture.'),
      check('Only the first text was copied', ({ fakes }) => fakes.copy.state.copied, ['one']),
    ],
  }),
});

export const ClipboardRefused = meta.story({
  tags: ['path:clipboard-refused'],
  parameters: probePath({
    shows: 'When the browser keeps the page from the clipboard, jsr.copy rejects and says so.',
    onFa: 'There is no jsr.copy.',
    setup(scene) {
      stub(
        scene,
        navigator.clipboard,
        'writeText',
        () => () => Promise.reject(new DOMException('Write permission denied.', 'NotAllowedError')),
      );
      return { ...onWeb(), backends: { copy: PAGE_BACKENDS.copy } };
    },
    steps: [
      attempt('Copy', "jsr.copy('one')"),
      rejects('bridge-backend-failed', 'the browser did not let this page write to the clipboard'),
    ],
  }),
});

export const DownloadRefused = meta.story({
  tags: ['path:download-refused'],
  parameters: probePath({
    shows:
      'A download that is not .txt, .csv, .json or .ics, or is of more than 1 MiB, is refused.',
    onFa: 'There is no jsr.download.',
    setup: onWeb,
    limits: ['takeOutBytes'],
    steps: [
      attempt('Save a page', "jsr.download('page.html', '<h1>')"),
      rejects('bridge-bad-argument', 'name must end in one of .txt .csv .json .ics'),
      attempt('Save too much', "jsr.download('log.txt', 'x'.repeat(2 ** 20 + 1))"),
      rejects('bridge-bad-argument', 'text may take at most 1 MiB (limit: takeOutBytes)'),
      downloaded(),
    ],
  }),
});

export const CsvFormula = meta.story({
  tags: ['path:csv-formula'],
  parameters: probePath({
    shows: 'A CSV cell that would open as a formula is saved as text. A negative number stays.',
    onFa: 'There is no jsr.download.',
    setup: onWeb,
    steps: [
      attempt('Save a table', "jsr.download('sums.csv', '-5,=1+1')"),
      resolves(true),
      downloaded("-5,'=1+1"),
    ],
  }),
});

export const DownloadRenamed = meta.story({
  tags: ['path:download-renamed'],
  parameters: probePath({
    shows:
      "A download's name loses its folders, is cut at 60 characters, and ends in .txt if it has no ending.",
    onFa: 'There is no jsr.download.',
    setup: onWeb,
    steps: [
      attempt('Save notes', "jsr.download('../a/' + 'b'.repeat(70), 'Tea')"),
      resolves(true),
      check(
        'The file has a safe name',
        ({ fakes }) => fakes.download.state.files.map(({ name }) => name),
        [`a_${'b'.repeat(58)}.txt`],
      ),
    ],
  }),
});
