// A file of its own, since each overlay's code is fetched only once in a page.
import { expect, test } from 'vitest';
import { mountTree } from '../../../test/mount-tree.ts';

const screen = (...children) => ({ type: 'column', children });
const DIALOG = { type: 'dialog', key: 'dialog', title: 'Sure?' };

const usableOverlays = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('.modal:not([inert]) [role=dialog]')].map(
    ({ ariaLabel }) => ariaLabel,
  );

async function mountOnceDialogIsFetched() {
  const tree = await mountTree(screen(DIALOG));
  await tree.update(screen());
  return tree;
}

test.for(['bottomSheet', 'datePicker'])(
  'a dialog lies over the %s before it, whose code comes later',
  async (type) => {
    const { element, update } = await mountOnceDialogIsFetched();
    await update(screen({ type }, DIALOG));
    expect(element.shadowRoot.querySelectorAll('.modal')).toHaveLength(2);
    expect(usableOverlays(element)).toEqual(['Sure?']);
  },
);

test('a dialog lies over an overlay of an earlier render, whose code comes later', async () => {
  const { element, update } = await mountOnceDialogIsFetched();
  element.tree = screen({ type: 'timePicker' });
  element.performUpdate();
  await update(screen({ type: 'timePicker' }, DIALOG));
  expect(element.shadowRoot.querySelectorAll('.modal')).toHaveLength(2);
  expect(usableOverlays(element)).toEqual(['Sure?']);
});
