import type { Contact, ContactsBackend } from '@fa-widget/runtime';
import { byId, type Fake, fake, idMaker } from './fake.ts';

export type FakeContacts = Fake<
  ContactsBackend,
  { contacts: Contact[]; dialled: string[]; texts: { phone: string; text: string }[] }
>;

// The numbers and domains are ones reserved for fiction.
const SAMPLES: Contact[] = [
  { id: 'c1', name: 'Amara Okafor', phones: ['+1 202 555 0142'], emails: ['amara@example.com'] },
  { id: 'c2', name: 'Diego Núñez', phones: ['+1 415 555 0117', '+1 415 555 0163'], emails: [] },
  { id: 'c3', name: 'Mei Tanaka', phones: ['+44 7700 900481'], emails: ['mei@example.org'] },
  { id: 'c4', name: 'Priya Raman', phones: ['+1 312 555 0188'], emails: ['priya@example.com'] },
  { id: 'c5', name: 'Tom Lindqvist', phones: [], emails: ['tom@example.net'] },
];

const digitsOf = (text: string) => text.replace(/\D/g, '');

function matches({ name, phones }: Contact, query: string): boolean {
  const digits = digitsOf(query);
  return (
    name.toLowerCase().includes(query.toLowerCase()) ||
    (digits.length >= 3 && phones.some((phone) => digitsOf(phone).includes(digits)))
  );
}

/** An address book of five, the last without a phone. */
export function fakeContacts({ contacts = SAMPLES }: { contacts?: Contact[] } = {}): FakeContacts {
  const state: FakeContacts['state'] = {
    contacts: structuredClone(contacts),
    dialled: [],
    texts: [],
  };
  const nextId = idMaker('c', () => state.contacts);
  const find = (id: string) => byId(state.contacts, id, 'contact');
  return fake('contacts', state, (refusing): ContactsBackend => ({
    requestAccess: () => !refusing(),
    search: ({ query, limit, offset }) =>
      state.contacts
        .filter((contact) => matches(contact, query))
        .slice(offset, offset + limit)
        // A note can be written, but Fa never hands it back.
        .map(({ id, name, phones, emails }) => ({ id, name, phones, emails })),
    get: ({ id }) => state.contacts.find((contact) => contact.id === id),
    create(contact) {
      const id = nextId();
      state.contacts.push({ id, ...contact });
      return id;
    },
    update: ({ id, changes }) => void Object.assign(find(id), changes),
    delete: ({ id }) => void state.contacts.splice(state.contacts.indexOf(find(id)), 1),
    call({ phone }) {
      state.dialled.push(phone);
      return true;
    },
    sms(message) {
      state.texts.push(message);
      return true;
    },
  }));
}
