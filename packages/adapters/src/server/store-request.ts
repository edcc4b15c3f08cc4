import { CHAT_LISTS, isObject } from '@fa-widget/core';
import * as z from 'zod';
import { MAX_BATCH_LENGTH, type Write } from '../remote-store/link.ts';

const name = z.string().max(1024);
const count = z.int().nonnegative();

/** JSON text of a value that passes `check`, in the one spelling that every reader can take. */
const jsonOf = (what: string, check: (value: unknown) => boolean) =>
  z.string().transform((text, context) => {
    try {
      const value: unknown = JSON.parse(text);
      if (check(value)) return JSON.stringify(value);
    } catch {
      // Not JSON, or nested too deeply. The parser's message would quote it.
    }
    context.addIssue(`expected the JSON text of ${what}`);
    return z.NEVER;
  });

const anyJson = jsonOf('a value', () => true);
const objectJson = jsonOf('an object', isObject);
const namesJson = jsonOf(
  'a list of names',
  (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
);

const put = z.object({ type: z.literal('put'), owner: name, key: name });

const write: z.ZodType<Write> = z.discriminatedUnion('type', [
  z.discriminatedUnion('kind', [
    put.extend({ kind: z.literal('storage'), key: z.string(), json: anyJson, writer: name }),
    put.extend({
      kind: z.literal('grants'),
      key: z.enum(['permissions', 'keys']),
      json: namesJson,
    }),
    put.extend({
      kind: z.literal('records'),
      json: objectJson,
      fields: z.array(name).max(100).optional(),
    }),
    put.extend({ kind: z.enum(CHAT_LISTS), json: objectJson }),
  ]),
  z.object({
    type: z.literal('seed'),
    owner: name,
    entries: z.array(z.tuple([z.string(), anyJson])),
  }),
  z.object({ type: z.literal('remove'), kind: z.enum(CHAT_LISTS), owner: name, key: name }),
  z.object({ type: z.literal('claim'), owner: name, key: z.string() }),
  z.object({ type: z.literal('deleteWidget'), owner: name, key: name }),
  z.object({ type: z.literal('deleteChat'), owner: name }),
]);

const request = z.object({ account: name.optional() });

/** What `httpStore` sends. */
export const storeRequest = z.discriminatedUnion('method', [
  request.extend({ method: z.literal('version') }),
  request.extend({
    method: z.literal('read'),
    kind: z.enum(['storage', 'grants', 'records', ...CHAT_LISTS]),
    owner: name,
  }),
  request.extend({
    method: z.literal('write'),
    client: z.string().regex(/^[\w-]{1,64}$/),
    number: count,
    // The length first, so that a long list is refused unread.
    writes: z.array(z.unknown()).max(MAX_BATCH_LENGTH).pipe(z.array(write)),
  }),
  request.extend({ method: z.literal('changes'), after: count, wait: z.boolean() }),
]);

export type StoreRequest = z.infer<typeof storeRequest>;
