import { getResponse, http, HttpResponse, type RequestHandler } from 'msw';

const served = new Set<readonly RequestHandler[]>();

/**
 * Answers requests to `https://<name>.paths.example` until the returned function is called. Unlike
 * `msw.use`, it is not undone when another story on the same docs page ends.
 */
export function serve(handlers: readonly RequestHandler[]): () => void {
  served.add(handlers);
  return () => served.delete(handlers);
}

/** Starts the service worker from beside the page, so that a build works from any sub-path. */
export async function startMsw() {
  const { setupWorker } = await import('msw/browser');
  const worker = setupWorker(
    http.all(
      /^https:\/\/[\w-]+\.paths\.example\//,
      async ({ request }) =>
        (await getResponse([...served].flat(), request)) ?? HttpResponse.error(),
    ),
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
