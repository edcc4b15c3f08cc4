// The embedder's side of the test page. Tests call these through `page.evaluate`.
import { ChatSession, Conversation } from '@fa-widget/core';
import { openDB } from 'idb';
import { checkStore } from '../../../../testing/src/store/check-store.ts';
import { indexedDbStore, runWidget } from '../../index.ts';

const DATABASE = 'fa-widget-sdk';
const store = indexedDbStore();
// A generous turn, so that a loaded machine does not stop a widget.
const limits = { turnMs: 20_000 };

/** Stores each action's payload under its id, and then shows the id. */
const WRITER = `
  jsr.render({ type: 'text', data: 'ready' });
  jsr.onEvent(function (key, payload) {
    if (key === 'state.sync') return console.log(payload.key);
    jsr.storage.set(key, payload.value);
    jsr.render({ type: 'text', data: key });
  });`;

let widget, chat;

async function report() {
  await widget.settled();
  const { errors, console } = widget.log();
  return {
    shown: widget.state.tree?.data,
    storage: widget.storage(),
    permissions: widget.state.permissions,
    trouble: widget.state.storageError?.code,
    errors: errors.map(({ code }) => code),
    heard: console.map(({ text }) => text),
  };
}

globalThis.host = {
  report,
  store,
  start(options) {
    widget = runWidget({ source: WRITER, id: 'counter', store, limits, ...options });
    return report();
  },
  async startInChat(chatId) {
    const session = new ChatSession({ chatId, store });
    await session.ready;
    if (session.widgets.length === 0) {
      const call = { title: 'Writer', jsSource: WRITER };
      await session.runToolCalls([{ id: 'call', name: 'dynamic_message', arguments: call }]);
    }
    widget = runWidget({ session, widgetId: session.widgets[0].id, limits });
    return { ...(await report()), chatTrouble: session.storeError?.code };
  },
  /** Opens a chat whose model answers anything but "Wait". Resolves its entries. */
  async converse({ chatId, ...options }) {
    const run = ({ nextTurn, say }) =>
      nextTurn().at(-1).text === 'Wait' ? new Promise(() => {}) : say('Ok.');
    const session = new ChatSession({ chatId, store });
    chat = new Conversation({ session, agent: { run }, ...options });
    await chat.idle();
    return { entries: chat.entries, records: session.records() };
  },
  mountFirst() {
    const { session } = chat;
    widget = runWidget({ session, widgetId: session.widgets[0].id, limits });
    return report();
  },
  storedRecords: (chatId) => store.readRecords(chatId),
  send: (text) => chat.send(text),
  notify: (message) =>
    chat.session.reportError(chat.session.widgets[0].id, { kind: 'callback', message }),
  /** The transcript, once the store has taken all that is on its way. */
  async lines() {
    await store.readRecords('');
    return chat.entries.map(
      ({ text, mark }) => `${text?.slice(0, 15)}${mark ? ` (${mark.reason})` : ''}`,
    );
  },
  allow(permissions) {
    widget.setPermissions(permissions, { save: true });
    return report();
  },
  checkStore: () => checkStore(() => indexedDbStore({ name: 'contract' }), { timeoutMs: 8_000 }),
  write(entries) {
    for (const [key, value] of Object.entries(entries)) widget.dispatch(key, { value });
    return report();
  },
  /** Reloads within the very task in which the render after the last write arrives. */
  writeAndReload(entries) {
    const last = Object.keys(entries).at(-1);
    widget.on('change', ({ tree }) => tree.data === last && location.reload());
    void this.write(entries);
  },
  async restore({ version, stores }) {
    const database = await openDB(DATABASE, version, {
      upgrade(created, _from, _to, transaction) {
        for (const [name, rows] of Object.entries(stores)) {
          if (!created.objectStoreNames.contains(name))
            created.createObjectStore(name, { autoIncrement: name === 'setAside' });
          for (const [key, value] of rows) transaction.objectStore(name).put(value, key);
        }
      },
    });
    database.close();
  },
  async dump() {
    const database = await openDB(DATABASE);
    const stores = {};
    for (const name of database.objectStoreNames) {
      const [keys, values] = [await database.getAllKeys(name), await database.getAll(name)];
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return { version: database.version, stores };
  },
};
