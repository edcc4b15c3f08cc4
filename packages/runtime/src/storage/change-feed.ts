import { Listeners } from '@fa-widget/core';

/** `scope` names what is watched: a widget's storage or grants, or one list of a chat. */
export type Scoped<Change> = Change & { scope: string };

/** Tells this page and the site's other tabs about writes. Its channel is open only while watched. */
export class ChangeFeed<Change extends object> {
  readonly #watchers = new Listeners<[Scoped<Change>[]]>();
  #channel: BroadcastChannel | undefined;

  constructor(readonly name: string) {}

  watch(scope: string, listener: (change: Change) => void): () => void {
    return this.watchAll((changes) => {
      for (const { scope: changed, ...change } of changes) {
        if (changed === scope) listener(change as Change);
      }
    });
  }

  watchAll(listener: (changes: Scoped<Change>[]) => void): () => void {
    this.#channel ??= new BroadcastChannel(this.name);
    this.#channel.onmessage = ({ data }: MessageEvent<Scoped<Change>[]>) =>
      this.#watchers.notify(data);
    const stop = this.#watchers.add(listener);
    return () => {
      stop();
      if (this.#watchers.size > 0) return;
      this.#channel?.close();
      this.#channel = undefined;
    };
  }

  publish(changes: Scoped<Change>[]): void {
    if (changes.length === 0) return;
    const channel = this.#channel ?? new BroadcastChannel(this.name);
    channel.postMessage(changes);
    if (channel !== this.#channel) channel.close();
    this.#watchers.notify(changes);
  }
}
