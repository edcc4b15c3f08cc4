import { answerer, type Clock } from './mock-answers.ts';

/** What answers each URL of a scenario's `mock.fetch`. */
export function respondersByUrl(bodies: Record<string, unknown>) {
  return new Map(
    Object.entries(bodies).map(([url, body]) => {
      const answer = answerer(body);
      // A request has a parsed URL, in which "São" has become "S%C3%A3o".
      return [new URL(url).href, async (clock: Clock) => Response.json(await answer(clock))];
    }),
  );
}

interface MswHttp<Handler> {
  all(path: '*', resolve: (info: { request: Request }) => Promise<Response> | undefined): Handler;
}

const realClock: Clock = { delay: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) };

/**
 * An MSW handler that answers the URLs of a scenario's `mock.fetch`, and passes others on. Pass the
 * `http` of the MSW that your tests use.
 *
 * @example server.use(mswHandler(http, { 'https://api.example/rate': { eur: 0.9 } }));
 */
export function mswHandler<Handler>(
  http: MswHttp<Handler>,
  bodies: Record<string, unknown> = {},
): Handler {
  const responders = respondersByUrl(bodies);
  return http.all('*', ({ request }) =>
    responders
      .get(request.url)?.(realClock)
      .catch(() => Response.error()),
  );
}
