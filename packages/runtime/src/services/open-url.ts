import { OPENABLE_PROTOCOLS, openableUrl } from '@fa-widget/core/openable-url';
import { backedBy, unsupportedText } from './access.ts';
import { filledText } from './arguments.ts';
import type { Caller } from './caller.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

export const openUrlService: Service = {
  title: 'Links',
  guide: 'Only in the handler of a tap.',
  methods: [
    declareMethod({
      name: 'openUrl',
      doc: 'Opens an `http(s)`, `mailto` or `tel` URL: one for each touch by the user, within 5 s of it.',
      ...backedBy(undefined, ({ backends }) => backends.openUrl, unsupportedText('openUrl')),
      args: { url: filledText.with({ required: true }) },
      stubs: [{ takes: ['url'] }],
      resolves: 'true',
      read: ({ url }, { caller }) => readUrl(url, caller),
      async run(open, request, { context }) {
        if (await open(request, context)) return true;
        throw new Refusal('url-not-opened', 'launch failed');
      },
    }),
  ],
};

function readUrl(text: string | undefined, caller: Caller) {
  if (!text) throw new Refusal('url-not-opened', 'openUrl: empty url');
  const refuse = (message: string, fix: string) =>
    new Refusal('url-not-opened', `cannot launch ${text}`, { message, fix });
  const url = openableUrl(text);
  if (!url) {
    throw refuse(
      'jsr.openUrl was given a URL that it does not open.',
      `Pass a whole URL of one of these kinds: ${OPENABLE_PROTOCOLS.join(' ')}`,
    );
  }
  if (caller.mask(text) !== text && !caller.has('network')) {
    throw refuse(
      'jsr.openUrl was given a URL that holds a secret, and network is off.',
      'Leave the secret out of the URL.',
    );
  }
  if (!caller.takeGesture('openUrl')) {
    throw refuse(
      'jsr.openUrl was called without a user gesture.',
      'Call it from the handler of a tap. Each tap opens one URL.',
    );
  }
  return { url: url.href };
}
