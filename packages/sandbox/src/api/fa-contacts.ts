import type { Unchecked } from './unchecked.ts';

export interface Contact {
  id: string;
  name: string;
  phones: string[];
  emails: string[];
}

export interface ContactFields {
  name: string;
  /** A list, or one comma-separated string. So is `emails`. */
  phones?: string[] | string;
  emails?: string[] | string;
  note?: string;
}

/** A number, or the contact whose first number to use. */
export type Recipient = { phone: string } | { id: string };

export interface FaContacts {
  /** The older form of `contacts[action](args)`. */
  (action: string, args?: object): Promise<Unchecked>;
  /** Matches names, and numbers given three digits or more. No query lists all, 200 at a time. */
  search(args?: {
    query?: string;
    limit?: number;
    offset?: number;
  }): Promise<{ contacts: Contact[] }>;
  create(args: ContactFields): Promise<{ id: string }>;
  /** A list that is not empty replaces the old one. */
  update(args: { id: string } & Partial<ContactFields>): Promise<{ updated: true }>;
  delete(args: { id: string }): Promise<{ deleted: true }>;
  /** Opens the dialler. */
  call(args: Recipient): Promise<{ calling: string }>;
  /** Opens a text message. */
  sms(args: Recipient & { text: string }): Promise<{ texting: string }>;
}
