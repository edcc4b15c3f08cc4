import { getResponse, http, HttpResponse, type RequestHandler } from 'msw';

const served = new Map<readonly RequestHandler[], (request: Request) => void>();

/**
 * Answers requests to `https://<name>.paths.example`, or for Storybook's own files, until the
 * returned function is called. Unlike `msw.use`, it is not undone when another story on the same
 * docs page ends.
 */
export function serve(
  handlers: readonly RequestHandler[],
  onRequest: (request: Request) => void,
): () => void {
  served.set(handlers, onRequest);
  return () => served.delete(handlers);
}

async function answer(request: Request) {
  for (const [handlers, onRequest] of served) {
    const matches = await Promise.all(handlers.map((handler) => handler.test({ request })));
    if (!matches.includes(true)) continue;
    onRequest(request);
    return getResponse([...handlers], request);
  }
  return undefined;
}

/** Starts the service worker from beside the page, so that a build works from any sub-path. */
export async function startMsw() {
  const { setupWorker } = await import('msw/browser');
  const worker = setupWorker(
    http.all(
      /^https:\/\/[\w-]+\.paths\.example\//,
      async ({ request }) => (await answer(request)) ?? HttpResponse.error(),
    ),
    http.get(`${location.origin}/*`, ({ request }) => answer(request)),
  );
  await worker.start({
    quiet: true,
    serviceWorker: { url: './mockServiceWorker.js' },
    onUnhandledRequest({ url }, print) {
      if (new URL(url).origin !== location.origin) print.warning();
    },
  });
  return worker;
}
