import { createChatSession, createMemoryStore, createSecretStore } from 'fa-widget-sdk';
import type { TranscriptEntry } from 'fa-widget-sdk';
import { scriptedAgent, type ScriptStep } from 'fa-widget-sdk/testing';
import { booking } from './booking.ts';
import { TOPICS, WEEKEND } from './topics.ts';

type Message = Extract<TranscriptEntry, { role: 'user' }>;

const OFF_SCRIPT = [
  'I am a script, so I know only these questions:',
  TOPICS.map(({ question }) => `- ${question}`).join('\n'),
  'To ask anything else, choose **Use your own model** above.',
].join('\n\n');

const FORECAST = { summary: 'Showers on Sunday, 12 °C', items: ['Raincoat', 'Warm jumper'] };

const addForecast = (widgetId?: string): ScriptStep => [
  { tool: 'update_widget', args: { widgetId, state: { forecast: FORECAST } } },
  ({ results }) =>
    results[0]!.isError
      ? 'I could not update the list.'
      : 'My made-up forecast says rain, so I added two things above. Your ticks are still there.',
];

/** A chat session, and a scripted model that answers the topics and its own widgets' events. */
export function travelChat() {
  // A real page saves to its own vault. Here the key goes nowhere.
  const secrets = createSecretStore({ backing: { save() {} } });
  const session = createChatSession({ store: createMemoryStore(), secrets, editing: true });
  const { tool, book } = booking(secrets);
  const answered = new Set<string>();

  function answer({ kind, text, widgetId }: Message): ScriptStep {
    if (kind === 'user')
      return TOPICS.find(({ words }) => words.test(text))?.answer(book) ?? OFF_SCRIPT;
    if (kind !== 'event') return 'A widget reported a fault. A real model would now repair it.';
    const place = /^\[widget Weekend away\] book .*"place":"(\w+)"/.exec(text)?.[1];
    if (place) return book(place);
    if (text.startsWith('[widget Packing list] forecast')) return addForecast(widgetId);
    return 'Thank you. That reached me as one message, with what you entered as JSON.';
  }

  /** Answers the newest message, and then each that came in meanwhile. */
  const converse: ScriptStep = ({ run }) => {
    const messages = () => run.nextTurn().filter((entry) => entry.role === 'user');
    const answerNext: ScriptStep = () => {
      const next = messages().find(({ id }) => !answered.has(id));
      if (!next) return [];
      answered.add(next.id);
      return [answer(next), answerNext];
    };
    // What follows the last reply is open, also on a retry. The rest may have been another model's.
    const entries = run.nextTurn();
    const newest = messages().at(-1);
    const lastReply = entries.findLastIndex(({ role }) => role !== 'user');
    for (const { id } of entries.slice(0, lastReply + 1)) answered.add(id);
    if (newest) answered.delete(newest.id);
    return answerNext;
  };

  session.send(WEEKEND.question);
  return { session, agent: scriptedAgent([], { tools: [tool], otherwise: converse }) };
}
