// @vitest-environment jsdom
import { ApprovalPolicy, Conversation, createChatSession, Redactor } from 'fa-widget-sdk';
import * as entry from 'fa-widget-sdk/elements';
import { scriptedAgent } from 'fa-widget-sdk/testing';
import { screen } from 'shadow-dom-testing-library';
import { describe, expect, test, vi } from 'vitest';
import { reactive } from 'vue';
import { mountSvelte, mountVue } from './mount.ts';

const POLL = `
  jsr.onEvent(async () => jsr.fa.emit('vote', await jsr.storage.get('poll')));
  jsr.render({ type: 'button', text: 'Vote', onPressed: 'vote', colour: 'red' });`;

const FRAMEWORKS = [
  {
    name: 'Vue',
    mount: mountVue,
    bind: (name, value) => `:${name}="${value}"`,
    on: (event, listener) => `@${event}="${listener}"`,
  },
  {
    name: 'Svelte',
    mount: mountSvelte,
    bind: (name, value) => `${name}={${value}}`,
    on: (event, listener) => `on${event}={${listener}}`,
  },
];

const BOOLEANS = Object.values(entry)
  .filter((value) => value.elementProperties)
  .flatMap((Element) =>
    [...Element.elementProperties]
      .filter(([, { type }]) => type === Boolean)
      .map(([property, { attribute = property }]) => [
        new Element().localName,
        property,
        attribute,
      ]),
  );

const find = (text) => screen.findByShadowText(text, {}, { timeout: 20_000 });

test('the boolean properties are found', () => {
  expect(BOOLEANS).toContainEqual(['fa-widget', 'fullScreen', 'full-screen']);
});

test('Vue keeps objects with private members as they are', () => {
  const session = createChatSession();
  const conversation = new Conversation({ session, agent: scriptedAgent([]) });
  const objects = [session, session.secrets, conversation, new ApprovalPolicy(), new Redactor()];
  const state = reactive(objects);
  expect(objects.filter((object, index) => state[index] !== object)).toEqual([]);
});

describe.each(FRAMEWORKS)('in $name', ({ mount, bind, on }) => {
  test.each(BOOLEANS)('%s has %s on only where asked', async (tag, property, attribute) => {
    const forms = ['', attribute, bind(attribute, 'on'), bind(property, 'on')];
    const change = mount(forms.map((form) => `<${tag} ${form}></${tag}>`).join(''), { on: false });
    const values = () => [...document.querySelectorAll(tag)].map((element) => element[property]);
    expect(values()).toEqual([false, true, false, false]);
    await change({ on: true });
    expect(values()).toEqual([false, true, true, true]);
    await change({ on: false });
    expect(values()).toEqual([false, true, false, false]);
  });

  test('a widget takes reactive objects, and its events reach the template', async () => {
    const [said, advised] = [vi.fn(), vi.fn()];
    mount(
      `<fa-widget heading="Poll" diagnostics ${bind('source', 'source')}
        ${bind('initialState', 'saved')} ${bind('theme', 'theme')} ${bind('permissions', 'flags')}
        ${bind('options', 'options')}
        ${on('fa-message', 'said')} ${on('fa-diagnostic', 'advised')}></fa-widget>`,
      {
        source: POLL,
        saved: { poll: { pick: 2 } },
        theme: { brightness: 'dark' },
        flags: ['network'],
        options: { limits: { turnMs: 5000 }, clock: { timeZone: 'Europe/Oslo' } },
        said,
        advised,
      },
    );
    (await find('Vote')).click();
    const details = ({ mock }) => mock.calls.map(([{ detail }]) => detail);
    await expect
      .poll(() => details(said))
      .toMatchObject([{ text: '[widget Poll] vote {"pick":2}' }]);
    await expect.poll(() => details(advised)).toMatchObject([{ code: 'unknown-prop' }]);
  });

  test('a tree that is reactive sends its payloads', async () => {
    const acted = vi.fn();
    const tree = { type: 'button', text: 'Save', onPressed: 'save', payload: { row: { id: 1 } } };
    mount(`<fa-tree ${bind('tree', 'tree')} ${on('fa-action', 'acted')}></fa-tree>`, {
      tree,
      acted,
    });
    (await find('Save')).click();
    expect(acted.mock.calls[0][0].detail).toEqual({ actionId: 'save', payload: tree.payload });
  });

  test('a chat takes a session that is kept in reactive state', async () => {
    const args = { title: 'Poll', jsSource: POLL, initialState: { poll: { pick: 2 } } };
    const agent = scriptedAgent([{ tool: 'dynamic_message', args }]);
    mount(`<fa-chat ${bind('session', 'session')} ${bind('agent', 'agent')}></fa-chat>`, {
      session: createChatSession(),
      agent,
    });
    const chat = document.querySelector('fa-chat');
    await chat.updateComplete;
    chat.send('Start a poll');
    (await find('Vote')).click();
    await expect.poll(() => agent.received.at(-1).text).toBe('[widget Poll] vote {"pick":2}');
  });
});
