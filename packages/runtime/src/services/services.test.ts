import { fakeBackends, fakeLlm } from '@fa-widget/testing';
import { describe, expect, test } from 'vitest';
import { readPackage } from '../index.ts';
import { begin, CONSOLE, NOW, outcomeOf, refusalOf, startWith, valueOf } from '../test/start.ts';

async function scene(options = {}, data = {}) {
  const fakes = fakeBackends(data);
  const widget = await startWith(fakes, options);
  const jsr = (call) => valueOf(widget, `jsr.${call}`);
  const refusal = (call) => refusalOf(widget, `jsr.${call}`);
  return { ...fakes, widget, jsr, refusal, fa: (call) => jsr(`fa.${call}`) };
}

const lastRequest = (fake) => fake.calls.at(-1).request;

describe('llm', () => {
  test('joins the system messages, and resolves the reply', async () => {
    const { fa, llm } = await scene({}, { llm: { replies: ['One', 'Two'] } });
    expect(await fa('llm("Hi")')).toBe('One');
    expect(lastRequest(llm)).toEqual({ messages: [{ role: 'user', content: 'Hi' }] });
    const messages = ['system', 'user', 'system'].map((role, n) => ({ role, content: `m${n}` }));
    expect(await fa(`llm.chat(${JSON.stringify(messages)})`)).toBe('Two');
    expect(lastRequest(llm)).toEqual({ system: 'm0\n\nm2', messages: [messages[1]] });
  });

  test('streams all the text so far', async () => {
    const widget = await startWith({ llm: fakeLlm({ replies: ['a b c'], msPerWord: 100 }) });
    const shown = () => widget.log().console.map(({ text }) => text);
    const outcome = await begin(widget, 'jsr.fa.llm.stream([{ role: "user" }], console.log)');
    await widget.advance(200);
    expect([shown(), outcome()]).toEqual([['a ', 'a b '], undefined]);
    await widget.advance(100);
    expect([shown().at(-1), outcome()]).toEqual(['a b c', { value: 'a b c' }]);
  });

  test("rejects with the provider's error, or for an empty reply", async () => {
    const { refusal, llm } = await scene();
    llm.fail('rate limited', { times: 1 }).refuse();
    expect(await refusal('fa.llm("Hi")')).toEqual(['bridge-backend-failed', 'rate limited']);
    expect(await refusal('fa.llm("Hi")')).toEqual(['llm-unavailable', 'no completion returned']);
  });
});

describe('calendar', () => {
  const range = ({ startMs, endMs }) => [startMs, endMs].map((ms) => new Date(ms).toISOString());

  test("reads dates and hours in the widget's zone, across a clock change", async () => {
    const { fa, calendar } = await scene({ clock: { timeZone: 'Pacific/Auckland' } });
    await fa('calendar()');
    expect(range(lastRequest(calendar))).toEqual([
      '2025-01-15T11:00:00.000Z',
      '2025-01-16T11:00:00.000Z',
    ]);
    await fa('calendar.create({ title: "T", date: "2025-04-06", allDay: true })');
    expect(range(lastRequest(calendar))).toEqual([
      '2025-04-05T11:00:00.000Z',
      '2025-04-06T12:00:00.000Z',
    ]);
    await fa('calendar.create({ title: "T", date: "2025-04-06", startHour: 9.5 })');
    expect(range(lastRequest(calendar))).toEqual([
      '2025-04-05T21:30:00.000Z',
      '2025-04-05T22:30:00.000Z',
    ]);
  });

  test('update changes only what is given, and moves only for an hour or allDay', async () => {
    const { fa, calendar } = await scene();
    const changes = async (fields) => {
      expect(await fa(`calendar.update({ id: "e4", ${fields} })`)).toEqual({ updated: true });
      return lastRequest(calendar).changes;
    };
    expect(await changes('title: "New", date: "2025-03-01"')).toEqual({ title: 'New' });
    expect(await changes('startHour: 12')).toEqual({
      startMs: NOW,
      endMs: NOW + 3_600_000,
      allDay: false,
    });
    expect(await changes('alarms: [], recurrence: "none"')).toEqual({
      alarms: [],
      recurrence: null,
    });
    expect(await changes('recurrence: {}')).toEqual({ recurrence: null });
    expect(await fa('calendar.delete({ id: "e4" })')).toEqual({ deleted: true });
    expect(lastRequest(calendar)).toEqual({ id: 'e4', span: 'this' });
  });
});

describe('contacts', () => {
  test('takes defaults, comma-separated lists and the older call form', async () => {
    const { fa, contacts } = await scene();
    await fa('contacts("search")');
    expect(lastRequest(contacts)).toEqual({ query: '', limit: 200, offset: 0 });
    expect(await fa('contacts.create({ name: "Ann", phones: "1, 2," })')).toEqual({ id: 'c6' });
    expect(lastRequest(contacts)).toEqual({ name: 'Ann', phones: ['1', '2'], emails: [] });
    expect(await fa('contacts.update({ id: "c6", phones: [], note: "n" })')).toEqual({
      updated: true,
    });
    expect(lastRequest(contacts).changes).toEqual({ note: 'n' });
    expect(await fa('contacts.delete({ id: "c6" })')).toEqual({ deleted: true });
  });

  test("calls and texts a contact's first number", async () => {
    const { fa, refusal, contacts } = await scene();
    expect(await fa('contacts.call({ id: "c2" })')).toEqual({ calling: '+1 415 555 0117' });
    expect(await fa('contacts.sms({ phone: "555", text: "Hi" })')).toEqual({ texting: '555' });
    contacts.call = contacts.sms = () => false;
    expect((await refusal('fa.contacts.call({ phone: 555 })'))[1]).toBe(
      'could not open the dialer for 555',
    );
    expect((await refusal('fa.contacts.sms({ phone: 555, text: "Hi" })'))[1]).toBe(
      'could not open the Messages app for 555',
    );
  });
});

test('health covers a week by default, newest last', async () => {
  const { steps } = await (await scene()).fa('health("summary")');
  expect([steps.length, steps.at(-1).date]).toEqual([7, '2025-01-15']);
});

test('home resolves the shapes that widgets read', async () => {
  const { fa, home } = await scene();
  expect(await fa('home.homes()')).toEqual({
    homes: [{ id: 'home', name: 'Home', primary: true, roomCount: 3, accessoryCount: 5 }],
  });
  expect((await fa('home.rooms({ homeId: "home" })')).rooms).toHaveLength(3);
  expect((await fa('homekit("listDevices", { roomId: "kitchen" })')).accessories).toHaveLength(2);
  expect((await fa('home.scenes()')).scenes).toHaveLength(2);
  expect(await fa('home.executeScene({ id: "good-night" })')).toEqual({ executed: true });
  expect(await fa('homekit("setPower", { id: "lamp", room: "Living room" })')).toEqual({
    on: false,
  });
  expect(lastRequest(home)).toEqual({ id: 'lamp', room: 'Living room', on: false });
  expect(await fa('home.setBrightness({ id: "lamp", value: 42.9 })')).toEqual({ brightness: 42 });
  expect(await fa('home.setTemperature({ id: "thermostat", celsius: 21.5 })')).toEqual({
    temperature: 21.5,
  });
  const { type } = (await fa('home.read({ id: "lamp" })')).accessory.services[0].characteristics[0];
  expect(await fa(`home.write({ id: "lamp", type: "${type}", value: false })`)).toEqual({
    written: true,
  });
});

describe('asr', () => {
  test.each([
    ['{}', 10],
    ['{ seconds: 0 }', 1],
    ['{ seconds: 2.6 }', 3],
    ['{ seconds: 500 }', 120],
  ])('record(%s) ends after %i s', async (args, seconds) => {
    const { widget } = await scene();
    const outcome = await begin(widget, `jsr.fa.asr.record(${args})`);
    await widget.advance(seconds * 1000 - 1);
    expect(outcome()).toBeUndefined();
    await widget.advance(1);
    expect(outcome().value).toMatchObject({ durationMs: seconds * 1000, sampleRate: 8000 });
  });

  test('makes one recording at a time, which its own widget can stop and transcribe', async () => {
    const { widget, fa, refusal, asr } = await scene({}, { asr: { transcript: 'Hello' } });
    const neighbour = await startWith({ asr }, { permissions: [] });
    expect(await fa('asr.stop()')).toEqual({ stopped: false });
    const outcome = await begin(widget, 'jsr.fa.asr.record()');
    expect(await refusal('fa.asr.record()')).toEqual([
      'asr-busy',
      'a recording is already in progress',
    ]);
    expect(await valueOf(neighbour, 'jsr.fa.asr.stop()')).toEqual({ stopped: false });
    await widget.advance(1500);
    expect(await fa('asr.stop()')).toEqual({ stopped: true });
    const { path, durationMs } = outcome().value;
    expect([durationMs, widget.resources.resolve(path)]).toEqual([
      1500,
      expect.stringMatching(/^blob:/),
    ]);
    expect(await fa(`asr.transcribe({ path: "${path}" })`)).toEqual({ text: 'Hello' });
    asr.fail('busy', { status: 503 });
    expect((await refusal(`fa.asr.transcribe({ path: "${path}" })`))[1]).toBe(
      'Transcription failed (HTTP 503): busy',
    );
  });

  test('frees the microphone when the widget stops', async () => {
    const { widget, asr } = await scene();
    await begin(widget, 'jsr.fa.asr.record()');
    expect(asr.state.recording).toBe(true);
    widget.dispose();
    await expect.poll(() => asr.state.recording).toBe(false);
  });
});

test('notify schedules and cancels', async () => {
  const { fa, notify } = await scene();
  expect(await fa('notify.schedule({ title: "Tea", delaySeconds: 60 })')).toEqual({ id: 'n1' });
  expect(notify.state.scheduled).toEqual([{ id: 'n1', title: 'Tea', dueMs: NOW + 60_000 }]);
  expect(await fa('notify.cancel({ id: "n1" })')).toEqual({ cancelled: true });
  expect(notify.state.scheduled).toEqual([]);
});

describe('media', () => {
  test.each([
    ['generateImage({ prompt: "p" })', 'default size', 'png'],
    ['generateImage({ prompt: "p", size: "512x512" })', '512x512', 'png'],
    ['speak({ text: "t" })', 'voice "alloy"', 'wav'],
    ['generateMusic({ prompt: "p", seconds: 0 })', '30 s requested', 'wav'],
    ['generateVideo({ prompt: "p" })', 'provider defaults', 'webm'],
    ['generateVideo({ prompt: "p", seconds: 4, size: "720p" })', '4s, 720p', 'webm'],
  ])('%s gives a file that nodes can show', async (call, detail, extension) => {
    const { fa, widget, media } = await scene();
    const { path, ...rest } = await fa(`media.${call}`);
    expect(path).toMatch(new RegExp(`^generated/.+\\.${extension}$`));
    expect(rest).toEqual({ bytes: media.state.files[0].size, detail });
    expect(widget.resources.resolve(`file:${path}`)).toMatch(/^blob:/);
  });

  test("a generated file that could run script gets no address with the page's origin", async () => {
    const generateImage = ({ prompt }) => new Blob(['<svg/>'], { type: prompt });
    const widget = await startWith({ media: { generateImage } });
    const urlOf = async (type) =>
      widget.resources.resolve(
        (await valueOf(widget, `jsr.fa.media.generateImage({ prompt: "${type}" })`)).path,
      );
    expect(await urlOf('image/svg+xml')).toBe(`data:image/svg+xml;base64,${btoa('<svg/>')}`);
    expect((await (await fetch(await urlOf('text/html'))).blob()).type).toBe(
      'application/octet-stream',
    );
  });

  test('readVideo clamps the frames and needs a file', async () => {
    const { fa, refusal, media } = await scene();
    const { path } = await fa('media.generateVideo({ prompt: "p" })');
    expect(await fa(`media.readVideo({ path: "${path}", frames: 50 })`)).toHaveProperty(
      'description',
    );
    expect(lastRequest(media).frames).toBe(12);
    expect(await refusal('fa.media.readVideo({ path: "a.mp4" })')).toEqual([
      'asset-missing',
      'no such file: a.mp4',
    ]);
  });

  test('names the endpoint that is missing or failed', async () => {
    const { widget, refusal, media } = await scene();
    media.fail('no credit', { status: 402 });
    expect(await refusal('fa.media.generateImage({ prompt: "p" })')).toEqual([
      'endpoint-unavailable',
      'Image generation failed (HTTP 402): no credit',
    ]);
    widget.configure({ backends: { media: {} } });
    expect((await refusal('fa.media.speak({ text: "t" })'))[1]).toBe(
      'No audioTts endpoint is configured. Either connect an OpenAI-compatible provider in the Fa settings, or add a "audioTts" slot to media_models.json ({providerKind, baseUrl, modelId, apiKeyName?}).',
    );
    expect((await refusal('fa.media.readVideo({ path: "a" })'))[1]).toBe(
      'Video reading is not supported on this platform (it needs the macOS or iOS app).',
    );
  });
});

test("theme packs are for apps, and the user's no resolves", async () => {
  expect((await (await scene()).refusal('fa.theme.list()'))[0]).toBe('theme-unavailable');
  const { fa, refusal, theme } = await scene({ surface: 'app' });
  const [pack] = (await fa('theme.list()')).packs;
  expect(await fa('theme.current()')).toEqual({ pack: null });
  expect(await fa('theme.apply("ocean")')).toEqual({ applied: true, pack });
  theme.refuse();
  expect(await fa('theme.apply("paper")')).toEqual({ applied: false, reason: 'denied' });
  expect(await fa('theme.current()')).toEqual({ pack });
  expect(await refusal('fa.theme.apply("x")')).toEqual([
    'theme-unknown-pack',
    'unknown theme pack "x" — call jsr.fa.theme.list() for the installed ids',
  ]);
});

test('exec runs only a command whose first word is allowed', async () => {
  const { jsr, refusal, exec } = await scene({ allowedCommands: ['echo'] });
  expect(await jsr('exec("echo hi")')).toEqual({ stdout: 'hi\n', stderr: '', exitCode: 0 });
  for (const command of ['ls', 'echo; ls', 'echoes', '']) {
    expect(await refusal(`exec("${command}")`)).toEqual([
      'exec-not-allowed',
      'this command permission is disabled for "Demo" (enable it in the app permissions)',
    ]);
  }
  expect(exec.calls).toHaveLength(1);
});

describe('openUrl', () => {
  const open = 'openUrl("https://example.com")';
  const refused = ['url-not-opened', 'cannot launch https://example.com'];

  test('opens one URL for each recent touch', async () => {
    const { widget, jsr, refusal, openUrl } = await scene({ permissions: [] });
    expect(await refusal(open)).toEqual(refused);
    widget.touch();
    expect(await jsr(open)).toBe(true);
    expect(await refusal(open)).toEqual(refused);
    widget.touch();
    await widget.advance(5001);
    expect(await refusal(open)).toEqual(refused);
    expect(openUrl.state.opened).toEqual(['https://example.com/']);
  });

  test.each([
    ['mailto:a@example.com', { value: true }],
    ['tel:+12025550142', { value: true }],
    [' JavaScript:1', { error: 'cannot launch  JavaScript:1' }],
    ['data:text/html,x', { error: 'cannot launch data:text/html,x' }],
    ['/settings', { error: 'cannot launch /settings' }],
    ['', { error: 'openUrl: empty url' }],
  ])('given "%s"', async (url, outcome) => {
    const { widget } = await scene();
    widget.touch();
    expect(await outcomeOf(widget, `jsr.openUrl("${url}")`)).toEqual(outcome);
  });

  test('says when the launch fails', async () => {
    const { widget, refusal, openUrl } = await scene();
    openUrl.refuse();
    widget.touch();
    expect(await refusal(open)).toEqual(['url-not-opened', 'launch failed']);
  });
});

test("loadAsset reads the widget's folder, and resolves its failure", async () => {
  const source = readPackage({ 'widget.js': CONSOLE, 'data/é.txt': 'text' });
  const { jsr } = await scene({ source });
  expect(await jsr('loadAsset("./data/e\u0301.txt")')).toBe('text');
  for (const path of ['nothing.txt', '../widget.js', '/widget.js', 'data/../../widget.js']) {
    expect(await jsr(`loadAsset("${path}")`)).toEqual({
      __error: `no such file in the widget's folder: ${path}`,
    });
  }
});

test('hostCall, hostCallBinary and capture reach the embedder', async () => {
  const { jsr, hostCall, hostCallBinary } = await scene(
    {},
    { hostCall: { results: { a: [1], b: null } } },
  );
  expect([await jsr('hostCall("a", { n: 1 })'), await jsr('hostCall("b")')]).toEqual([[1], {}]);
  expect(hostCall.calls[0].request).toEqual({ name: 'a', args: { n: 1 } });
  await jsr('hostCallBinary("a b", new Uint8Array([0, 255]))');
  expect(hostCallBinary.state.received.get('a_b')).toEqual(Uint8Array.of(0, 255));
  expect(await jsr('capture()')).toEqual({
    path: `captures/capture-${NOW}-1.png`,
    width: 64,
    height: 48,
  });
});
