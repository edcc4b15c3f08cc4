import { isObject } from '@fa-widget/core';
import type { Awaitable, KeysBackend } from '../backends/index.ts';
import { backedBy } from './access.ts';
import { filledText, requiredText } from './arguments.ts';
import type { Call, Caller } from './caller.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const reading = backedBy(
  'keys',
  ({ backends }) => backends.keys,
  'host keys are not available in this session',
  'keys-unavailable',
);

const prompting = backedBy(
  'keys',
  ({ backends: { keys } }) => keys?.request?.bind(keys),
  'this host cannot prompt for secrets — ask the user to add the key in the Fa settings Keys section',
  'keys-unavailable',
);

const givesKey = {
  resolves: '{ name: string; value: string }',
  conceals: { result: 'value' },
  mocked: maskMockedKey,
};

export const keysService: Service = {
  title: "The user's keys",
  guide: 'Never ask for a secret in a text field.',
  methods: [
    declareMethod({
      name: 'fa.keys.list',
      doc: "The names of the user's API keys, sorted.",
      ...reading,
      stubs: [{ takes: [] }],
      resolves: '{ keys: string[] }',
      run: async (keys, _, { context }) => ({ keys: (await keys.list(context)).toSorted() }),
    }),
    declareMethod({
      name: 'fa.keys.get',
      doc: "Asks for the user's consent, once for each widget and key.",
      ...reading,
      args: { name: requiredText },
      stubs: [{ takes: ['name'] }],
      ...givesKey,
      async run(keys, { name }, call) {
        await valueOf(name, keys, call);
        const consents = async () => {
          const agreed =
            call.caller.hasConsent(name) || (await keys.consent({ name }, call.context));
          if (agreed) call.caller.rememberConsent(name);
          return agreed;
        };
        if (!call.caller.hasConsent(name) && !(await ask(consents, call))) {
          throw new Refusal('keys-consent-refused', `the user declined to provide ${name}`);
        }
        // The key may have been replaced or deleted while the user thought.
        return handOver({ name, value: await valueOf(name, keys, call) }, call);
      },
    }),
    declareMethod({
      name: 'fa.keys.request',
      doc: 'Always prompts for the key, and rejects if the user declines. The user may rename it.',
      ...prompting,
      args: { name: requiredText, reason: filledText },
      stubs: [{ takes: ['name', 'reason'] }],
      ...givesKey,
      async run(prompt, { name, reason }, call) {
        reason ??= `The app "${call.caller.title}" asks for the ${name} key.`;
        const key = await ask(() => prompt({ name, reason }, call.context), call);
        if (!key) throw new Refusal('keys-declined', `the user declined to provide ${name}`);
        return handOver(key, call);
      },
    }),
  ],
};

async function valueOf(name: string, keys: KeysBackend, { context }: Call): Promise<string> {
  const value = await keys.get({ name }, context);
  if (value !== undefined) return value;
  throw new Refusal(
    'keys-unknown',
    `unknown host key "${name}" — call jsr.fa.keys.list() for the available names, or jsr.fa.keys.request() to ask the user for it`,
  );
}

const lastQuestion = new WeakMap<Caller, Promise<void>>();

/**
 * Puts a widget's questions one at a time, and none after a no until the user touches the widget
 * again. Otherwise a loop of requests would hold the page behind a prompt for ever.
 */
function ask<Answer>(question: () => Awaitable<Answer>, call: Call): Promise<Answer | undefined> {
  const { caller, context } = call;
  const answer = (async () => {
    await lastQuestion.get(caller);
    context.signal.throwIfAborted();
    if (caller.promptDeclined) return undefined;
    const given = await question();
    context.signal.throwIfAborted();
    caller.promptDeclined = !given;
    return given;
  })();
  const over = new Promise<void>((resolve) => {
    const end = () => resolve();
    answer.then(end, end);
    context.signal.addEventListener('abort', end);
  });
  lastQuestion.set(caller, over);
  return call.waitForUser(answer);
}

function handOver({ name, value }: { name: string; value: string }, { caller }: Call) {
  caller.addSecret(value, 'host');
  caller.rememberConsent(name);
  return { name, value };
}

function maskMockedKey(key: unknown, { caller }: Call): void {
  if (isObject(key) && typeof key.value === 'string') caller.addSecret(key.value, 'host');
}
