import { Listeners, type NodeCommand, type Redaction } from '@fa-widget/core';
import type { WidgetDiagnostic, WidgetEvents, WidgetLog } from './types.ts';

const MOST_ENTRIES = 200;
/** A widget chooses how large its entries are, so each list is bounded in size too. */
const MOST_CHARACTERS = 4_000_000;

const LISTS = {
  message: 'messages',
  error: 'errors',
  diagnostic: 'diagnostics',
  console: 'console',
  call: 'calls',
  sceneCommand: 'sceneCommands',
} as const satisfies Partial<Record<keyof WidgetEvents, keyof WidgetLog>>;

type Logged = keyof typeof LISTS;

/** The latest entries. One with the key of another takes its place. */
class RecentEntries {
  readonly #entries = new Map<unknown, { entry: unknown; size: number }>();
  #size = 0;

  has(key: unknown): boolean {
    return this.#entries.has(key);
  }

  all(): unknown[] {
    return [...this.#entries.values()].map(({ entry }) => entry);
  }

  put(key: unknown, entry: unknown): void {
    const size = JSON.stringify(entry).length;
    this.#size += size - (this.#entries.get(key)?.size ?? 0);
    this.#entries.set(key, { entry, size });
    for (const [oldKey, old] of this.#entries) {
      if (
        this.#entries.size === 1 ||
        (this.#entries.size <= MOST_ENTRIES && this.#size <= MOST_CHARACTERS)
      )
        break;
      this.#entries.delete(oldKey);
      this.#size -= old.size;
    }
  }
}

/** The one way out for what a widget does: it masks secrets, keeps the log and tells listeners. */
export class Journal {
  readonly #listeners = new Map<keyof WidgetEvents, Listeners<[never]>>();
  readonly #lists = new Map<Logged, RecentEntries>();

  constructor(readonly masks: Redaction) {}

  on<Name extends keyof WidgetEvents>(
    name: Name,
    listener: (event: WidgetEvents[Name]) => void,
  ): () => void {
    const listeners = this.#listeners.get(name) ?? new Listeners();
    this.#listeners.set(name, listeners);
    return listeners.add(listener);
  }

  /** For an event that is masked already, or cannot hold a secret. */
  announce<Name extends keyof WidgetEvents>(name: Name, event: WidgetEvents[Name]): void {
    this.#listeners.get(name)?.notify(event as never);
  }

  tell<Name extends 'action' | 'storage'>(name: Name, event: WidgetEvents[Name]): void {
    if (this.#listeners.get(name)?.size) this.announce(name, this.mask(event));
  }

  /** Returns the entry as it was logged. */
  record<Name extends Logged>(
    name: Name,
    entry: WidgetEvents[Name],
    key: unknown = {},
  ): WidgetEvents[Name] {
    const masked = this.mask(entry);
    this.#list(name).put(key, masked);
    this.announce(name, masked);
    return masked;
  }

  /** Sends a command on to the views. Those to a scene are also logged, for scenarios to expect. */
  command(given: NodeCommand): void {
    const { node } = given;
    // Its arguments are numbers that the runtime has made, millions of them.
    if (node === 'voxel')
      return this.announce('nodeCommand', { ...given, nodeId: this.mask(given.nodeId) });
    const { nodeId, command, args } = this.mask(given);
    this.announce('nodeCommand', { node, nodeId, command, args });
    if (node !== 'scene3d') return;
    const entry = { sceneId: nodeId, command, args };
    this.#list('sceneCommand').put({}, entry);
    this.announce('sceneCommand', entry);
  }

  diagnose(diagnostic: WidgetDiagnostic): void {
    const key = [diagnostic.code, diagnostic.path, diagnostic.message].join('\n');
    if (!this.#list('diagnostic').has(key)) this.record('diagnostic', diagnostic, key);
  }

  /** Masked again, for the secrets that have become known since. */
  read(): WidgetLog {
    const names = Object.keys(LISTS) as Logged[];
    const lists = names.map((name) => [
      LISTS[name],
      this.#list(name)
        .all()
        .map((entry) => this.mask(entry)),
    ]);
    return Object.fromEntries(lists) as WidgetLog;
  }

  /** Masks an entry's content. Its field names and figures are ours, and a short secret may match them. */
  mask<Entry>(entry: Entry): Entry {
    if (typeof entry !== 'object' || entry === null) return this.masks.redactJson(entry);
    const fields = Object.entries(entry).map(([field, value]: [string, unknown]) => [
      field,
      OWN_FIELDS.has(field) ? value : this.masks.redactJson(value),
    ]);
    return Object.fromEntries(fields) as Entry;
  }

  /** Forgets what described the source that has been replaced. */
  clearFindings(): void {
    this.#lists.delete('error');
    this.#lists.delete('diagnostic');
  }

  #list(name: Logged): RecentEntries {
    const list = this.#lists.get(name) ?? new RecentEntries();
    this.#lists.set(name, list);
    return list;
  }
}

const OWN_FIELDS = new Set(['id', 'time', 'line', 'column', 'code', 'level', 'status']);
