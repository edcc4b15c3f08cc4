import type { FetchBackend } from '@fa-widget/runtime';
import {
  type RecordRequest,
  type RelayAnswer,
  type RelayRequest,
  ROUTES,
  type SavedScenario,
  type ServerAccess,
  TOKEN_HEADER,
} from '../protocol.ts';

async function ask<Answer>(
  { token }: ServerAccess,
  route: string,
  request: unknown,
  signal?: AbortSignal | null,
): Promise<Answer> {
  const headers = { [TOKEN_HEADER]: token };
  const init = { method: 'POST', headers, body: JSON.stringify(request), signal };
  const response = await fetch(route, init);
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error((answer as { error: string }).error);
  return answer as Answer;
}

export const relayedFetch =
  (server: ServerAccess): FetchBackend =>
  async (url, { method = 'GET', headers, signal }) => {
    const request: RelayRequest = { url, method, headers: [...new Headers(headers)] };
    const { status, body } = await ask<RelayAnswer>(server, ROUTES.relay, request, signal);
    return new Response(body || null, { status });
  };

export const saveRecording = (server: ServerAccess, request: RecordRequest) =>
  ask<SavedScenario>(server, ROUTES.record, request);
