import { utf8Length } from '@fa-widget/core';
import { describeBytes } from '../limits.ts';
import { backedBy, unsupportedText } from './access.ts';
import { badArgument, requiredText, text } from './arguments.ts';
import type { Caller } from './caller.ts';
import { withoutFormulas } from './csv-formulas.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const MEDIA_TYPES = new Map([
  ['txt', 'text/plain'],
  ['csv', 'text/csv'],
  ['json', 'application/json'],
  ['ics', 'text/calendar'],
]);
const ENDINGS = [...MEDIA_TYPES.keys()].map((ending) => `.${ending}`).join(' ');
const LONGEST_STEM = 60;

const takingOut = { target: 'web', resolves: 'true' } as const;

export const takeOutService: Service = {
  title: 'Taking data out',
  guide: `Each once, in the handler of a tap. A name ends in one of ${ENDINGS}`,
  methods: [
    declareMethod({
      name: 'copy',
      doc: 'Puts text on the clipboard, once for each touch by the user.',
      ...takingOut,
      ...backedBy(undefined, ({ backends }) => backends.copy, unsupportedText('copy')),
      args: { text: text.required() },
      stubs: [{ takes: ['text'] }],
      read: (args, { caller }) => ({ text: released('copy', args.text, caller) }),
      async run(copy, request, { context }) {
        await copy(request, context);
        return true;
      },
    }),
    declareMethod({
      name: 'download',
      doc: `Saves text as a file (${ENDINGS}), once for each touch by the user.`,
      ...takingOut,
      ...backedBy(undefined, ({ backends }) => backends.download, unsupportedText('download')),
      args: {
        name: requiredText.doc('With no ending, it gets `.txt`.').map(readFileName),
        text: text.required().doc('A CSV cell that would open as a formula gets an apostrophe.'),
      },
      stubs: [{ takes: ['name', 'text'] }],
      read(args, { caller }) {
        const file = args.name;
        const given = released('download', args.text, caller);
        return { ...file, text: file.mediaType === 'text/csv' ? withoutFormulas(given) : given };
      },
      async run(download, request, { context }) {
        await download(request, context);
        return true;
      },
    }),
  ],
};

function released(member: string, content: string, caller: Caller): string {
  const { takeOutBytes } = caller.limits;
  if (utf8Length(content) > takeOutBytes) {
    throw badArgument(`text may take at most ${describeBytes(takeOutBytes)} (limit: takeOutBytes)`);
  }
  if (caller.takeGesture(member)) return content;
  throw new Refusal('no-gesture', `${member} needs a touch by the user, and works once for each`, {
    message: `jsr.${member} was called without a user gesture.`,
    fix: 'Call it once from the handler of a tap.',
  });
}

/** Folders, hidden files and marks that reverse the look of an ending are taken out of the name. */
function readFileName(given: string) {
  const safe = given.replace(/[\p{Cc}\p{Bidi_Control}/\\:*?"<>|]/gu, '_').trim();
  const [, stem = safe, ending = 'txt'] = /^(.*)\.([a-z][a-z\d]*)$/is.exec(safe) ?? [];
  const mediaType = MEDIA_TYPES.get(ending.toLowerCase());
  if (!mediaType) {
    throw new Refusal('bridge-bad-argument', `name must end in one of ${ENDINGS}`, {
      message: 'jsr.download was given a kind of file that it does not save.',
      fix: `End the name in one of ${ENDINGS}`,
    });
  }
  const start = [...stem.replace(/^[._\s]+/, '')].slice(0, LONGEST_STEM).join('');
  return { name: `${start || 'download'}.${ending}`, mediaType };
}
