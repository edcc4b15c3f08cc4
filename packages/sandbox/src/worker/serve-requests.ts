import { sandboxError } from '../errors.ts';
import type { Reply, Request, WorkerMessage } from '../worker-protocol.ts';
import { HostedWidget } from './hosted-widget.ts';
import { Blanks } from './quickjs/blanks.ts';
import type { Build } from './quickjs/build.ts';
import { prepareImage } from './quickjs/image.ts';

const PULSE_MS = 200;

function startFailure(error: unknown) {
  // The module is known to be valid, so a browser that will not compile it is forbidden to.
  const isForbidden =
    typeof WebAssembly === 'undefined' ||
    error instanceof WebAssembly.CompileError ||
    error instanceof EvalError;
  return isForbidden
    ? sandboxError(
        'boot-blocked-by-policy',
        `This page does not let widgets run WebAssembly. Add 'wasm-unsafe-eval' to "script-src" in its Content Security Policy.`,
      )
    : sandboxError('boot-failed', `The widget engine could not start: ${String(error)}`);
}

/** Starts the engine, and returns what takes the page's requests. They are answered in order. */
export function serveRequests(
  build: Promise<Build>,
  post: (message: WorkerMessage) => void,
  { keepsSpare = false } = {},
) {
  const widgets = new Map<number, HostedWidget>();
  let lastPulse = 0;

  function pulse(now: number): void {
    if (now - lastPulse < PULSE_MS) return;
    lastPulse = now;
    post({ working: true });
  }

  async function serve(request: Request, blanks: Blanks): Promise<void> {
    if ('dispose' in request) return void widgets.delete(request.widget);
    lastPulse = -Infinity;
    pulse(performance.now());
    const { widget, setup, commands } = request;
    let reply: Reply;
    try {
      if (setup) widgets.set(widget, await HostedWidget.create(blanks, setup, pulse));
      reply = widgets.get(widget)!.handle(commands);
    } catch (error) {
      // As when the browser has no room for one more WebAssembly memory.
      const errors = [startFailure(error)];
      reply = { done: 0, logs: [], effects: [], errors, elapsed: 0, wantsFrame: false };
    }
    post(reply);
  }

  let queue = build.then(prepareImage).then(
    (image) => {
      post({ ready: true });
      return new Blanks(image, keepsSpare);
    },
    (error: unknown) => void post({ failure: startFailure(error) }),
  );

  return (request: Request): void => {
    queue = queue.then(async (blanks) => {
      if (blanks) await serve(request, blanks);
      return blanks;
    });
  };
}
