import '@fa-widget/elements';
import { expect, onTestFinished, test } from 'vitest';
import { mountWidget } from './mount-widget.ts';

function mount(source, scenario) {
  const element = document.body.appendChild(document.createElement('fa-widget'));
  onTestFinished(() => element.remove());
  return mountWidget(element, source, scenario);
}

test('a marker can be tapped as soon as its map is drawn', async () => {
  const widget = await mount(`
    jsr.onEvent((_, { id }) => jsr.render({ type: 'text', data: id }));
    const markers = [{ id: 'pier', lat: 1, lng: 2, label: 'Pier' }];
    jsr.render({ type: 'map', height: 180, center: markers[0], markers, onMarkerTap: 'go' });`);
  await widget.tap('Pier');
  expect(widget.texts).toEqual(['pier']);
});

test('a low app gets the height that its scenario gives', async () => {
  await mount(`jsr.render({ type: 'text', data: 'Low' })`, {
    surface: 'app',
    viewport: { height: 100 },
  });
  const body = document.querySelector('fa-widget').shadowRoot.querySelector('[part~=body]');
  expect(body.clientHeight).toBe(100);
});
