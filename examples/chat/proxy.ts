const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/**
 * The app has no sign-in, so it serves only its own page on this machine. Checking `Host` stops a
 * site that points its own name at 127.0.0.1.
 */
export function proxy({ headers }: Request): Response | undefined {
  const host = headers.get('host') ?? '';
  const origin = headers.get('origin');
  if (LOOPBACK.test(host) && (origin === null || origin === `http://${host}`)) return;
  return new Response('This example answers only its own page on localhost.', { status: 403 });
}
