import { sandboxError } from '../errors.ts';
import type { Reply, Request, WorkerMessage } from '../worker-protocol.ts';
import { prepareImage, type Image } from './quickjs/image.ts';
import { HostedWidget } from './hosted-widget.ts';

const nodePort = globalThis.process?.getBuiltinModule('node:worker_threads').parentPort;
const post = (message: WorkerMessage) => (nodePort ?? self).postMessage(message);
const PULSE_MS = 200;
let lastPulse = 0;
const widgets = new Map<number, HostedWidget>();

function startFailure(error: unknown) {
  // The module is known to be valid, so a browser that will not compile it is forbidden to.
  return error instanceof WebAssembly.CompileError || error instanceof EvalError
    ? sandboxError(
        'boot-blocked-by-policy',
        `This page does not let widgets run WebAssembly. Add 'wasm-unsafe-eval' to "script-src" in its Content Security Policy.`,
      )
    : sandboxError('boot-failed', `The widget engine could not start: ${String(error)}`);
}

function pulse(now: number): void {
  if (now - lastPulse < PULSE_MS) return;
  lastPulse = now;
  post({ working: true });
}

async function serve(request: Request, image: Image): Promise<void> {
  if ('dispose' in request) return void widgets.delete(request.widget);
  lastPulse = -Infinity;
  pulse(performance.now());
  let reply: Reply;
  try {
    if (request.setup)
      widgets.set(request.widget, await HostedWidget.create(image, request.setup, pulse));
    reply = widgets.get(request.widget)!.handle(request.commands);
  } catch (error) {
    // As when the browser has no room for one more WebAssembly memory.
    const errors = [startFailure(error)];
    reply = { done: 0, logs: [], effects: [], errors, elapsed: 0, wantsFrame: false };
  }
  post(reply);
}

let queue = prepareImage().then(
  (image) => {
    post({ ready: true });
    return image;
  },
  (error: unknown) => void post({ failure: startFailure(error) }),
);

function enqueue(request: Request): void {
  queue = queue.then(async (image) => {
    if (image) await serve(request, image);
    return image;
  });
}

if (nodePort) nodePort.on('message', enqueue);
else self.onmessage = (event: MessageEvent<Request>) => enqueue(event.data);
