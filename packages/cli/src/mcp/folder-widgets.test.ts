import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWidgets } from './folder-widgets.ts';

test('each folder gives a tool name that clients take, and no two the same', () => {
  const root = mkdtempSync(join(tmpdir(), 'fa-tools-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folders = ['2048', 'café timer', 'погода 2', 'будильник 2'].map((name) => join(root, name));
  for (const folder of folders) {
    mkdirSync(folder);
    writeFileSync(join(folder, 'widget.js'), "jsr.render({ type: 'text', data: 'Hi' });");
  }
  const names = folderWidgets(folders, {}, () => {}).map(({ name }) => name);
  expect(names).toEqual(['widget_2048', 'cafe_timer', 'widget_3', 'widget_4']);
});
