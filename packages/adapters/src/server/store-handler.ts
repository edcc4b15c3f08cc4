import { StoreError, type SecretStore } from '@fa-widget/core';
import { readJsonBody } from '../json-body.ts';
import { redactMessages } from '../redact-request.ts';
import { MAX_REQUEST_BYTES, type Write } from '../remote-store/link.ts';
import type { RemoteStore } from '../remote-store/linked-store.ts';
import { LINK } from './link-key.ts';
import type { SqlLink } from './sql-link.ts';
import { storeRequest, type StoreRequest } from './store-request.ts';

export interface StoreHandlerOptions {
  /** The user's secrets, to mask in messages before they are stored. A function is asked only then. */
  secrets?: SecretStore | (() => SecretStore | Promise<SecretStore>);
  /** Gets the database's failures, of which the browser learns no detail. Default `console.error`. */
  onError?: (error: unknown) => void;
}

/** With a `code`, the browser does not send the request again. */
const refuse = (status: number, error: string, code?: string) =>
  Response.json({ error, code }, { status, headers: status === 405 ? { allow: 'POST' } : {} });

const isMessage = (write: Write): write is Extract<Write, { type: 'put' }> =>
  write.type === 'put' && (write.kind === 'transcript' || write.kind === 'pending');

async function masked(writes: Write[], given: StoreHandlerOptions['secrets']): Promise<Write[]> {
  if (!given || !writes.some(isMessage)) return writes;
  const secrets = typeof given === 'function' ? await given() : given;
  await secrets.ready;
  if (secrets.loadError) throw new Error(`The secrets could not be loaded: ${secrets.loadError}`);
  const mask = (json: string) => JSON.stringify(redactMessages(JSON.parse(json), secrets));
  return writes.map((write) => (isMessage(write) ? { ...write, json: mask(write.json) } : write));
}

async function answer(
  call: StoreRequest,
  link: SqlLink,
  signal: AbortSignal,
  { secrets }: StoreHandlerOptions,
) {
  switch (call.method) {
    case 'version':
      return link.version();
    case 'read':
      return link.read(call);
    case 'write':
      return link.write({ ...call, writes: await masked(call.writes, secrets) });
    case 'changes':
      return link.changes(call.after, call.wait, signal);
  }
}

/**
 * Answers one request of an `httpStore`. Authenticate the request first, and pass the
 * `postgresStore` of that user.
 */
export async function storeHandler(
  request: Request,
  store: RemoteStore,
  options: StoreHandlerOptions = {},
): Promise<Response> {
  const link = (store as { [LINK]?: SqlLink } | undefined)?.[LINK];
  if (!link) throw new TypeError('storeHandler(request, store) needs a store from postgresStore.');
  if (request.method !== 'POST') return refuse(405, 'Use POST.');
  const read = await readJsonBody(request, MAX_REQUEST_BYTES);
  if ('error' in read) return refuse(read.status, read.error, 'storage-unavailable');

  const { data: call, error } = storeRequest.safeParse(read.body);
  if (error) {
    const { path, message } = error.issues[0]!;
    const problem = `The store cannot take this request: ${path.join('.') || 'body'}: ${message}.`;
    return refuse(400, problem, 'storage-unavailable');
  }
  const { account } = link;
  if (call.account !== undefined && call.account !== account) {
    return refuse(409, 'another user has signed in since this page was opened');
  }
  try {
    const result = await answer(call, link, request.signal, options);
    return Response.json({ account, result }, { headers: { 'cache-control': 'no-store' } });
  } catch (thrown) {
    if (thrown instanceof StoreError) return refuse(409, thrown.message, thrown.code);
    (options.onError ?? console.error)(thrown);
    return refuse(503, "the server's database failed");
  }
}
