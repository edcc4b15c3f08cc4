import preview from '../../.storybook/preview.ts';
import { toShareHash } from '../playground/share-link.ts';
import { path, type PathOptions } from './scene/path.ts';
import type { Scene } from './scene/scene.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import { stub } from './scene/stubs.ts';
import { host, press } from './steps/actions.ts';
import { doesNotSee, sees } from './steps/checks.ts';
import { POLL_QUESTION } from './steps/tools.ts';

// No Docs page: every Playground on a page would follow the one address.
const meta = preview.meta({
  title: 'Paths/Playground',
  parameters,
  render: renderPath,
  play: playPath,
});

const inPlayground = ({ shows, steps }: PathOptions) =>
  path({
    shows,
    setup: () => ({ screen: { kind: 'playground' } }),
    steps: [sees(POLL_QUESTION), steps],
  });

const saying = (text: string) => `jsr.render({ type: 'text', data: '${text}' });\n`;

const paste = (what: string, source: () => string) =>
  host(`Paste ${what}`, async ({ pane }) => {
    const { EditorView } = await import('@codemirror/view');
    const editor = EditorView.findFromDOM(pane)!;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: source() } });
  });

const open = (what: string, hash: () => string) =>
  host(`Open ${what}`, () => {
    history.replaceState(history.state, '', hash());
    dispatchEvent(new HashChangeEvent('hashchange'));
  });

const CALENDAR = `const say = (data) => jsr.render({ type: 'text', data });
jsr.fa.calendar({}).then(() => say('Calendar read'), () => say('Calendar refused'));`;
const linkToCalendar = () => toShareHash({ source: CALENDAR, target: 'web' });

/** Text that hardly compresses. */
const noise = () => Array.from({ length: 6000 }, () => `// ${crypto.randomUUID()}`).join('\n');

function fillStorage(scene: Scene) {
  stub(
    scene,
    Storage.prototype,
    'setItem',
    (set) =>
      function (this: Storage, key: string, value: string) {
        if (key.includes(scene.database)) throw new DOMException('Full', 'QuotaExceededError');
        set.call(this, key, value);
      },
  );
}

export const SourceOverLimit = meta.story({
  tags: ['path:playground-source-too-large'],
  parameters: inPlayground({
    shows:
      'The Playground runs a source that is over the size limit of dynamic_message, and warns of it.',
    steps: [
      paste('a source of 66,000 bytes', () => `${saying('Large')}// ${'é'.repeat(33_000)}`),
      sees(
        'The source has 66,<n> bytes. It runs here, but dynamic_message refuses more than 65,536.',
      ),
      sees('Large'),
    ],
  }),
});

export const LinkTooLarge = meta.story({
  tags: ['path:playground-link-too-large'],
  parameters: inPlayground({
    shows: 'The Playground makes no link of over 100,000 characters, and points to the download.',
    steps: [
      paste('a source of 240,000 random characters', () => saying('Large') + noise()),
      sees('Large'),
      press('Share'),
      sees('This widget is too large for a link. Download it instead.'),
    ],
  }),
});

export const LinkHasNoPermissions = meta.story({
  tags: ['path:playground-link-no-permissions'],
  parameters: inPlayground({
    shows:
      "A widget from a shared link runs in the Playground with no permissions, and leaves the visitor's draft alone.",
    steps: [
      paste('a widget that reads the calendar', () => CALENDAR),
      sees('Calendar read'),
      open('a link to the same widget', linkToCalendar),
      sees('This widget came in a link, so it runs with no permissions.'),
      sees('Calendar refused'),
      press('Back to my draft'),
      sees('Calendar read'),
    ],
  }),
});

export const LinkDamaged = meta.story({
  tags: ['path:playground-link-damaged'],
  parameters: inPlayground({
    shows:
      "For a link that is cut short, the Playground says so and shows the visitor's own draft.",
    steps: [
      open('a link that lacks its end', () => linkToCalendar().slice(0, -12)),
      sees(
        'This link is cut short or damaged, so your own draft is shown. Ask for the whole link.',
      ),
      sees(POLL_QUESTION),
      doesNotSee('Calendar refused'),
    ],
  }),
});

export const DraftNotKept = meta.story({
  tags: ['path:playground-draft-not-kept'],
  parameters: inPlayground({
    shows:
      "When the browser's storage is full, the Playground goes on and warns that the draft is not kept.",
    steps: [
      host("Fill the browser's storage", fillStorage),
      paste('another widget', () => saying('Unsaved')),
      sees('The browser did not keep this change. Download the widget before you leave.'),
      sees('Unsaved'),
    ],
  }),
});
