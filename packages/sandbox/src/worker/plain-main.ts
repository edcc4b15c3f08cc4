// The plain engine: the worker's code, on the page's own thread and with no WebAssembly.
import type { Spawn } from '../host/spawn-worker.ts';
import type { Request, WorkerMessage } from '../worker-protocol.ts';
import { plainBuild } from './quickjs/plain-build.ts';
import { serveRequests } from './serve-requests.ts';

/** A channel makes each message a task of its own, so the page gets its turn in between. */
export const spawn: Spawn = (listen) => {
  const { port1: page, port2: engine } = new MessageChannel();
  const take = serveRequests(Promise.resolve(plainBuild), (message) => engine.postMessage(message));
  engine.onmessage = (event: MessageEvent<Request>) => take(event.data);
  page.onmessage = (event: MessageEvent<WorkerMessage>) => listen(event.data);
  return {
    post: (request) => page.postMessage(request),
    keepAlive() {},
    terminate() {
      page.close();
      engine.close();
    },
  };
};
