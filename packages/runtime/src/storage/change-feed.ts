import { Listeners, type StorageChange } from '@fa-widget/core';

export type ScopedChange = StorageChange & { scope: string };

/** Tells this page and the site's other tabs about writes. Its channel is open only while watched. */
export class ChangeFeed {
  readonly #watchers = new Listeners<[ScopedChange[]]>();
  #channel: BroadcastChannel | undefined;

  constructor(readonly name: string) {}

  watch(scope: string, listener: (change: StorageChange) => void): () => void {
    this.#channel ??= new BroadcastChannel(this.name);
    this.#channel.onmessage = ({ data }: MessageEvent<ScopedChange[]>) =>
      this.#watchers.notify(data);
    const stop = this.#watchers.add((changes) => {
      for (const { scope: changed, ...change } of changes) if (changed === scope) listener(change);
    });
    return () => {
      stop();
      if (this.#watchers.size > 0) return;
      this.#channel?.close();
      this.#channel = undefined;
    };
  }

  publish(changes: ScopedChange[]): void {
    if (changes.length === 0) return;
    const channel = this.#channel ?? new BroadcastChannel(this.name);
    channel.postMessage(changes);
    if (channel !== this.#channel) channel.close();
    this.#watchers.notify(changes);
  }
}
