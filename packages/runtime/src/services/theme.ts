import { SURFACES } from '../surfaces.ts';
import { backedBy } from './access.ts';
import { requiredText } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const access = backedBy(
  'theme',
  ({ surface, backends }) => (SURFACES[surface].themePacks ? backends.theme : undefined),
  'theme packs are not available in this session — open a session screen that supports them',
  'theme-unavailable',
);

export const themeService: Service = {
  title: 'Theme packs (apps only)',
  methods: [
    declareMethod({
      name: 'fa.theme.list',
      doc: "The host's installed theme packs. For colours, see `jsr.theme`.",
      ...access,
      stubs: [{ takes: [] }],
      resolves: '{ packs: ThemePack[] }',
      run: async (themes, _, { context }) => ({ packs: await themes.list(context) }),
    }),
    declareMethod({
      name: 'fa.theme.current',
      doc: '`pack` is `null` for the stock theme.',
      ...access,
      stubs: [{ takes: [] }],
      resolves: '{ pack: ThemePack | null }',
      run: async (themes, _, { context }) => ({ pack: await themes.current(context) }),
    }),
    declareMethod({
      name: 'fa.theme.apply',
      doc: 'Always asks the user. A refusal resolves.',
      ...access,
      args: { id: requiredText },
      stubs: [{ takes: ['id'] }],
      resolves: "{ applied: true; pack: ThemePack } | { applied: false; reason: 'denied' }",
      // The one argument that Fa checks before the flag.
      admit: (args) => args.id,
      async run(themes, { id }, call) {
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
    }),
  ],
};
