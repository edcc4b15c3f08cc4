import { expect, test } from 'vitest';
import { onSurface } from '../scenario/on-surface.ts';
import { runScenario } from './boot-widget.ts';

const folder = (widget) => ({
  files: {
    'manifest.json': JSON.stringify({ id: 'demo', name: 'Demo', widget }),
    'widget.js': "jsr.render({ type: 'text', data: 'app' });",
    'widget_tile.js': `jsr.render({ type: 'button', text: 'Size', onPressed: 'size' });
      jsr.onEvent(() => jsr.exportState(jsr.viewport()));`,
  },
});
const scenario = { surface: 'tile', steps: [{ tap: 'Size' }] };

test("a scenario plays a tile at the manifest's size", async () => {
  const { state } = await runScenario(folder({ size: '4x1', interactive: true }), scenario);
  expect(state).toMatchObject({ width: 352, height: 76 });
});

test('a tap on a tile that is not interactive fails the step', async () => {
  const { failures } = await runScenario(folder({}), scenario);
  expect(failures[0].message).toContain('only opens its app');
});

test('only the setup carries over between an app and its tile', () => {
  const ofApp = { initialState: { a: 1 }, viewport: { width: 500 }, steps: [{ tap: 'Go' }] };
  expect(onSurface(ofApp, 'tile')).toEqual({ initialState: { a: 1 }, surface: 'tile' });
  expect(onSurface(ofApp, 'chat')).toEqual({ ...ofApp, surface: 'chat' });
  expect(onSurface(scenario)).toEqual(scenario);
});
