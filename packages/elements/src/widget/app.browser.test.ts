// @module-tag real-input
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  button,
  eventually,
  expectGone,
  expectShown,
  heard,
  mount,
  showing,
  text,
} from '../test/page.ts';

const manifest = (fields) =>
  JSON.stringify({ id: 'notes', name: 'Notes', version: '1.0.0', ...fields });

const KEYS = `
  const seen = [];
  const draw = () => jsr.render({ type: 'column', children: [
    { type: 'text', data: 'Keys:' + seen.join('') },
    { type: 'textField', hint: 'Name' },
  ] });
  jsr.onKey(({ key, code, down }) => draw(seen.push(' ' + key + (down ? '/' + code : '!'))));
  draw();
`;

test('a folder with a manifest is an app that fills its parent', async () => {
  const parent = mount('div');
  parent.style.cssText = 'width: 400px; height: 700px';
  const files = {
    'manifest.json': manifest({ chrome: 'full', llm: true }),
    'widget.js': showing(`jsr.viewport()?.width + ' by ' + jsr.viewport()?.height`),
  };
  const widget = mount('fa-widget', { files }, parent);
  await expectShown(text('400 by 700'));
  await expectGone(button('Back'));

  widget.showPermissions();
  await expectShown(page.getByRole('dialog', { name: 'Notes permissions' }));
  await expect.element(page.getByRole('switch', { name: 'Language model' })).toBeChecked();
});

test('a picture in the folder is drawn, and a remote one is not without a grant', async () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
  const files = {
    'widget.js': `jsr.render({ type: 'column', children: [
      { type: 'image', url: 'asset:art/dot.svg', width: 40, height: 40 },
      { type: 'image', url: 'https://pictures.test/cat.png', width: 200, height: 80 },
    ] })`,
    'art/dot.svg': picture,
  };
  const widget = mount('fa-widget', { files });
  await expectShown(page.getByText('pictures.test'));
  const pictures = () => [
    ...widget.shadowRoot.querySelector('fa-tree').shadowRoot.querySelectorAll('img'),
  ];
  await eventually(() => pictures().map((each) => each.naturalWidth)).toEqual([7]);
  expect(widget.running.log().diagnostics.map(({ code }) => code)).toContain('resource-blocked');
});

test('an app gets keys, except those typed into a field', async () => {
  const widget = mount('fa-widget', { source: KEYS, surface: 'app' });
  await expectShown(text('Keys:'));
  await page.getByPlaceholder('Name').click();
  await userEvent.keyboard('x');
  await text('Keys:').click();
  await userEvent.keyboard('{ArrowLeft}a');
  await expectShown(text('Keys: arrowLeft/ArrowLeft arrowLeft! a/KeyA a!'));

  await userEvent.tab();
  expect(widget.shadowRoot.activeElement.shadowRoot.activeElement.placeholder).toBe('Name');
});

test('back closes an app unless it consumes the action', async () => {
  const source = `let depth = 1;
    const draw = () => jsr.render({ type: 'text', data: 'Depth ' + depth });
    jsr.onEvent(() => {});
    jsr.onBack = () => depth > 0 && (draw(depth--), true);
    draw();`;
  const closes = heard(mount('fa-widget', { source, surface: 'app' }), 'fa-close');
  await expectShown(text('Depth 1'));
  await button('Back').click();
  await expectShown(text('Depth 0'));
  expect(closes).toHaveLength(0);
  await button('Back').click();
  await eventually(() => closes).toHaveLength(1);
});
