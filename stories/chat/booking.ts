import type { SecretStore, Tool } from 'fa-widget-sdk';
import type { ScriptStep } from 'fa-widget-sdk/testing';

/** A tool that needs a key, and the steps by which the scripted agent gets one and calls it. */
export function booking(secrets: SecretStore) {
  // The user may save the key under another name.
  let keyName = 'RAIL_API_KEY';
  const key = () => secrets.get(keyName) ?? '';
  const isMasked = () => secrets.redact(key()) !== key();

  // It echoes the key, as careless tools do, unless the key is too short for the session to mask.
  const tool: Tool = {
    name: 'reserve_seats',
    description: 'Pretends to reserve seats on a train.',
    parameters: { type: 'object', properties: { place: { type: 'string' } } },
    execute: ({ place }) => {
      const text = `201 Created: seats to ${String(place)}${isMasked() ? `, with the key ${key()}` : ''}`;
      return Promise.resolve({ content: [{ type: 'text', text }] });
    },
  };

  const reserve = (place: string): ScriptStep => [
    { tool: tool.name, args: { place } },
    `You're going to **${place}**. ` +
      (isMasked()
        ? 'The tool printed your key, and the session masked it, so I used it without ever seeing it.'
        : 'Your key is too short to be masked, so the tool left it out. Real keys are longer.'),
  ];

  const askForKey = (place: string): ScriptStep => [
    {
      tool: 'request_secret',
      args: { name: keyName, reason: `To reserve your seats to ${place}. A made-up key will do.` },
    },
    ({ results }) => {
      keyName = /^Secret (\w+) /.exec(results[0]!.text)?.[1] ?? keyName;
      return key() ? reserve(place) : `Without \`${keyName}\` I cannot book, but the offer stands.`;
    },
  ];

  return { tool, book: (place: string) => (key() ? reserve(place) : askForKey(place)) };
}
