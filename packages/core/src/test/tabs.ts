import { vi } from 'vitest';
import { ChatSession, Conversation, createMemoryStore } from '../index.ts';

/** A page with the chat `c` open. Pass one's `store` to another for a second tab, or a reload. */
export function openTab({
  run = ({ say }) => say('Ok.'),
  maxTurns,
  tools,
  entries,
  persist,
  ...options
} = {}) {
  const { store = createMemoryStore() } = options;
  const session = new ChatSession({ chatId: 'c', ...options, store });
  const agent = { run: vi.fn(run), maxTurns, tools };
  const chat = new Conversation({ session, agent, entries, persist });
  const line = (entry) =>
    (entry.text ?? entry.result?.text ?? entry.title ?? 'open') +
    (entry.mark ? ` (${entry.mark.reason})` : '');
  return {
    store,
    session,
    chat,
    run: agent.run,
    send: (text) => (chat.send(text), chat.idle()),
    lines: () => chat.entries.map(line),
    close: () => (chat.dispose(), session.open(null)),
  };
}

export async function* stream(...pieces) {
  for (const piece of pieces) yield typeof piece === 'function' ? await piece() : piece;
}
