import { PERMISSIONS, SURFACE_NAMES } from '@fa-widget/runtime/setup';
import { within } from 'shadow-dom-testing-library';
import { expect, waitFor } from 'storybook/test';
import preview from '../../.storybook/preview.ts';
import { readToolbar } from '../../.storybook/toolbar.ts';
import { Playground } from './playground.tsx';
import water from './widgets/water.js?raw';

const patiently = { timeout: 20_000 };

const meta = preview.meta({
  title: 'Welcome/Playground',
  component: Playground,
  parameters: { layout: 'fullscreen' },
  args: { source: water, heading: 'Water', heightHint: 220, initialState: {}, permissions: [] },
  argTypes: {
    source: { table: { disable: true } },
    toolbar: { table: { disable: true } },
    surface: { control: 'inline-radio', options: SURFACE_NAMES },
    permissions: { control: 'inline-check', options: PERMISSIONS },
  },
  render: (args, { globals }) => <Playground {...args} toolbar={readToolbar(globals)} />,
});

const shows = (page: HTMLElement, name: string, text: string) =>
  waitFor(
    () => expect(within(page).getByRole('region', { name })).toHaveTextContent(text),
    patiently,
  );

/** Paste a widget's source to see the widget, its messages, its console and its diagnostics. */
export const PasteAWidget = meta.story({
  name: 'Paste a widget',
  play: async ({ canvasElement: page, globals, userEvent }) => {
    if (readToolbar(globals).manual) return;
    const name = 'Drink one';
    await userEvent.click(await within(page).findByShadowRole('button', { name }, patiently));
    await shows(page, 'Messages', '[widget Water] drank {"glasses":1}');
    await shows(page, 'Console', 'drank glass 1');
  },
});

/** A prop that Fa ignores, and an icon that it lacks, are named with the fix. */
export const WithMistakes = meta.story({
  name: 'A widget with mistakes',
  play: async ({ canvasElement: page, globals, userEvent }) => {
    if (readToolbar(globals).manual) return;
    const editor = within(page).getByLabelText('Widget source');
    await userEvent.clear(editor);
    await userEvent.paste(water.replace('water_drop', 'waterdrop').replace('spacing', 'gap'));
    await shows(page, 'Diagnostics', 'water_drop');
    await shows(page, 'Diagnostics', 'gap');
  },
});
