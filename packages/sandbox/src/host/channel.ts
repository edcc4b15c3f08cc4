import type { SandboxError } from '../errors.ts';
import type { SandboxLimits } from '../limits.ts';
import type { Command, Reply, GuestSetup } from '../worker-protocol.ts';
import { EngineWorker, type WorkerClient } from './engine-worker.ts';

/** Commands that the worker has no time for are sent again, so a request stays short. */
const COMMANDS_PER_REQUEST = 128;

export interface ChannelListener {
  /** `handled` are the commands that the reply answers. */
  reply(reply: Reply, handled: Command[]): void;
  /** `unanswered` are the commands that have had no effect. */
  lose(error: SandboxError | undefined, unanswered: Command[]): void;
  /** All that was sent has been answered. */
  drained(): void;
}

/**
 * One widget's line to the worker. It has one request under way at a time, and what is sent
 * meanwhile goes as one batch with one reply: that is why trees never queue up.
 */
export class Channel implements WorkerClient {
  readonly id: number;
  readonly limits: SandboxLimits;
  readonly #listener: ChannelListener;
  readonly #engine: EngineWorker;
  readonly #queue: Command[] = [{ type: 'load' }];
  #underWay = false;
  #open = true;

  constructor(id: number, setup: GuestSetup, listener: ChannelListener) {
    this.id = id;
    this.limits = setup.limits;
    this.#listener = listener;
    this.#engine = EngineWorker.join(this);
    this.#request(setup);
  }

  get open(): boolean {
    return this.#open;
  }

  get drained(): boolean {
    return !this.#underWay;
  }

  send(command: Command): void {
    if (!this.#open) return;
    this.#queue.push(command);
    if (!this.#underWay) this.#request();
  }

  sendUnlessQueued(command: Command): void {
    if (!this.#queue.some(({ type }) => type === command.type)) this.send(command);
  }

  close(): void {
    this.#open = false;
    this.#queue.length = 0;
    this.#engine.leave(this);
  }

  receive(reply: Reply): void {
    if (!this.#open) return;
    this.#listener.reply(reply, this.#queue.splice(0, reply.done));
    this.#underWay = false;
    if (this.#queue.length > 0) this.#request();
    else this.#listener.drained();
  }

  lose(error?: SandboxError): void {
    if (this.#open) this.#listener.lose(error, [...this.#queue]);
  }

  #request(setup?: GuestSetup): void {
    this.#underWay = true;
    const commands = this.#queue.slice(0, COMMANDS_PER_REQUEST);
    this.#engine.request(this, { widget: this.id, setup, commands });
  }
}
