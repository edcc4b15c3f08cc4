// @module-tag real-input
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';
import { mouse } from '../../../test/mouse.ts';

const role = (kind, name) => page.getByRole(kind, { name, exact: true });
const button = (text) => ({ type: 'button', text, onTap: text });
const column = (...children) => ({ type: 'column', children });
const screen = (...overlays) => column(button('First'), button('Open'), ...overlays);
const focused = (element) => element.shadowRoot.activeElement;
const settled = (element) => Promise.all(element.getAnimations().map(({ finished }) => finished));

function pageField() {
  const field = document.body.appendChild(document.createElement('input'));
  onTestFinished(() => field.remove());
  return field;
}

/** Opens an overlay as a widget would, in answer to a button. */
async function open(overlay, options) {
  const tree = await mountTree(screen(), options);
  await role('button', 'Open').click();
  await tree.update(screen(overlay));
  tree.actions.length = 0;
  return tree;
}

describe.for(['dialog', 'bottomSheet', 'datePicker', 'timePicker'])('%s', (type) => {
  const overlay = ['dialog', 'bottomSheet'].includes(type)
    ? { type, child: button('In') }
    : { type };

  test('a tap on the scrim sends onDismiss of the latest render', async () => {
    const { element, actions, update, diagnostics } = await open({ ...overlay, onDismiss: 'old' });
    await update(screen({ ...overlay, onDismiss: 'new' }));
    await mouse.click(element, 3, 3);
    expect(actions).toEqual([['new', {}]]);
    expect(diagnostics).toEqual([]);
  });

  test('Escape sends the default id, and it stays closed until it returns', async () => {
    const { element, actions, update } = await open(overlay);
    await userEvent.keyboard('{Escape}');
    expect(actions).toEqual([[`${type}Dismiss`, {}]]);
    expect(focused(element)).toBe(role('button', 'Open').element());
    await update(screen({ ...overlay, onDismiss: 'other' }));
    expect(role('dialog').query()).toBeNull();
    await update(screen());
    await update(screen(overlay));
    await expect.element(role('dialog')).toBeVisible();
  });

  test('holds the focus, and closes silently when its node goes', async () => {
    pageField();
    const { element, actions, update } = await open(overlay);
    for (const shift of [true, false, false, true]) {
      await userEvent.tab({ shift });
      expect(role('dialog').element().contains(focused(element))).toBe(true);
    }
    await update(screen());
    expect(role('dialog').query()).toBeNull();
    expect(focused(element)).toBe(role('button', 'Open').element());
    expect(actions).toEqual([]);
  });

  test('leaves the focus with a user who is elsewhere on the page', async () => {
    const { element, update } = await mountTree(screen());
    const field = pageField();
    await mouse.move(element, 3, 3);
    field.focus();
    await update(screen(overlay));
    await expect.element(role('dialog')).toBeVisible();
    expect(document.activeElement).toBe(field);
    await update(screen());
    expect(document.activeElement).toBe(field);
  });

  test('stays inside a small box', async () => {
    const { element } = await mountTree(overlay, { width: 240, height: 120, fit: 'scroll' });
    const surface = role('dialog').element();
    await settled(surface);
    const box = element.getBoundingClientRect();
    const { left, top, right, bottom } = surface.getBoundingClientRect();
    const margins = [left - box.left, top - box.top, box.right - right, box.bottom - bottom];
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
  });
});

describe('dialog', () => {
  const actions = [{ label: 'No' }, { label: 'Yes', onTap: 'yes', payload: { id: 1 } }];
  const dialog = { type: 'dialog', title: 'Sure?', actions };

  test.for([
    ['Yes', [['yes', { id: 1 }]]],
    ['No', []],
  ])('the action %s closes it, with no dismissal', async ([label, sent]) => {
    const { actions } = await open(dialog);
    await role('button', label).click();
    expect(actions).toEqual(sent);
    expect(role('dialog').query()).toBeNull();
  });

  test('follows later renders, and says once that Fa does not', async () => {
    const { update, diagnostics } = await open({ ...dialog, message: 'One' });
    await update(screen({ ...dialog, message: 'Two' }));
    await update(screen({ ...dialog, message: 'Three' }));
    await expect.element(role('dialog', 'Sure?')).toHaveTextContent('Three');
    expect(diagnostics).toMatchObject([{ code: 'differs-on-fa', path: 'root.children[2]' }]);
  });

  test('that is not dismissible stays, but lets the keyboard out after Escape', async () => {
    const { element, actions } = await open({ type: 'dialog', title: 'Wait', dismissible: false });
    const field = pageField();
    await mouse.click(element, 3, 3);
    await userEvent.tab();
    expect(focused(element)).toBe(role('dialog').element());
    await userEvent.keyboard('{Escape}{Tab}');
    expect(document.activeElement).toBe(field);
    await expect.element(role('dialog')).toBeVisible();
    expect(actions).toEqual([]);
  });

  test('over a sheet closes by itself, whichever node goes', async () => {
    const sheet = { type: 'bottomSheet', key: 'sheet', child: button('In') };
    const top = { ...dialog, key: 'top' };
    const { element, update } = await open(sheet);
    await role('button', 'In').click();
    await update(screen(sheet, top));
    await update(screen(sheet));
    expect(focused(element)).toBe(role('button', 'In').element());
    await update(screen(sheet, top));
    await update(screen(top));
    expect(role('dialog').element().ariaLabel).toBe('Sure?');
    await update(screen());
    expect(focused(element)).toBe(role('button', 'Open').element());
  });

  test('that replaces another takes over the focus', async () => {
    const { element, update } = await open({ ...dialog, key: 'one' });
    await update(screen({ type: 'dialog', key: 'two', title: 'Next' }));
    expect(focused(element)).toBe(role('dialog', 'Next').element());
    await userEvent.keyboard('{Escape}');
    expect(focused(element)).toBe(role('button', 'Open').element());
  });

  test('takes the focus when it replaces the button that opened it', async () => {
    const { element, update } = await mountTree(screen());
    await mouse.move(element, 600, 3);
    await userEvent.keyboard('{Tab}{Enter}');
    await update(dialog);
    expect(focused(element)).toBe(role('dialog').element());
  });

  test('names a control after the text beside it', async () => {
    const children = [
      { type: 'text', data: 'Alerts' },
      { type: 'switch', onChange: 'set' },
    ];
    await mountTree({ type: 'dialog', child: { type: 'row', children } });
    await expect.element(role('switch', 'Alerts')).toBeInTheDocument();
  });

  test('is still open after the tree has moved in the page', async () => {
    const { element } = await open(dialog);
    element.remove();
    document.body.append(element);
    await role('button', 'No').click();
    await role('button', 'First').click();
    expect(role('dialog').query()).toBeNull();
  });
});

describe('bottomSheet', () => {
  const sheet = { type: 'bottomSheet', height: 120, child: column(button('In')) };

  test('is as tall as asked, at most 640 wide, and its controls work', async () => {
    const child = { type: 'container', alignment: 'center', child: button('In') };
    const { actions, rect } = await open({ ...sheet, child }, { width: 800 });
    await role('button', 'In').click();
    expect(rect('.children[2].child')).toEqual([80, 180, 640, 120]);
    expect(actions).toEqual([['In', {}]]);
  });

  test('is dismissed by a drag down, which is no tap', async () => {
    const { actions } = await open(sheet);
    const surface = role('dialog').element();
    await settled(surface);
    await mouse.move(surface, 30, 20);
    await mouse.down();
    await mouse.move(surface, 30, 110, 4);
    await mouse.up();
    expect(actions).toEqual([['bottomSheetDismiss', {}]]);
  });
});

describe('snackBar', () => {
  const snack = { type: 'snackBar', message: 'Gone', actionLabel: 'Undo', onAction: 'undo' };
  const shown = () => role('alert').query()?.querySelector('.text').textContent;

  test('sends onAction and hides, even after its node has gone', async () => {
    const { element, actions, update } = await open({ ...snack, payload: { id: 2 } });
    expect(focused(element)).toBe(role('button', 'Open').element());
    await update(screen());
    await role('button', 'Undo').click();
    expect(actions).toEqual([['undo', { id: 2 }]]);
    expect(shown()).toBeUndefined();
    expect(focused(element)).toBe(role('button', 'Open').element());
  });

  test('several show in turn, each once and for its duration', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const first = { type: 'snackBar', message: 'One', durationMs: 1000 };
    const second = { type: 'snackBar', message: 'Two' };
    const { actions, update, diagnostics } = await mountTree(column(first, second));
    const later = async (ms) => (await vi.advanceTimersByTimeAsync(ms), shown());
    expect([await later(999), await later(1), await later(3999), await later(1)]).toEqual([
      'One',
      'Two',
      'Two',
      undefined,
    ]);
    await update(column(first, { ...second, message: 'Three' }));
    expect(shown()).toBeUndefined();
    expect(diagnostics).toMatchObject([{ code: 'differs-on-fa' }]);
    expect(actions).toEqual([]);
  });

  test('keeps no timer while its tree is out of the page', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const { element } = await mountTree({ type: 'snackBar', message: 'One' });
    element.remove();
    expect(vi.getTimerCount()).toBe(0);
    document.body.append(element);
    expect(shown()).toBe('One');
    await vi.advanceTimersByTimeAsync(4000);
    expect(shown()).toBeUndefined();
  });

  test('is swiped away without an action', async () => {
    const { actions } = await mountTree(snack);
    const bar = role('alert').element();
    await settled(bar);
    await mouse.move(bar, 30, 4);
    await mouse.down();
    await mouse.move(bar, 30, 60);
    await mouse.up();
    expect(shown()).toBeUndefined();
    expect(actions).toEqual([]);
  });

  test('waits while its action has the focus, and hides on Escape', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    await mountTree(snack);
    role('button', 'Undo').element().focus();
    await vi.advanceTimersByTimeAsync(10_000);
    expect(shown()).toBe('Gone');
    vi.useRealTimers();
    await userEvent.keyboard('{Escape}');
    expect(shown()).toBeUndefined();
  });
});

describe('datePicker', () => {
  const picker = { type: 'datePicker', initialDate: '2024-01-31', onSelected: 'day' };
  const ok = () => role('button', 'OK').click();
  const day = (name) => page.getByRole('button', { name });

  test('sends the day that was picked, and no dismissal', async () => {
    const { actions } = await open(picker);
    await role('button', 'Next month').click();
    await day('February 29, 2024').click();
    await ok();
    expect(actions).toEqual([['day', { value: '2024-02-29' }]]);
  });

  test('Cancel is a dismissal', async () => {
    const { actions } = await open(picker);
    await role('button', 'Cancel').click();
    expect(actions).toEqual([['datePickerDismiss', {}]]);
  });

  test('starts on today', async () => {
    vi.setSystemTime(new Date(2031, 2, 4, 23, 50));
    onTestFinished(() => vi.useRealTimers());
    const { actions } = await open({ ...picker, initialDate: 'soon' });
    await ok();
    expect(actions).toEqual([['day', { value: '2031-03-04' }]]);
  });

  test('moves by keyboard over months, and a year is picked from a list', async () => {
    const { actions } = await open(picker);
    await userEvent.keyboard('{PageDown}{ArrowRight}{ArrowUp}{Enter}');
    await role('button', 'February 2024').click();
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await ok();
    expect(actions).toEqual([['day', { value: '2027-02-23' }]]);
  });

  test('offers nothing outside its range', async () => {
    const { actions } = await open({ ...picker, firstDate: '2025-06-10', lastDate: '2025-06-20' });
    await expect.element(day('June 9, 2025')).toBeDisabled();
    await expect.element(role('button', 'Next month')).toBeDisabled();
    await userEvent.keyboard('{PageDown}{Enter}');
    await ok();
    expect(actions).toEqual([['day', { value: '2025-06-20' }]]);
  });

  test('takes a typed date, and says why not', async () => {
    const { actions } = await open(picker);
    await role('button', 'Switch to input').click();
    await userEvent.keyboard('07041776{Enter}');
    await expect.element(role('alert')).toHaveTextContent('Out of range.');
    await userEvent.keyboard('{Backspace}{Enter}');
    await expect.element(role('alert')).toHaveTextContent('Invalid format.');
    await userEvent.keyboard('1976{Enter}');
    expect(actions).toEqual([['day', { value: '1976-07-04' }]]);
  });
});

describe('timePicker', () => {
  const picker = { type: 'timePicker', initialTime: '9:05', onSelected: 'time' };
  const ok = () => role('button', 'OK').click();

  /** Taps the dial at shares of its width. */
  function tapDial(x, y) {
    const dial = role('slider').element();
    return mouse.click(dial, x * dial.offsetWidth, y * dial.offsetWidth);
  }

  test('sends the hour and minute that were tapped, in 24 hours', async () => {
    const { actions } = await open(picker);
    await tapDial(0.9, 0.5);
    await tapDial(0.1, 0.5);
    await role('button', 'PM').click();
    await ok();
    expect(actions).toEqual([['time', { value: '15:45' }]]);
  });

  test('is worked by keyboard', async () => {
    const { actions } = await open({ ...picker, initialTime: '11:00' });
    await userEvent.keyboard('{ArrowUp}{Enter}{ArrowDown}');
    await ok();
    expect(actions).toEqual([['time', { value: '00:59' }]]);
  });

  test('has an inner ring where the clock has 24 hours', async () => {
    const { DateTimeFormat } = Intl;
    const german = vi.spyOn(Intl, 'DateTimeFormat').mockImplementation(function (_, options) {
      return new DateTimeFormat('de', options);
    });
    onTestFinished(() => german.mockRestore());
    const { actions } = await open(picker);
    expect(role('button', 'PM').query()).toBeNull();
    await tapDial(0.5, 0.75);
    await ok();
    expect(actions).toEqual([['time', { value: '18:05' }]]);
  });

  test('takes a typed time, and says why not', async () => {
    const { actions } = await open(picker);
    await role('button', 'Switch to input').click();
    await userEvent.keyboard('12{Tab}75{Enter}');
    await expect.element(role('alert')).toHaveTextContent('Enter a valid time');
    await userEvent.keyboard('{Backspace}{Enter}');
    expect(actions).toEqual([['time', { value: '00:07' }]]);
  });
});
