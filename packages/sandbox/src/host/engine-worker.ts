// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an import cannot load ambient modules
/// <reference path="../bundles.d.ts" />
import { limitError, sandboxError, type SandboxError } from '../errors.ts';
import type { SandboxLimits } from '../limits.ts';
import type { Reply, Request, WorkerMessage } from '../worker-protocol.ts';
import { after, type Cancel } from './after.ts';
import { spawnWorker, type Spawn, type WorkerHandle } from './spawn-worker.ts';
import { watchFor } from './watchdog.ts';

/** Time past a turn's limit for the worker to stop the widget itself, which spares the others. */
const GRACE_MS = 800;
/** An unused worker stays warm for this long. */
const LINGER_MS = 5000;
const LONGEST_LOAD_S = 60;

const notLoaded = (cause: string) =>
  sandboxError('boot-failed', `The widget engine could not be loaded: ${cause}`);

export interface WorkerClient {
  readonly id: number;
  readonly limits: SandboxLimits;
  receive(reply: Reply): void;
  /** The worker is gone: through this widget's fault or everyone's if there is an error. */
  lose(error?: SandboxError): void;
}

async function loadWorker(): Promise<Spawn> {
  const { default: script } = await import('virtual:fa-sandbox/worker');
  return (listen) => spawnWorker(script, listen);
}

/** The one worker that all widgets share, and its watchdog. */
export class EngineWorker {
  /** Loads what takes the worker's place on a page whose policy forbids it. */
  static loadFallback: (() => Promise<Spawn>) | undefined;
  static #load = loadWorker;
  static #current: EngineWorker | undefined;

  readonly #clients = new Set<WorkerClient>();
  /** Who is waiting for a reply, oldest first. */
  readonly #waiting: WorkerClient[] = [];
  /** Kept until a worker is ready, as another may have to take its place. */
  readonly #early: Request[] = [];
  #worker: WorkerHandle | undefined;
  #ready = false;
  #hasReplied = false;
  /** The widget whose request the worker has said that it is working on. */
  #running: WorkerClient | undefined;
  #cancelWatchdog: Cancel | undefined;
  #cancelLinger: Cancel | undefined;

  static join(client: WorkerClient): EngineWorker {
    const engine = (EngineWorker.#current ??= new EngineWorker());
    engine.#cancelLinger?.();
    engine.#clients.add(client);
    return engine;
  }

  private constructor() {
    this.#spawn();
  }

  request(client: WorkerClient, request: Request): void {
    this.#post(request);
    if (this.#waiting.push(client) === 1 && this.#ready) this.#watch();
  }

  leave(client: WorkerClient): void {
    if (!this.#clients.delete(client)) return;
    this.#post({ widget: client.id, dispose: true });
    if (this.#clients.size > 0) return;
    this.#cancelLinger = after(LINGER_MS, () => this.#end(), { keepAlive: false });
  }

  get #ended(): boolean {
    return EngineWorker.#current !== this;
  }

  #spawn(): void {
    const stalled = notLoaded(`it took over ${LONGEST_LOAD_S} s. Check the connection and retry.`);
    this.#cancelWatchdog?.();
    this.#cancelWatchdog = after(LONGEST_LOAD_S * 1000, () => this.#end(stalled));
    EngineWorker.#load()
      .then((spawn) => {
        if (this.#ended) return;
        const worker: WorkerHandle = spawn(
          (message) => this.#worker === worker && this.#receive(message),
        );
        this.#worker = worker;
        for (const request of this.#early) worker.post(request);
      })
      .catch((error: unknown) => this.#end(notLoaded(String(error))));
  }

  #post(request: Request): void {
    this.#worker?.post(request);
    if (!this.#ready) this.#early.push(request);
  }

  #receive(message: WorkerMessage): void {
    if (this.#ended) return;
    if ('failure' in message) return this.#fail(message.failure);
    if ('ready' in message) {
      this.#ready = true;
      this.#early.length = 0;
      return this.#watch();
    }
    if ('working' in message) {
      this.#running = this.#waiting[0];
      return this.#watch();
    }
    const client = this.#waiting.shift();
    this.#hasReplied = true;
    this.#running = undefined;
    this.#watch();
    client?.receive(message);
  }

  /** Slow built-ins never reach QuickJS's interrupt; only ending the worker stops them. */
  #watch(): void {
    this.#cancelWatchdog?.();
    const [next] = this.#waiting;
    this.#worker?.keepAlive(next !== undefined);
    if (!next) return;
    // A worker that has not even begun is dead, so the next widget's own limit says nothing.
    this.#cancelWatchdog = this.#running
      ? watchFor(next.limits.turnMs + GRACE_MS, () => this.#fail(limitError('turnMs', next.limits)))
      : watchFor(2 * GRACE_MS, () => this.#fail(notLoaded('its worker does not answer.')));
  }

  #fail(error: SandboxError): void {
    const { loadFallback } = EngineWorker;
    const isBlocked = error.code === 'boot-blocked-by-policy' && !this.#ready;
    if (isBlocked && loadFallback && EngineWorker.#load !== loadFallback) {
      this.#worker?.terminate();
      this.#worker = undefined;
      EngineWorker.#load = loadFallback;
      return this.#spawn();
    }
    // One that dies between requests is nobody's fault. One that never worked would do so again.
    this.#end(this.#running || !this.#hasReplied ? error : undefined, this.#running);
  }

  /** Without a culprit, the error is everyone's. */
  #end(error?: SandboxError, culprit?: WorkerClient): void {
    if (this.#ended) return;
    EngineWorker.#current = undefined;
    this.#cancelWatchdog?.();
    this.#cancelLinger?.();
    this.#worker?.terminate();
    const clients = [...this.#clients];
    this.#clients.clear();
    for (const client of clients) client.lose(!culprit || client === culprit ? error : undefined);
  }
}
