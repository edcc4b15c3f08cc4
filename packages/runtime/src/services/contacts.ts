import type { CallContext, ContactsBackend } from '../backends/index.ts';
import { backedBy, guarded, privacyDeniedText } from './access.ts';
import {
  anything,
  badArgument,
  filledText,
  integer,
  isAbsent,
  requiredText,
  shown,
  text,
  type ValuesOf,
} from './arguments.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const access = guarded(
  backedBy(
    'contacts',
    ({ backends }) => backends.contacts,
    'contacts are not available on this platform',
  ),
  privacyDeniedText('contacts', 'Contacts'),
);

const count = (fallback: number) => integer.or(fallback).map((value) => Math.max(0, value));
const list = anything('string[] | string')
  .doc('A list, or one comma-separated string.')
  .map(readList);
const details = { phones: list, emails: list, note: text };

const recipient = {
  phone: filledText,
  id: filledText.doc("In place of `phone`: this contact's first number."),
};

export const contactsService: Service = {
  title: 'Contacts',
  guide: 'A contact is {id, name, phones, emails}.',
  byAction: { name: 'contacts' },
  methods: [
    declareMethod({
      name: 'fa.contacts.search',
      doc: 'Matches names, and numbers given three digits or more. No query lists all.',
      ...access,
      args: {
        query: text.map((query) => query?.trim() ?? ''),
        limit: count(200),
        offset: count(0),
      },
      resolves: '{ contacts: Contact[] }',
      run: async (contacts, request, { context }) => ({
        contacts: await contacts.search(request, context),
      }),
    }),
    declareMethod({
      name: 'fa.contacts.create',
      doc: 'Adds a contact.',
      ...access,
      args: { name: requiredText, ...details },
      resolves: '{ id: string }',
      run: async (contacts, { phones = [], emails = [], ...rest }, { context }) => ({
        id: await contacts.create({ ...rest, phones, emails }, context),
      }),
    }),
    declareMethod({
      name: 'fa.contacts.update',
      doc: 'Changes the given fields. A list that is not empty replaces the old one.',
      ...access,
      args: { id: requiredText, name: filledText, ...details },
      resolves: '{ updated: true }',
      async run(contacts, { id, ...changes }, { context }) {
        await contacts.update({ id, changes }, context);
        return { updated: true };
      },
    }),
    declareMethod({
      name: 'fa.contacts.delete',
      doc: 'Removes a contact.',
      ...access,
      args: { id: requiredText },
      resolves: '{ deleted: true }',
      async run(contacts, request, { context }) {
        await contacts.delete(request, context);
        return { deleted: true };
      },
    }),
    declareMethod({
      name: 'fa.contacts.call',
      doc: 'Opens the dialler.',
      ...access,
      args: recipient,
      resolves: '{ calling: string }',
      read: readRecipient,
      async run(contacts, to, { context }) {
        const phone = await phoneOf(to, contacts, context);
        if (await contacts.call({ phone }, context)) return { calling: phone };
        throw new Refusal('bridge-backend-failed', `could not open the dialer for ${phone}`);
      },
    }),
    declareMethod({
      name: 'fa.contacts.sms',
      doc: 'Opens a text message.',
      ...access,
      args: { text: requiredText, ...recipient },
      resolves: '{ texting: string }',
      read: (args) => ({ message: args.text, to: readRecipient(args) }),
      async run(contacts, { message, to }, { context }) {
        const phone = await phoneOf(to, contacts, context);
        if (await contacts.sms({ phone, text: message }, context)) return { texting: phone };
        throw new Refusal('bridge-backend-failed', `could not open the Messages app for ${phone}`);
      },
    }),
  ],
};

/** A list or a comma-separated string. An empty one counts as not given. */
function readList(value: unknown): string[] | undefined {
  if (isAbsent(value)) return undefined;
  const items = Array.isArray(value)
    ? value.filter((item) => !isAbsent(item)).map(shown)
    : shown(value).split(',');
  const filled = items.map((item) => item.trim()).filter(Boolean);
  return filled.length > 0 ? filled : undefined;
}

type Recipient = { phone: string } | { id: string };

function readRecipient(args: ValuesOf<typeof recipient>): Recipient {
  if (args.phone) return { phone: args.phone.trim() };
  if (args.id) return { id: args.id };
  throw badArgument('phone (or id) is required');
}

async function phoneOf(to: Recipient, contacts: ContactsBackend, context: CallContext) {
  if ('phone' in to) return to.phone;
  const contact = await contacts.get(to, context);
  if (!contact) throw badArgument(`no contact with id "${to.id}" — search first, then pass phone`);
  if (!contact.phones[0]) throw badArgument('this contact has no phone number');
  return contact.phones[0];
}
