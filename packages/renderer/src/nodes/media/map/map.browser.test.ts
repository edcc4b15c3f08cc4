// @module-tag real-input
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';
import { mouse } from '../../../test/mouse.ts';
import { codes, eventually, served, watchRequests } from '../test/fixtures.ts';

const tileUrl = served('streets.svg?tile={z}-{x}-{y}');
const granted = { tileUrl, allow: () => true };
const HOME = { lat: 10, lng: 20 };

async function mountMap(props, resources = granted) {
  const node = { type: 'map', center: HOME, ...props };
  const tree = await mountTree(node, { resources });
  const all = (selector) => [...tree.at().querySelectorAll(selector)];
  await eventually(() => all('.leaflet-tile').length).toBeGreaterThan(0);
  const spots = () =>
    all('.map-marker').map((marker) => {
      const origin = tree.element.getBoundingClientRect();
      const { x, y, width, height } = marker.getBoundingClientRect();
      return [Math.round(x + width / 2 - origin.x), Math.round(y + height / 2 - origin.y)];
    });
  return { ...tree, all, spots, change: (more) => tree.update({ ...node, ...more }) };
}

async function dragLeft(map) {
  await mouse.move(map.at(), 300, 250);
  await mouse.down();
  await mouse.move(map.at(), 200, 250, 4);
  await eventually(() => map.spots()[0][0]).toBeLessThanOrEqual(100);
  // A drag that rests before it ends is not thrown on.
  await new Promise((resolve) => setTimeout(resolve, 100));
  await mouse.up();
}

test('a tap sends its place, and a tap on a marker only the marker', async () => {
  const markers = [{}, { ...HOME }, { id: 7, lat: 10.01, lng: 20.02, label: '<b>Mill</b>' }];
  const map = await mountMap({ markers, onTap: 'tap', onMarkerTap: 'marker' });
  await mouse.click(map.at(), 200, 150);
  await page.getByText('<b>Mill</b>').click();
  await mouse.click(map.at(), 72, 150);
  // At zoom 13, 128 px are 360 / 2 ** 14 degrees.
  await eventually(() => map.actions).toEqual([
    ['marker', { id: '1' }],
    ['marker', { id: '7' }],
    ['tap', { lat: expect.closeTo(10, 3), lng: expect.closeTo(20 - 360 / 2 ** 14, 3) }],
  ]);
});

test('the keyboard taps the centre and the markers, also after a drag', async () => {
  const map = await mountMap({ markers: [{ id: 'a', ...HOME }], onTap: 'tap', onMarkerTap: 'm' });
  await dragLeft(map);
  await userEvent.keyboard('{Enter}');
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  expect(map.actions.map(([id]) => id)).toEqual(['tap', 'm']);
  expect(map.actions[0][1].lng).toBeGreaterThan(20.01);
});

test('a double tap zooms and sends nothing', async () => {
  const map = await mountMap({ onTap: 'tap' });
  await userEvent.dblClick(map.at());
  await eventually(() => map.all('img[src*="tile=14-"]').length).toBeGreaterThan(0);
  await mouse.click(map.at(), 10, 10);
  await eventually(() => map.actions.length).toBe(1);
  expect(map.actions[0][1].lng).toBeLessThan(19.99);
});

test('a re-render changes markers and lines, and leaves the view and its tiles', async () => {
  const map = await mountMap({ markers: [HOME, HOME] });
  await dragLeft(map);
  const [spot] = map.spots();
  const [tile] = map.all('.leaflet-tile');
  map.element.resources = { ...granted };
  await map.change({
    center: { lat: 0, lng: 0 },
    zoom: 2,
    markers: [{ ...HOME, color: '#00ff00' }],
    polylines: [
      {
        points: [
          [10, 20],
          [10.01, 20.01],
        ],
        color: '#80ff0000',
        width: 5,
      },
    ],
  });
  expect(map.spots()).toEqual([spot]);
  expect(tile.isConnected).toBe(true);
  expect(getComputedStyle(map.all('.glyph')[0]).fill).toBe('rgb(0, 255, 0)');
  const { stroke, strokeWidth } = getComputedStyle(map.all('.leaflet-overlay-pane path')[0]);
  expect([stroke, strokeWidth]).toEqual(['rgba(255, 0, 0, 0.5)', '5px']);

  map.element.remove();
  document.body.append(map.element);
  await eventually(map.spots).toEqual([spot]);
});

test('fitBounds shows every marker, 32 px or more from the edges', async () => {
  const markers = [
    { lat: 50, lng: -3 },
    { lat: 51, lng: 9 },
  ];
  const [[left], [right]] = (await mountMap({ markers, fitBounds: true })).spots();
  expect(left).toBeGreaterThanOrEqual(32);
  expect(left).toBeLessThan(64);
  expect(Math.abs(400 - right - left)).toBeLessThanOrEqual(2);
});

test('fitBounds takes two corners', async () => {
  const map = await mountMap({
    markers: [{ lat: 0, lng: 40 }],
    fitBounds: [
      [-1, 39],
      [1, 41],
    ],
  });
  expect(map.spots()).toEqual([[200, 150]]);
});

test('tiles are requested only with a grant, which applies at once', async () => {
  const tileUrl = served('streets.svg?guarded={z}-{x}-{y}');
  const requests = watchRequests('guarded=');
  const map = await mountMap({ markers: [HOME] }, { tileUrl });
  await eventually(() => map.at().textContent).toContain(
    `Not allowed to load from ${location.host}`,
  );
  expect(codes(map)).toEqual(['resource-blocked']);
  expect(await requests()).toEqual([]);
  expect(map.spots()).toEqual([[200, 150]]);

  map.element.resources = { ...granted, tileUrl };
  await eventually(async () => (await requests()).length).toBeGreaterThan(0);
  await expect.element(page.getByRole('link', { name: 'OpenStreetMap' })).toBeVisible();
  map.element.resources = { ...granted, tileAttribution: '<i>Ours</i>' };
  await expect.element(page.getByText('<i>Ours</i>')).toBeVisible();
});

test('tiles that fail are reported', async () => {
  const map = await mountMap({}, { ...granted, tileUrl: served('gem.obj?{z}') });
  await eventually(() => map.at().textContent).toContain('Could not load');
  expect(codes(map)).toEqual(['resource-failed']);
});

test('removal takes the map apart, and the page never gets a global L', async () => {
  const map = await mountMap({});
  const [pane] = map.all('.leaflet-map-pane');
  await map.update({ type: 'text', data: 'gone' });
  expect(pane.parentNode).toBeNull();
  expect(window.L).toBeUndefined();
});

test('on web, a label that would lie over an earlier one is hidden', async () => {
  const markers = [0, 0.0001, 0.02].map((east) => ({ lat: 10, lng: 20 + east, label: 'Old mill' }));
  const node = { type: 'map', center: HOME, height: 300, markers };
  const { at } = await mountTree(node, { target: 'web', resources: granted });
  await eventually(() =>
    [...at().querySelectorAll('.map-label')].map((label) => getComputedStyle(label).visibility),
  ).toEqual(['visible', 'hidden', 'visible']);
});
