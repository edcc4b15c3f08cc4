import { sandboxError, type SandboxError } from '../errors.ts';
import type { Request, WorkerMessage } from '../worker-protocol.ts';

export interface WorkerHandle {
  post(request: Request): void;
  /** Whether the worker keeps a Node process running. */
  keepAlive(on: boolean): void;
  terminate(): void;
}

type Listener = (message: WorkerMessage) => void;

export type Spawn = (listen: Listener) => WorkerHandle;

const crashed = (cause: string) => ({
  failure: sandboxError('boot-failed', `The widget engine crashed: ${cause}`),
});

const BLOCKED: SandboxError = sandboxError(
  'boot-blocked-by-policy',
  'This page does not let widgets start their worker. Add "worker-src blob:" to its Content Security Policy.',
);

function spawnInBrowser(script: string, listen: Listener): WorkerHandle {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  try {
    worker = new Worker(url, { name: 'fa-widget-sandbox' });
    worker.onmessage = (event: MessageEvent<WorkerMessage>) => listen(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that was never let in gives a bare event, with no message.
      listen(event.message ? crashed(event.message) : { failure: BLOCKED });
    };
  } catch (error) {
    const failure = { ...BLOCKED, message: `${BLOCKED.message} (${String(error)})` };
    queueMicrotask(() => listen({ failure }));
  }
  return {
    post: (request) => worker?.postMessage(request),
    keepAlive() {},
    terminate() {
      worker?.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

function spawnInNode(script: string, listen: Listener): WorkerHandle {
  const { Worker } = globalThis.process.getBuiltinModule('node:worker_threads');
  // The process's own flags, such as --input-type or a loader, must not apply to this script.
  const worker = new Worker(script, { eval: true, execArgv: [], env: {} });
  worker.on('message', listen);
  worker.on('exit', () => listen(crashed('its thread ended')));
  worker.on('error', (error) => listen(crashed(error.message)));
  return {
    post: (request) => worker.postMessage(request),
    keepAlive: (on) => (on ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

/** Node is reached through `getBuiltinModule`, which leaves no import for a bundler to trip on. */
export function spawnWorker(script: string, listen: Listener): WorkerHandle {
  const inNode = typeof globalThis.process?.getBuiltinModule === 'function';
  return (inNode ? spawnInNode : spawnInBrowser)(script, listen);
}
