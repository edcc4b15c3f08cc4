import { expect, onTestFinished, test, vi } from 'vitest';
import './widget.ts';

function mount(tree, target = 'web') {
  const source = `jsr.render(${JSON.stringify(tree)})`;
  const element = document.createElement('fa-widget');
  document.body.append(Object.assign(element, { source, target, heightHint: 200 }));
  onTestFinished(() => element.remove());
  const part = (name) => element.shadowRoot.querySelector(`[part~=${name}]`);
  const reaches = (height) =>
    vi.waitFor(
      () => expect([!!part('tree')?.tree, part('body').offsetHeight]).toEqual([true, height]),
      10_000,
    );
  return { element, part, reaches };
}

const tall = (height) => ({ type: 'sizedBox', height });

test.each([
  ['a short tree', tall(70), 70],
  ['a tall tree', tall(900), 900],
  ['a root that needs a bound', { type: 'column', children: [{ type: 'spacer' }] }, 200],
  ['a date picker', { type: 'datePicker' }, 540],
])('on web the tile has the room for %s', (_, tree, height) => mount(tree).reaches(height));

test("past the embedder's maximum the tile scrolls", async () => {
  const { element, part, reaches } = mount(tall(900));
  element.style.setProperty('--fa-ui-tile-max-height', '400px');
  await reaches(400);
  const { clientHeight, scrollHeight } = part('tree').shadowRoot.querySelector('.viewport');
  expect([clientHeight, scrollHeight]).toEqual([400, 900]);
});

test('on fa the tile keeps its heightHint', () => mount(tall(900), 'fa').reaches(200));
