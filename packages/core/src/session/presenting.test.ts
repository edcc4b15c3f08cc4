import { expect, test, vi } from 'vitest';
import { ChatSession, createMemoryStore, StoreError } from '../index.ts';
import { never, present, settle, WIDGET } from '../test/calls.ts';

const run = async (session, call = present(), options?) =>
  (await session.runToolCalls([call], options))[0];

test('a presented widget is found by its call, with its state in storage', async () => {
  const session = new ChatSession();
  const listener = vi.fn();
  await session.ready;
  session.subscribe(listener);
  const { text } = await run(session, present({ initialState: { count: 2 } }));

  const widget = session.widgetForToolCall('w');
  expect(widget).toMatchObject({
    ...WIDGET,
    id: expect.stringMatching(/^dm-[a-z0-9]+$/),
    replayed: false,
  });
  expect(text).toContain(`(widget ${widget.id})`);
  expect((await session.store.readStorage(widget.scope)).entries).toEqual({ count: 2 });
  expect(listener).toHaveBeenCalled();
});

test('a run gets three widgets, even from calls made at once, and the next starts afresh', async () => {
  const session = new ChatSession({ trialBoot: () => settle().then(() => null) });
  session.startRun();
  const results = await Promise.all([1, 2, 3, 4].map(() => run(session)));
  expect(results[3]).toMatchObject({
    isError: false,
    text: expect.stringMatching(/^The host declined/),
  });
  expect(new Set(session.widgets.map(({ id }) => id)).size).toBe(3);

  session.endRun();
  session.startRun();
  await run(session);
  expect(session.widgets).toHaveLength(4);
});

test('with no chat open, a widget is declined', async () => {
  expect((await run(new ChatSession({ chatId: null }))).text).toMatch(/^The host declined/);
});

test('a script that fails its trial gets its line, and uses no slot', async () => {
  const trialBoot = async ({ jsSource }) =>
    jsSource === '(' ? { message: 'SyntaxError: unexpected end', line: 1, column: 2 } : null;
  const session = new ChatSession({ trialBoot, limits: { widgetsPerRun: 1 } });
  expect(await run(session, present({ jsSource: '(' }))).toMatchObject({
    isError: true,
    text: 'Tool error (dynamic_message): The widget was not presented: jsSource failed to load at line 1, column 2: SyntaxError: unexpected end\nFix the source and call dynamic_message again. This attempt did not count towards the presentation cap.',
  });
  expect((await run(session)).text).toContain('presented to the user');
});

test('an engine that cannot start does not keep the widget from its tile', async () => {
  const session = new ChatSession({ trialBoot: () => Promise.reject(new Error('no worker')) });
  expect((await run(session)).isError).toBe(false);
});

test('a store that throws anything is reported, and the widget goes on in memory', async () => {
  const session = new ChatSession({ store: { ...createMemoryStore(), writeRecord: () => null.x } });
  expect((await run(session)).text).toContain('presented to the user');
  expect(session.widgets).toHaveLength(1);
  expect(session.storeError.code).toBe('storage-unavailable');
});

test('a silent store holds up neither the session nor a widget for ever', async () => {
  vi.useFakeTimers();
  const store = { ...createMemoryStore(), readRecords: never, writeRecord: never };
  const session = new ChatSession({ store });
  const result = run(session);
  await vi.advanceTimersByTimeAsync(20_000).finally(vi.useRealTimers);
  expect((await result).text).toContain('presented to the user');
  expect(session.storeError.message).toContain('no answer within 10 s');
});

test('a full store is reported, and the widget goes on in memory', async () => {
  const writeRecord = () => Promise.reject(new StoreError('storage-full', 'No room.'));
  const session = new ChatSession({ store: { ...createMemoryStore(), writeRecord } });
  await run(session);
  expect(session.widgets).toHaveLength(1);
  expect(session.storeError.code).toBe('storage-full');
});

test('an abort during the trial ends the call at once', async () => {
  const controller = new AbortController();
  const session = new ChatSession({ trialBoot: () => (controller.abort(), never()) });
  expect((await run(session, present(), { signal: controller.signal })).text).toContain('aborted');
});

test('an abort during the write leaves nothing stored', async () => {
  const controller = new AbortController();
  const store = createMemoryStore();
  const writeRecord = vi.fn((...record) => (controller.abort(), store.writeRecord(...record)));
  const session = new ChatSession({ chatId: 'a', store: { ...store, writeRecord } });
  await run(session, present({ initialState: { n: 1 } }), { signal: controller.signal });
  await settle();
  expect(session.widgets).toEqual([]);
  expect(await store.readRecords('a')).toEqual([]);
  expect((await store.readStorage(`chat/a/${writeRecord.mock.calls[0][1].id}`)).entries).toEqual(
    {},
  );
});

test('a chat is replayed from its store or from saved JSON, with no notice repeated', async () => {
  const store = createMemoryStore();
  const first = new ChatSession({ chatId: 'a', store });
  await run(first);
  const { id } = first.widgets[0];
  const complain = (session) => {
    session.reportError(id, { kind: 'showError', message: 'boom' });
    session.reportOverflow(id, { overflowPx: 9, viewportWidth: 300 });
    return session.takeMessages();
  };
  first.emit(id, 'vote');
  expect(complain(first)).toHaveLength(3);

  const records = JSON.parse(JSON.stringify(first.records()));
  for (const options of [{ store }, { records }]) {
    const session = new ChatSession({ chatId: 'a', ...options });
    await session.ready;
    expect(session.widgetForToolCall('w')).toMatchObject({ id, eventCount: 1, replayed: true });
    expect(complain(session)).toEqual([]);
  }
});

test('bad records are skipped with a reason, and bad fields take their defaults', () => {
  const records = [
    null,
    { ...WIDGET, title: 1 },
    { ...WIDGET, id: '../x' },
    { ...WIDGET, version: 2 },
    { ...WIDGET, initialState: [], heightHint: 'tall', createdAt: 'soon' },
  ];
  const session = new ChatSession({ records });
  expect(session.skippedRecords.map(({ reason }) => reason)).toEqual([
    'it is not an object',
    'its title is not a string',
    expect.stringContaining('its id'),
    expect.stringContaining('format 2'),
  ]);
  expect(session.records()).toEqual([
    {
      ...WIDGET,
      version: 1,
      id: 'dm-replayed',
      eventCount: 0,
      createdAt: expect.stringMatching(/Z$/),
    },
  ]);
});

test('switching chats drops what belonged to the old one', async () => {
  const session = new ChatSession({ chatId: 'a' });
  await run(session);
  const { id } = session.widgets[0];
  session.emit(id, 'vote');
  session.approval.alwaysAllowed.add('shell');
  await session.open('b');

  expect(session.emit(id, 'late')).toBeUndefined();
  expect([session.widgets, session.pending, [...session.approval.alwaysAllowed]]).toEqual([
    [],
    [],
    [],
  ]);
  await session.open('a');
  expect(session.widget(id).replayed).toBe(true);
});

test('a widget keeps the target that it was presented for, and one that names none is for fa', async () => {
  const store = createMemoryStore();
  await store.writeRecord('a', { ...WIDGET, id: 'old' });
  await run(new ChatSession({ chatId: 'a', store }));
  const session = new ChatSession({ chatId: 'a', store, target: 'fa' });
  await run(session);
  expect(session.widgets.map(({ target }) => target)).toEqual(['fa', 'web', 'fa']);
  expect(() => new ChatSession({ target: 'ios' })).toThrow('target must be fa or web (got ios).');
});
