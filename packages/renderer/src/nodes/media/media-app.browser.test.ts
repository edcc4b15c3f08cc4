// @module-tag real-input
import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import 'fa-widget-sdk/elements';
import { mouse } from '../../test/mouse.ts';
import { bytesOf, eventually, pixel, served } from './test/fixtures.ts';

function mountApp(source, files, properties = {}) {
  const manifest = { id: 'demo', name: 'Demo', version: '1.0.0', chrome: 'full' };
  const parent = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => parent.remove());
  parent.style.cssText = 'width: 300px; height: 300px';
  const widget = Object.assign(document.createElement('fa-widget'), properties, {
    files: { 'manifest.json': JSON.stringify(manifest), 'widget.js': source, ...files },
  });
  parent.append(widget);
  const find = (selector) =>
    widget.shadowRoot.querySelector('fa-tree')?.shadowRoot?.querySelector(selector);
  return { widget, find };
}

test("an app's commands load a model from its folder, and a tap comes back", async () => {
  const { widget, find } = mountApp(
    `const draw = (data) => jsr.render({ type: 'column', children: [
       { type: 'scene3d', id: 'farm', width: 200, height: 200 },
       { type: 'text', data },
     ] });
     jsr.scene3d.create('farm', { engine: 'flame' });
     jsr.scene3d.addModel('farm', { modelId: 'mill', src: 'models/windmill.glb' });
     jsr.scene3d.playAnimation('farm', 'mill', 'Turn');
     jsr.scene3d.onTap('farm', ({ modelId }) => draw('Tapped ' + modelId));
     draw('Ready');`,
    { 'models/windmill.glb': new Uint8Array(await bytesOf('windmill.glb')) },
  );
  await eventually(() => pixel(find('.scene'), 100, 135)[3]).toBe(255);
  const canvas = find('canvas');
  await mouse.click(canvas, 100, 135);
  await expect.element(page.getByText('Tapped mill')).toBeVisible();
  expect(find('canvas')).toBe(canvas);
  const { diagnostics, sceneCommands } = widget.running.log();
  expect(diagnostics).toEqual([]);
  expect(sceneCommands.map(({ command }) => command)).toEqual([
    'create',
    'addModel',
    'playAnimation',
  ]);
});

test("the embedder's tile URL reaches a widget's map", async () => {
  const tiles = served('streets.svg');
  const { find } = mountApp(
    `jsr.render({ type: 'map', zoom: 3 })`,
    {},
    {
      options: { tileUrl: `${tiles}?{z}`, tileAttribution: 'Our town' },
      allowResource: (url) => url.startsWith(tiles),
    },
  );
  await eventually(() => find('.leaflet-tile-loaded')?.src).toBe(`${tiles}?3`);
  await expect.element(page.getByText('Our town')).toBeVisible();
});
