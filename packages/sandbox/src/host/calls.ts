import { guestMessage } from '../guest-protocol.ts';
import type { HostCall, SandboxHost } from '../types.ts';
import type { Command } from '../worker-protocol.ts';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The service calls of one widget that its host is answering. */
export class Calls {
  /** Grows whenever a call starts, ends, or starts or ends a wait. */
  changes = 0;
  // Each has its own signal, since Node warns of a leak at the eleventh listener on one.
  readonly #open = new Set<{ waits: number; controller: AbortController }>();
  readonly #host: SandboxHost;
  readonly #send: (command: Command) => void;
  readonly #onChange: () => void;

  constructor(host: SandboxHost, send: (command: Command) => void, onChange: () => void) {
    this.#host = host;
    this.#send = send;
    this.#onChange = onChange;
  }

  /** Whether some call will be answered without the user or the clock. */
  get busy(): boolean {
    return [...this.#open].some(({ waits }) => waits === 0);
  }

  async answer(callId: number, method: string, args: unknown): Promise<void> {
    const state = { waits: 0, controller: new AbortController() };
    const call: HostCall = {
      method,
      args: isRecord(args) ? args : {},
      signal: state.controller.signal,
      progress: (text) =>
        this.#send({ type: 'progress', message: guestMessage('progress', callId, text) }),
      waitFor: (outside) => {
        state.waits++;
        this.#changed();
        return outside.finally(() => {
          state.waits--;
          this.#changed();
        });
      },
    };
    this.#open.add(state);
    let message;
    try {
      message = guestMessage('resolve', callId, await this.#host.call(call));
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      message = guestMessage('reject', callId, text);
    }
    this.#send({ type: 'answer', message });
    this.#open.delete(state);
    this.#changed();
  }

  openStorage(): void {
    this.#send({ type: 'storage', stored: JSON.stringify(this.#host.stored()) });
  }

  abort(): void {
    for (const { controller } of this.#open) controller.abort();
  }

  #changed(): void {
    this.changes++;
    this.#onChange();
  }
}
