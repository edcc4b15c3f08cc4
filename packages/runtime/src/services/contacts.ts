import type { CallContext, ContactsBackend } from '../backends/index.ts';
import {
  type Args,
  badArgument,
  filledText,
  given,
  isAbsent,
  optionalInteger,
  optionalText,
  requiredText,
  shown,
} from './arguments.ts';
import { guarded, type Methods, privacyDeniedText, service } from './method.ts';
import { Refusal } from './refusal.ts';

const method = service(
  'contacts',
  guarded((backends) => backends.contacts, {
    missing: 'contacts are not available on this platform',
    denied: privacyDeniedText('contacts', 'Contacts'),
  }),
);

export const contactsMethods: Methods = {
  'contacts.search': method({
    read: (args) => ({
      query: optionalText(args, 'query')?.trim() ?? '',
      limit: Math.max(0, optionalInteger(args, 'limit') ?? 200),
      offset: Math.max(0, optionalInteger(args, 'offset') ?? 0),
    }),
    run: async (contacts, request, { context }) => ({
      contacts: await contacts.search(request, context),
    }),
  }),
  'contacts.create': method({
    read: (args) => ({
      name: requiredText(args, 'name'),
      phones: [],
      emails: [],
      ...readFields(args),
    }),
    run: async (contacts, contact, { context }) => ({
      id: await contacts.create(contact, context),
    }),
  }),
  'contacts.update': method({
    read: (args) => ({ id: requiredText(args, 'id'), changes: readFields(args) }),
    async run(contacts, request, { context }) {
      await contacts.update(request, context);
      return { updated: true };
    },
  }),
  'contacts.delete': method({
    read: (args) => ({ id: requiredText(args, 'id') }),
    async run(contacts, request, { context }) {
      await contacts.delete(request, context);
      return { deleted: true };
    },
  }),
  'contacts.call': method({
    read: readRecipient,
    async run(contacts, recipient, { context }) {
      const phone = await phoneOf(recipient, contacts, context);
      if (await contacts.call({ phone }, context)) return { calling: phone };
      throw new Refusal('bridge-backend-failed', `could not open the dialer for ${phone}`);
    },
  }),
  'contacts.sms': method({
    read: (args) => ({ text: requiredText(args, 'text'), recipient: readRecipient(args) }),
    async run(contacts, { text, recipient }, { context }) {
      const phone = await phoneOf(recipient, contacts, context);
      if (await contacts.sms({ phone, text }, context)) return { texting: phone };
      throw new Refusal('bridge-backend-failed', `could not open the Messages app for ${phone}`);
    },
  }),
};

function readFields(args: Args): {
  name?: string;
  phones?: string[];
  emails?: string[];
  note?: string;
} {
  return given({
    name: filledText(args, 'name'),
    phones: readList(args.phones),
    emails: readList(args.emails),
    note: optionalText(args, 'note'),
  });
}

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

function readRecipient(args: Args): Recipient {
  const phone = filledText(args, 'phone');
  if (phone) return { phone: phone.trim() };
  const id = filledText(args, 'id');
  if (id) return { id };
  throw badArgument('phone (or id) is required');
}

async function phoneOf(recipient: Recipient, contacts: ContactsBackend, context: CallContext) {
  if ('phone' in recipient) return recipient.phone;
  const contact = await contacts.get(recipient, context);
  if (!contact)
    throw badArgument(`no contact with id "${recipient.id}" — search first, then pass phone`);
  if (!contact.phones[0]) throw badArgument('this contact has no phone number');
  return contact.phones[0];
}
