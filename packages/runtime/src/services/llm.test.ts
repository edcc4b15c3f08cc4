import { expect, test } from 'vitest';
import { refusalOf, startWith } from '../test/start.ts';

test('a stream that fails midway rejects, after the text that did arrive', async () => {
  const llm = {
    complete({ onText }) {
      onText('Once upon');
      throw new Error('the connection was lost');
    },
  };
  const widget = await startWith({ llm });
  const call = "jsr.fa.llm.stream([{ role: 'user', content: 'Go' }], (text) => console.log(text))";
  expect(await refusalOf(widget, call)).toEqual([
    'bridge-backend-failed',
    'the connection was lost',
  ]);
  expect(widget.log().console).toMatchObject([{ text: 'Once upon' }]);
});
