import { EditorView } from '@codemirror/view';
import { PERMISSIONS, SURFACE_NAMES } from '@fa-widget/runtime/setup';
import { within } from 'shadow-dom-testing-library';
import { expect, userEvent, waitFor } from 'storybook/test';
import preview from '../../.storybook/preview.ts';
import { readToolbar } from '../../.storybook/toolbar.ts';
import { loadDraft, saveDraft, storageKeyOf } from './draft.ts';
import { Playground } from './playground.tsx';
import { isShareHash, toShareHash } from './share-link.ts';
import water from './widgets/water.js?raw';

const patiently = { timeout: 20_000 };
const hidden = { table: { disable: true } };

const meta = preview.meta({
  title: 'Welcome/Playground',
  component: Playground,
  parameters: { layout: 'fullscreen', options: { selectedPanel: 'addon-controls' } },
  args: {
    source: water,
    target: 'web' as const,
    heading: 'Water',
    heightHint: 220,
    initialState: {},
    permissions: [],
  },
  argTypes: {
    source: hidden,
    target: hidden,
    storyId: hidden,
    toolbar: hidden,
    surface: { control: 'inline-radio', options: SURFACE_NAMES },
    permissions: { control: 'inline-check', options: PERMISSIONS },
  },
  render: (args, { globals, id }) => (
    <Playground {...args} storyId={id} toolbar={readToolbar(globals)} />
  ),
});

const shows = (page: HTMLElement, name: string, text: string | RegExp) =>
  waitFor(
    () => expect(within(page).getByRole('region', { name })).toHaveTextContent(text),
    patiently,
  );

const editorOf = (page: HTMLElement) => EditorView.findFromDOM(page)!;
const sourceOf = (page: HTMLElement) => editorOf(page).state.doc.toString();
const press = (page: HTMLElement, name: string) =>
  userEvent.click(within(page).getByRole('button', { name }));

/** Steps are for the sample: none may run on a visitor's draft or on a shared widget. */
const playsSample = (globals: Record<string, unknown>, id: string) =>
  !readToolbar(globals).manual && !loadDraft(id) && !isShareHash(location.hash);

function paste(page: HTMLElement, insert: string) {
  editorOf(page).dispatch({ changes: { from: 0, to: sourceOf(page).length, insert } });
}

/** Paste a widget's source to see the widget, its messages, its console and its diagnostics. */
export const PasteAWidget = meta.story({
  name: 'Paste a widget',
  play: async ({ canvasElement: page, globals, id }) => {
    if (!playsSample(globals, id)) return;
    const name = 'Drink one';
    await userEvent.click(await within(page).findByShadowRole('button', { name }, patiently));
    await shows(page, 'Messages', '[widget Water] drank {"glasses":1}');
    await shows(page, 'Console', 'drank glass 1');
  },
});

/** A prop and an icon that do not exist are marked at their lines, and named with the fix. */
export const WithMistakes = meta.story({
  name: 'A widget with mistakes',
  args: { source: water.replace('water_drop', 'watr_drop').replace('spacing', 'spaceing') },
  play: async ({ canvasElement: page, globals, id }) => {
    if (!playsSample(globals, id)) return;
    await shows(page, 'Diagnostics', /Line 6\s*unknown-prop/);
    await shows(page, 'Diagnostics', /Line 8\s*unknown-icon/);
    const marked = () =>
      [...page.querySelectorAll('.cm-lintRange')].map((mark) => mark.textContent);
    await waitFor(() => expect(marked()).toEqual(['spaceing: 12', "name: 'watr_drop'"]));
  },
});

/** The stories below only test the Playground, so they keep no draft and the sidebar omits them. */
const forgetDraft =
  ({ id }: { id: string }) =>
  () => {
    localStorage.removeItem(storageKeyOf(id));
    history.replaceState(history.state, '', location.pathname + location.search);
  };

const CALLS = `jsr.render({ type: 'text', data: 'Calling' });
jsr.fa.calendar({}).catch(() => {});
jsr.fa.llm('Hello').catch(() => {});`;

export const KeptDraft = meta.story({
  tags: ['!dev'],
  args: { permissions: ['calendar', 'llm'] },
  beforeEach(context) {
    saveDraft(context.id, { source: CALLS, target: 'fa' });
    return forgetDraft(context);
  },
  play: async ({ canvasElement: page, id }) => {
    await shows(page, 'Calls', 'calendar.events resolved');
    await shows(page, 'Calls', /llm\S* resolved/);

    paste(page, water);
    await shows(page, 'Diagnostics', /Line 2\s*differs-on-fa/);
    await userEvent.selectOptions(within(page).getByLabelText('Target'), 'web');
    await shows(page, 'Diagnostics', 'No problems found.');
    await expect(loadDraft(id)).toEqual({ source: water, target: 'web' });

    paste(page, '\n\nmissing();');
    await shows(page, 'Diagnostics', /Line 3\s*boot-throws/);
    await press(page, 'Line 3');
    await expect(editorOf(page).state.selection.main.head).toBeGreaterThanOrEqual(2);
  },
});

export const SharedLink = meta.story({
  tags: ['!dev'],
  args: { permissions: ['calendar', 'llm'] },
  beforeEach: forgetDraft,
  play: async ({ canvasElement: page }) => {
    await press(page, 'Share');
    const link = await within(page).findByLabelText<HTMLInputElement>('Link');
    await expect(link.value).toContain('#widget=');

    location.hash = toShareHash({ source: CALLS, target: 'web' });
    await shows(page, 'Calls', /calendar.events .*permission/);
    await expect(page.querySelector('fa-widget')!.running!.state.permissions).toEqual([]);
    await press(page, 'Back to my draft');
    await expect(sourceOf(page)).toBe(water);
  },
});
