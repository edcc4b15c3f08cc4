import { html } from 'lit';
import { expect, onTestFinished, test } from 'vitest';
import { views } from '../nodes/index.ts';
import { mountTree } from '../test/mount-tree.ts';
import { frame } from './frame.ts';
import { stateful, StatefulView } from './stateful-view.ts';

function drawDividersWith(view) {
  const { divider } = views;
  views.divider = view;
  onTestFinished(() => void (views.divider = divider));
}

test.for([
  ['goes', { type: 'center' }],
  ['changes type', { type: 'center', child: { type: 'text' } }],
  ['changes key', { type: 'center', child: { type: 'divider', key: 'other' } }],
  ['loses its parent', { type: 'text' }],
])('a view is told to let go when its node %s', async ([, next]) => {
  let released = 0;
  class Holder extends StatefulView {
    template = () => html`<div ${frame(this.box)}></div>`;
    disconnected = () => released++;
  }
  drawDividersWith(stateful(Holder));
  const { update } = await mountTree({ type: 'center', child: { type: 'divider' } });
  await update(next);
  expect(released).toBe(1);
});

test('a view deep in rows and columns follows its tree out of the document, and goes with its row', async () => {
  const told = [];
  class Holder extends StatefulView {
    template = () => html`<div ${frame(this.box)}></div>`;
    disconnected = () => told.push('gone');
    reconnected = () => told.push('back');
  }
  drawDividersWith(stateful(Holder));
  const row = { type: 'row', children: [{ type: 'padding', child: { type: 'divider' } }] };
  const { element, update } = await mountTree({ type: 'column', children: ['First', row] });
  element.remove();
  document.body.append(element);
  await update({ type: 'column', children: ['First'] });
  expect(told).toEqual(['gone', 'back', 'gone']);
});

test('a view that throws leaves an empty box and a diagnostic', async () => {
  drawDividersWith(() => {
    throw new Error('no ink');
  });
  const children = [{ type: 'divider' }, { type: 'text', data: 'Still here' }];
  const { at, diagnostics } = await mountTree({ type: 'column', children });
  expect(diagnostics).toMatchObject([{ code: 'draw-failed', path: 'root.children[0]' }]);
  expect(at().textContent).toContain('Still here');
});
