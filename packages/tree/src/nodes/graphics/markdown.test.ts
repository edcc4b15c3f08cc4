import { expect, test } from 'vitest';
import { diagnose } from '../../diagnostics/index.ts';
import { controlsOf, layOut } from '../../index.ts';

const laidOut = (data, target) => layOut({ type: 'markdown', data }, { target });

test('a link is a control on web, unless it is in code or a picture', () => {
  const data =
    '[**A**](https://a.example/x_(y)) `[B](https://b.example)` ![C](https://c.example)\n```\n[D](https://d.example)\n```';
  expect(controlsOf(laidOut(data, 'web').root)).toMatchObject([
    { names: ['A'], url: 'https://a.example/x_(y)' },
  ]);
  expect(controlsOf(laidOut(data, 'fa').root)).toEqual([]);
});

test.each(['[A](https://a.example)', '$$x^2$$', 'So \\(x\\).'])(
  'on fa, the diagnostic of %s names the target',
  (data) => {
    expect(diagnose(laidOut(data, 'fa'))).toMatchObject([
      { message: expect.stringContaining('The web target has it') },
    ]);
    expect(diagnose(laidOut(data, 'web'))).toEqual([]);
  },
);

test('prices and code are no formulas', () => {
  expect(diagnose(laidOut('$$ or $$$, and `\\(x\\)`', 'fa'))).toEqual([]);
});
