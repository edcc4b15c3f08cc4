import type { Contact } from '@fa-widget/sandbox';
import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

export type { Contact };

export type ContactFields = Omit<Contact, 'id'> & { note?: string };

export interface ContactsBackend extends GuardedBackend {
  /** Matches a name in any case, or a phone given three digits or more. An empty query lists all. */
  search(
    request: { query: string; limit: number; offset: number },
    context: CallContext,
  ): Awaitable<Contact[]>;
  get(request: { id: string }, context: CallContext): Awaitable<Contact | undefined>;
  /** Returns the new contact's id. */
  create(contact: ContactFields, context: CallContext): Awaitable<string>;
  update(
    request: { id: string; changes: Partial<ContactFields> },
    context: CallContext,
  ): Awaitable<void>;
  delete(request: { id: string }, context: CallContext): Awaitable<void>;
  /** Returns whether the dialer opened. */
  call(request: { phone: string }, context: CallContext): Awaitable<boolean>;
  /** Returns whether the messaging app opened. */
  sms(request: { phone: string; text: string }, context: CallContext): Awaitable<boolean>;
}
