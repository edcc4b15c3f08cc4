import { createChatSession } from 'fa-widget-sdk';
import { scriptedAgent } from 'fa-widget-sdk/testing';
import { add, elementsIn, find, nextFrame, until } from './find.ts';
import { fill, press } from './user.ts';

const SHOW = {
  textArea: () => add('fa-tree', { tree: { type: 'textArea', minLines: 1 }, fit: 'loose' }),
  composer: () => add('fa-chat', { session: createChatSession(), agent: scriptedAgent([]) }),
};

/** Types lines into a field, and resolves how much higher it has become. */
export async function growth(kind: keyof typeof SHOW, lines: number) {
  SHOW[kind]();
  const field = await find('textarea');
  await fill(field, 'a');
  const before = field.offsetHeight;
  for (let line = 2; line <= lines; line++) await press('Shift+Enter', 'a');
  await until('the lines', () => field.value.split('a').length > lines);
  await nextFrame();
  return field.offsetHeight - before;
}

/** Presses Enter as Safari does at the end of IME input, then for real. Resolves each's submits. */
export async function submitsOfEnter() {
  const submits = [];
  const tree = add('fa-tree', { tree: { type: 'textField', onSubmit: 'submit' } });
  tree.addEventListener('fa-action', ({ detail }) => submits.push(detail.actionId));
  const field = await find('input');
  await fill(field, 'a');
  // No driver has an input method.
  const ending = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
  field.dispatchEvent(Object.defineProperty(ending, 'keyCode', { value: 229 }));
  const ofInputMethod = submits.splice(0);
  await press('Enter');
  await until('a submit', () => submits.length > 0);
  return { ofInputMethod, ofUser: submits };
}

const NOT_TYPED_IN = '[type=checkbox], [type=radio], [type=range], [type=file]';

/** The size of the text in each field on the page. */
export const fontSizes = () =>
  elementsIn()
    .filter((each) => each.matches(`input:not(${NOT_TYPED_IN}), textarea, select`))
    .map((field) => ({
      field: field.cloneNode().outerHTML,
      size: parseFloat(getComputedStyle(field).fontSize),
    }));
