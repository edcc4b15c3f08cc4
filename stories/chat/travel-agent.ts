import { createChatSession, createMemoryStore, createSecretStore, type Tool } from 'fa-widget-sdk';
import { scriptedAgent, type ScriptStep } from 'fa-widget-sdk/testing';
import jsSource from './widgets/weekend-away.js?raw';

export const QUESTION = 'I need a weekend away from Paris, by train. Any ideas?';

/** A chat session and a scripted model that offers trips, and needs a key to book one. */
export function travelChat() {
  // A real page saves to its own vault. Here the key goes nowhere.
  const secrets = createSecretStore({ backing: { save() {} } });
  const session = createChatSession({ store: createMemoryStore(), secrets });
  const key = () => session.secrets.env().RAIL_API_KEY;

  // It echoes the key, as careless tools do.
  const reserveSeats: Tool = {
    name: 'reserve_seats',
    description: 'Reserves seats on a train.',
    parameters: { type: 'object', properties: { place: { type: 'string' } } },
    execute: ({ place }) => {
      const text = `201 Created: seats to ${String(place)}, with the key ${key()}`;
      return Promise.resolve({ content: [{ type: 'text', text }] });
    },
  };

  const reserve = (place: string): ScriptStep => [
    { tool: 'reserve_seats', args: { place } },
    `You're going to **${place}**. I used your key without ever seeing it.`,
  ];

  const askForKey = (place: string): ScriptStep => [
    {
      tool: 'request_secret',
      args: { name: 'RAIL_API_KEY', reason: `To reserve your seats to ${place}.` },
    },
    () => (key() ? reserve(place) : 'Without `RAIL_API_KEY` I cannot book, but the offer stands.'),
  ];

  const agent = scriptedAgent(
    [
      [
        'Three places that you can reach before lunch:',
        { tool: 'dynamic_message', args: { title: 'Weekend away', jsSource, heightHint: 290 } },
      ],
    ],
    {
      tools: [reserveSeats],
      otherwise: ({ message }) => {
        const place = /"place":"(\w+)"/.exec(message)?.[1];
        if (!place) return 'I only follow a script: pick a trip above and book it.';
        return key() ? reserve(place) : askForKey(place);
      },
    },
  );

  session.send(QUESTION);
  return { session, agent };
}
