import { expect, test } from 'vitest';
import { ChatSession } from '../index.ts';
import { present, SECRET } from '../test/calls.ts';

async function presented(request = {}) {
  const session = new ChatSession();
  await session.runToolCalls([
    present({ jsSource: 'draw();', initialState: { n: 1 }, ...request }),
  ]);
  return { session, ...session.widgets[0] };
}

test('an app has the source, a manifest and the storage as it is now', async () => {
  const { session, id, scope } = await presented({ title: 'Tip "Jar"' });
  expect((await session.exportApp(id)).storage).toEqual({ n: 1 });
  await session.store.writeStorage(scope, { key: 'n', value: 2, writer: 'tab' });
  await session.store.writeGrants(scope, { permissions: ['network'] });
  const { files, ...app } = await session.exportApp(id);
  expect(app).toEqual({ id: 'tip-jar', name: 'Tip "Jar"', storage: { n: 2 }, target: 'web' });
  expect(files['widget.js']).toBe('draw();');
  expect(JSON.parse(files['manifest.json'])).toMatchObject({ id: 'tip-jar', name: 'Tip "Jar"' });
  expect(files['manifest.json']).not.toContain('network');
});

test('no secret is in it, though it became one later', async () => {
  const { session, id } = await presented({
    title: `Key ${SECRET}`,
    jsSource: `use('${SECRET}');`,
    initialState: { key: SECRET },
  });
  await session.secrets.set('KEY', SECRET);
  const app = await session.exportApp(id);
  expect(JSON.stringify(app)).not.toContain(SECRET);
  expect([app.id, app.storage]).toEqual(['key', { key: '***' }]);
});

test.each([
  ['  Café — Timer!', [], 'cafe-timer'],
  ['Погода', [], 'app'],
  ['X', ['app'], 'app-2'],
  ['Poll', ['poll', 'poll-2'], 'poll-3'],
  [`${'a'.repeat(31)} b`, [], 'a'.repeat(31)],
  ['a'.repeat(40), ['a'.repeat(32)], `${'a'.repeat(30)}-2`],
])('%j beside %j gets the id %s', async (title, taken, expected) => {
  const { session, id } = await presented({ title });
  const app = await session.exportApp(id, { isTaken: async (name) => taken.includes(name) });
  expect(app.id).toBe(expected);
});

test('it rejects for an unknown widget, and when no id is free', async () => {
  const { session, id } = await presented();
  await expect(session.exportApp('dm-x')).rejects.toThrow('no such widget');
  await expect(session.exportApp(id, { isTaken: () => true })).rejects.toThrow('99 apps');
});
