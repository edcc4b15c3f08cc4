import { OPENABLE_PROTOCOLS, openableUrl } from '@fa-widget/core/openable-url';
import { filledText } from './arguments.ts';
import { type Method, present, service } from './method.ts';
import { Refusal } from './refusal.ts';

export const openUrlMethod: Method = service(undefined, ({ caller }) =>
  present(caller.backends.openUrl, 'openUrl is not supported by this host'),
)({
  read(args, { caller }) {
    const text = filledText(args, 'url');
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
    if (!caller.takeGesture()) {
      throw refuse(
        'jsr.openUrl was called without a user gesture.',
        'Call it from the handler of a tap. Each tap opens one URL.',
      );
    }
    return { url: url.href };
  },
  async run(open, request, { context }) {
    if (await open(request, context)) return true;
    throw new Refusal('url-not-opened', 'launch failed');
  },
});
