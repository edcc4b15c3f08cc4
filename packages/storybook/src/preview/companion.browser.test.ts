import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { initialGlobals, readToolbar } from '../toolbar.ts';
import { LiveStory } from './live-story.ts';

const counter = (label) => `const state = jsr.view({ count: 0 }, () =>
  ({ type: 'button', text: '${label} ' + state.count, onPressed: () => state.count++ }));`;

const files = {
  'manifest.json': btoa('{"id": "demo", "name": "Demo", "widget": {"interactive": true}}'),
  'widget.js': btoa(counter('App')),
  'widget_tile.js': btoa(counter('Tile')),
};

const toolbar = readToolbar(initialGlobals);
const button = (name) => page.getByRole('button', { name, exact: true });
const expectShown = (name) => expect.element(button(name), { timeout: 20_000 }).toBeVisible();

test('an app and its tile stand side by side, on one storage', async () => {
  const scenario = { viewport: { width: 300, height: 400 }, steps: [{ tap: 'App 0' }] };
  const story = new LiveStory({ name: 'demo', files }, scenario, toolbar, () => {});
  document.body.append(story.stage.element);
  onTestFinished(() => story.stop());
  const widths = () =>
    [...story.stage.element.querySelectorAll('fa-widget')].map(({ offsetWidth }) => offsetWidth);

  await story.play((_, playStep) => playStep());
  await expectShown('Tile 1');
  expect(widths()).toEqual([168, 300]);
  await button('Tile 1').click();
  await expectShown('App 2');

  await story.switchTo({ surface: 'tile' });
  await expectShown('App 2');
  expect(widths()).toEqual([168, 400]);
  await story.switchTo({ surface: 'chat' });
  expect(widths()).toHaveLength(1);
}, 60_000);
