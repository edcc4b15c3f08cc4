import { SURFACES } from '../surfaces.ts';
import { requiredText } from './arguments.ts';
import { type Methods, noArguments, service } from './method.ts';
import { Refusal } from './refusal.ts';

const method = service('theme', ({ caller }) => {
  if (SURFACES[caller.surface].themePacks && caller.backends.theme) return caller.backends.theme;
  throw new Refusal(
    'theme-unavailable',
    'theme packs are not available in this session — open a session screen that supports them',
  );
});

const apply = method({
  read: (args) => requiredText(args, 'id'),
  async run(themes, id, call) {
    const pack = (await themes.list(call.context)).find((candidate) => candidate.id === id);
    if (!pack) {
      throw new Refusal(
        'theme-unknown-pack',
        `unknown theme pack "${id}" — call jsr.fa.theme.list() for the installed ids`,
      );
    }
    const applied = await call.waitForUser(themes.apply(pack, call.context));
    return applied ? { applied: true, pack } : { applied: false, reason: 'denied' };
  },
});

export const themeMethods: Methods = {
  'theme.list': method({
    read: noArguments,
    run: async (themes, _, { context }) => ({ packs: await themes.list(context) }),
  }),
  'theme.current': method({
    read: noArguments,
    run: async (themes, _, { context }) => ({ pack: await themes.current(context) }),
  }),
  'theme.apply'(args, call) {
    // The one argument that Fa checks before the flag.
    requiredText(args, 'id');
    return apply(args, call);
  },
};
