// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an import cannot load ambient modules
/// <reference path="../bundles.d.ts" />
import { limitError, sandboxError, type SandboxError } from '../errors.ts';
import type { SandboxLimits } from '../limits.ts';
import type { Reply, Request, WorkerMessage } from '../worker-protocol.ts';
import { after, type Cancel } from './after.ts';
import { spawnWorker, type WorkerHandle } from './spawn-worker.ts';

/** Time past a turn's limit for the worker to stop the widget itself, which spares the others. */
const GRACE_MS = 900;
/** If it was the page that stalled, the reply is already queued, and arrives within this time. */
const LAST_CHANCE_MS = 200;
/** An unused worker stays warm for this long. */
const LINGER_MS = 5000;

export interface WorkerClient {
  readonly id: number;
  readonly limits: SandboxLimits;
  receive(reply: Reply): void;
  /** The worker is gone: through this widget's fault or everyone's if there is an error. */
  lose(error?: SandboxError): void;
}

/** The one worker that all widgets share, and its watchdog. */
export class EngineWorker {
  static #current: EngineWorker | undefined;

  readonly #clients = new Set<WorkerClient>();
  /** Who is waiting for a reply, oldest first. */
  readonly #waiting: WorkerClient[] = [];
  readonly #unsent: Request[] = [];
  #worker: WorkerHandle | undefined;
  #ready = false;
  #cancelWatchdog: Cancel | undefined;
  #cancelLinger: Cancel | undefined;

  static join(client: WorkerClient): EngineWorker {
    const engine = (EngineWorker.#current ??= new EngineWorker());
    engine.#cancelLinger?.();
    engine.#clients.add(client);
    return engine;
  }

  private constructor() {
    this.#spawn().catch((error: unknown) => {
      const message = `The widget engine could not be loaded: ${String(error)}`;
      this.#end(sandboxError('boot-failed', message));
    });
  }

  request(client: WorkerClient, request: Request): void {
    this.#post(request);
    if (this.#waiting.push(client) === 1) this.#watch();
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

  async #spawn(): Promise<void> {
    const { default: script } = await import('virtual:fa-sandbox/worker');
    if (this.#ended) return;
    this.#worker = spawnWorker(script, (message) => this.#receive(message));
    for (const request of this.#unsent.splice(0)) this.#post(request);
  }

  #post(request: Request): void {
    if (this.#worker) this.#worker.post(request);
    else this.#unsent.push(request);
  }

  #receive(message: WorkerMessage): void {
    if (this.#ended) return;
    if ('failure' in message) {
      return this.#end(message.failure, this.#ready ? this.#waiting[0] : undefined);
    }
    this.#ready = true;
    if ('ready' in message) return this.#watch();
    const client = this.#waiting.shift();
    this.#watch();
    client?.receive(message);
  }

  /** Slow built-ins never reach QuickJS's interrupt; only ending the worker stops them. */
  #watch(): void {
    this.#cancelWatchdog?.();
    const [running] = this.#waiting;
    this.#worker?.keepAlive(running !== undefined);
    if (!running || !this.#ready) return;
    const blame = () => this.#end(limitError('turnMs', running.limits), running);
    this.#cancelWatchdog = after(running.limits.turnMs + GRACE_MS, () => {
      this.#cancelWatchdog = after(LAST_CHANCE_MS, blame);
    });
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
