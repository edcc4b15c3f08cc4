export const WIDGET = { title: 'Poll', jsSource: 'jsr.render({})' };
export const KEY = { name: 'API_KEY', reason: 'To sign in.' };
export const SECRET = 'sk-canary-0042';

export const present = (args = {}, id = 'w') => ({
  id,
  name: 'dynamic_message',
  arguments: { ...WIDGET, ...args },
});

export const ask = (args = {}, id = 's') => ({
  id,
  name: 'request_secret',
  arguments: { ...KEY, ...args },
});

export const never = () => new Promise(() => {});

export const textOf = async (output) => (await output).content[0].text;

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

export const tool = (name, execute, more = {}) => ({
  name,
  description: name,
  parameters: { type: 'object', properties: {} },
  execute: async (...call) => ({ content: [{ type: 'text', text: await execute(...call) }] }),
  ...more,
});
