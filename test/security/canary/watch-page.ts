import { openDB } from 'idb';
import { onTestFinished, vi } from 'vitest';

const EVENTS = [
  ...['message', 'error', 'diagnostic', 'transcript', 'action', 'scene-tap'].map(
    (name) => `fa-${name}`,
  ),
  ...['beforeinput', 'input', 'change', 'keydown', 'keyup', 'paste', 'submit'],
];

/** All that a DOM holds as text, attributes and field values, through shadow roots. */
export function contentOf(root) {
  const inside = [...root.querySelectorAll('*')].map(
    (element) =>
      `${element.value ?? ''} ${element.shadowRoot ? contentOf(element.shadowRoot) : ''}`,
  );
  return [root.innerHTML, ...inside].join(' ');
}

/** From now on: what a recorder on the document would get, the console's output and opened tabs. */
export function watchPage() {
  const events = [];
  const printed = [];
  const watching = new AbortController();
  const note = (event) => {
    const { detail, data, key } = event;
    events.push(key ?? JSON.stringify([detail, data, event.composedPath()[0].value]));
  };
  for (const type of EVENTS)
    document.addEventListener(type, note, { capture: true, signal: watching.signal });
  for (const method of ['log', 'info', 'debug', 'warn', 'error']) {
    vi.spyOn(console, method).mockImplementation((...values) =>
      printed.push(values.map((value) => `${value} ${JSON.stringify(value)}`)),
    );
  }
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  onTestFinished(() => {
    watching.abort();
    vi.restoreAllMocks();
  });
  return {
    events: () => events.join(''),
    printed: () => printed.join(),
    opened: () => open.mock.calls.join(),
  };
}

/** Every row of every IndexedDB database of this origin, each as JSON with its key. */
export async function storedRows() {
  const rows = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await openDB(name);
    for (const table of database.objectStoreNames) {
      const { store } = database.transaction(table);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      rows.push(...keys.map((key, index) => JSON.stringify([key, values[index]])));
    }
    database.close();
  }
  return rows;
}
