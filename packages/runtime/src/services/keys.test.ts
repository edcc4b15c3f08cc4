import { createMemoryStore, Prompts, SecretStore } from '@fa-widget/core';
import { fakeBackends, mockSecretPrompt } from '@fa-widget/testing';
import { describe, expect, test, vi } from 'vitest';
import { begin, outcomeOf, refusalOf, start, startWith, valueOf } from '../test/start.ts';

const VALUE = 'sk-canary-0042';
/** Reversed, so that masking does not hide what the widget really got. */
const READ = `.then((key) => [key.name, [...key.value].reverse().join('')])`;
const GOT = ['API_KEY', [...VALUE].reverse().join('')];

async function host({ consent = true, answers = [], ...options } = {}) {
  const secrets = new SecretStore();
  await secrets.set('API_KEY', VALUE);
  await secrets.set('ANOTHER', 'another-value');
  const prompts = new Prompts();
  const asked = vi.fn(() => consent);
  prompts.serve('consent', asked);
  const prompt = mockSecretPrompt(...answers);
  prompt.attach({ prompts });
  const store = createMemoryStore();
  const open = (more) =>
    startWith(fakeBackends(), { id: 'a', secrets, prompts, store, ...options, ...more });
  return { secrets, asked, prompt, open, widget: await open() };
}

describe('jsr.fa.keys', () => {
  test('lists sorted names, and says where to look for an unknown one', async () => {
    const { widget, asked } = await host();
    expect(await valueOf(widget, 'jsr.fa.keys.list()')).toEqual({ keys: ['ANOTHER', 'API_KEY'] });
    expect(await refusalOf(widget, 'jsr.fa.keys.get("X")')).toEqual([
      'keys-unknown',
      'unknown host key "X" — call jsr.fa.keys.list() for the available names, or jsr.fa.keys.request() to ask the user for it',
    ]);
    expect(asked).not.toHaveBeenCalled();
  });

  test('asks for consent once per widget and key', async () => {
    const { widget, asked, open } = await host();
    const get = `jsr.fa.keys.get('API_KEY')${READ}`;
    expect(await valueOf(widget, `Promise.all([${get}, ${get}])`)).toEqual([GOT, GOT]);
    expect(await valueOf(await open(), get)).toEqual(GOT);
    expect(asked).toHaveBeenCalledOnce();
    await valueOf(widget, 'jsr.fa.keys.get("ANOTHER")');
    await valueOf(await open({ id: 'b' }), get);
    expect(asked.mock.calls.map(([{ name, asker }]) => `${asker.widgetId} ${name}`)).toEqual([
      'a API_KEY',
      'a ANOTHER',
      'b API_KEY',
    ]);
  });

  test('after a no, does not ask again until the widget is touched', async () => {
    const { widget, asked } = await host({ consent: false });
    const get = () => refusalOf(widget, 'jsr.fa.keys.get("API_KEY")');
    expect(await get()).toEqual(['keys-consent-refused', 'the user declined to provide API_KEY']);
    await get();
    expect(asked).toHaveBeenCalledOnce();
    widget.touch();
    await get();
    expect(asked).toHaveBeenCalledTimes(2);
  });

  test('request names who asks, and resolves the key as saved', async () => {
    const answers = [{ value: VALUE, name: 'API_KEY' }, 'decline'];
    const { widget, prompt } = await host({ answers });
    const outcome = await begin(widget, `jsr.fa.keys.request('TOKEN', ' ')${READ}`);
    expect(outcome()).toEqual({ value: GOT });
    expect(prompt.requests[0]).toMatchObject({
      reason: 'The app "Demo" asks for the TOKEN key.',
      asker: { kind: 'widget', title: 'Demo' },
    });
    expect(await refusalOf(widget, 'jsr.fa.keys.request("TOKEN")')).toEqual([
      'keys-declined',
      'the user declined to provide TOKEN',
    ]);
  });

  test('an open prompt closes with its widget', async () => {
    const { widget, prompt } = await host({ answers: ['never'] });
    await begin(widget, 'jsr.fa.keys.request("TOKEN")');
    widget.dispose();
    await expect.poll(() => prompt.requests[0].outcome).toBe('aborted');
  });

  test('a value that the widget echoes is masked in all that leaves it', async () => {
    const { widget } = await host();
    const heard = [];
    for (const name of ['change', 'message', 'console', 'call', 'error'])
      widget.on(name, (event) => heard.push(event));
    await valueOf(
      widget,
      `jsr.fa.keys.get('API_KEY').then(({ value }) => {
        jsr.storage.set(value, value); jsr.setTitle(value); console.log(value);
        jsr.render({ type: 'text', data: value }); jsr.fa.emit(value, { value });
        setTimeout(() => { throw new Error(value); });
        return value;
      })`,
    );
    await widget.advance(1);
    expect(widget.log().messages).toEqual(['[widget Demo] *** {"value":"***"}']);
    expect(widget.log().errors).toHaveLength(1);
    expect(JSON.stringify([heard, widget.state, widget.log(), widget.storage()])).not.toContain(
      VALUE,
    );
  });

  test("a backend's output and errors do not hand over a key that was not granted", async () => {
    const { widget } = await host({ allowedCommands: ['env'] });
    const backends = fakeBackends({ exec: { results: { env: { stdout: VALUE } } } });
    widget.configure({ backends });
    backends.health.fail(VALUE);
    expect(await valueOf(widget, 'jsr.exec("env").then((run) => run.stdout.length)')).toBe(3);
    expect(await valueOf(widget, 'jsr.fa.health.summary().catch((e) => e.message.length)')).toBe(3);
    await valueOf(widget, `jsr.fa.llm('${VALUE}')`);
    expect(backends.llm.calls[0].request.messages[0].content).toBe('***');
  });
});

describe('jsr.secrets', () => {
  test('keeps values per widget, out of the log', async () => {
    const store = createMemoryStore();
    const [mine, other] = [await start({ store, id: 'a' }), await start({ store, id: 'b' })];
    expect(await valueOf(mine, 'jsr.secrets.set("pin", "x7")')).toBe(true);
    expect(await valueOf(mine, 'jsr.secrets.get("pin").then((pin) => pin === "x7")')).toBe(true);
    expect(await valueOf(other, 'jsr.secrets.get("pin")')).toBeNull();
    expect(JSON.stringify(mine.log())).not.toContain('x7');
    expect(await valueOf(mine, 'jsr.secrets.delete("pin")')).toBe(true);
    expect(await valueOf(mine, 'jsr.secrets.get("pin")')).toBeNull();
  });

  test('refuses more than the limit, and keeps what it had', async () => {
    const widget = await start({ limits: { secretsBytes: 10 } });
    await valueOf(widget, 'jsr.secrets.set("a", "123456")');
    expect(await outcomeOf(widget, 'jsr.secrets.set("b", "abcdef")')).toEqual({
      error: "a widget's secrets may take at most 10 bytes (limit: secretsBytes)",
    });
    expect(await valueOf(widget, 'jsr.secrets.get("a").then((a) => a.length)')).toBe(6);
  });
});

test("a weak secret is masked in a tree's texts, and spares the names of its types and props", async () => {
  const secrets = new SecretStore({ initial: { WEAK: 'size', LONG: 'correcthorsebattery' } });
  const source = `jsr.render({ type: 'sizedBox', size: 'size', correcthorsebattery: 1 })`;
  const widget = await start({ source, secrets });
  expect(widget.state.tree).toEqual({ type: 'sizedBox', size: '***', '***': 1 });
});
