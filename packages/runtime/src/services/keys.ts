import { isObject } from '@fa-widget/core';
import type { Awaitable, KeysBackend } from '../backends/index.ts';
import { filledText, requiredText } from './arguments.ts';
import { type Call, type Caller, type Methods, noArguments, service } from './method.ts';
import { Refusal } from './refusal.ts';

const reading = service('keys', ({ caller }) => {
  if (caller.backends.keys) return caller.backends.keys;
  throw new Refusal('keys-unavailable', 'host keys are not available in this session');
});

const prompting = service('keys', ({ caller: { backends } }) => {
  if (backends.keys?.request) return backends.keys.request.bind(backends.keys);
  throw new Refusal(
    'keys-unavailable',
    'this host cannot prompt for secrets — ask the user to add the key in the Fa settings Keys section',
  );
});

export const keysMethods: Methods = {
  'keys.list': reading({
    read: noArguments,
    run: async (keys, _, { context }) => ({ keys: (await keys.list(context)).toSorted() }),
  }),
  'keys.get': reading({
    read: (args) => requiredText(args, 'name'),
    async run(keys, name, call) {
      await valueOf(name, keys, call);
      const consents = async () => {
        const agreed = call.caller.hasConsent(name) || (await keys.consent({ name }, call.context));
        if (agreed) call.caller.rememberConsent(name);
        return agreed;
      };
      if (!call.caller.hasConsent(name) && !(await ask(consents, call))) {
        throw new Refusal('keys-consent-refused', `the user declined to provide ${name}`);
      }
      // The key may have been replaced or deleted while the user thought.
      return handOver({ name, value: await valueOf(name, keys, call) }, call);
    },
    mocked: maskMockedKey,
  }),
  'keys.request': prompting({
    read(args, { caller }) {
      const name = requiredText(args, 'name');
      return {
        name,
        reason: filledText(args, 'reason') ?? `The app "${caller.title}" asks for the ${name} key.`,
      };
    },
    async run(prompt, request, call) {
      const key = await ask(() => prompt(request, call.context), call);
      if (!key) throw new Refusal('keys-declined', `the user declined to provide ${request.name}`);
      return handOver(key, call);
    },
    mocked: maskMockedKey,
  }),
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
