import { expect, test } from 'vitest';
import { mountTree } from '../../../test/mount-tree.ts';

const clock = { now: () => Date.parse('2031-03-04T22:30Z'), timeZone: 'Asia/Tokyo' };

async function open(type) {
  const options = { locale: 'de_DE', clock, height: 600 };
  const { element, actions } = await mountTree({ type, onSelected: 'pick' }, options);
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const confirm = () => find('.dialog-actions > :last-of-type').click();
  return { find, confirm, actions };
}

test("the date picker speaks the locale's language, and starts on the clock's day", async () => {
  const { find, confirm, actions } = await open('datePicker');
  expect(find('.month').ariaLabel).toBe('März 2031');
  expect(find('th').abbr).toBe('Montag');
  expect(find('[aria-current=date]').textContent.trim()).toBe('5');
  confirm();
  await expect.poll(() => actions).toEqual([['pick', { value: '2031-03-05' }]]);
});

test("the time picker has the locale's hours, and starts at the clock's time", async () => {
  const { find, confirm, actions } = await open('timePicker');
  expect(find('.time-periods')).toBeNull();
  confirm();
  await expect.poll(() => actions).toEqual([['pick', { value: '07:30' }]]);
});
