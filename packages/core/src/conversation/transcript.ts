import type { Redaction } from '../secrets/redactor.ts';
import type { PromptKind } from '../session/prompts.ts';
import { wellFormed } from '../text.ts';
import { ABORTED_TEXT } from '../tools/abort.ts';
import { REQUEST_SECRET } from '../tools/request-secret.ts';
import type { ToolEntry, TranscriptEntry } from './chat-agent.ts';

function maskEntry(plain: TranscriptEntry, secrets: Redaction): TranscriptEntry {
  const redact = (text: string) => wellFormed(secrets.redact(text));
  const { mark } = plain;
  const entry = mark?.detail ? { ...plain, mark: { ...mark, detail: redact(mark.detail) } } : plain;
  if (entry.role === 'widget') return { ...entry, title: redact(entry.title) };
  if (entry.role !== 'tool') return { ...entry, text: redact(entry.text) };
  const { call, result } = entry;
  return {
    ...entry,
    call: { ...call, arguments: secrets.redactJson(call.arguments) },
    ...(result && { result: { ...result, text: redact(result.text) } }),
  };
}

const isSame = (a: TranscriptEntry, b: TranscriptEntry) => JSON.stringify(a) === JSON.stringify(b);

export const isOpenCall = (entry: TranscriptEntry): entry is ToolEntry =>
  entry.role === 'tool' && !entry.result;

/** A call that was open when its transcript was saved will never end, and a model needs a result. */
export function closeCall(entry: TranscriptEntry): TranscriptEntry {
  if (!isOpenCall(entry)) return entry;
  const { id: toolCallId, name: toolName } = entry.call;
  const result = { toolCallId, toolName, text: ABORTED_TEXT, isError: true };
  const closed = { ...entry, result };
  delete closed.awaitsApproval;
  return closed;
}

/** The kind of question that an open call had put to the user, if it had. */
export const promptOf = ({ call, awaitsApproval }: ToolEntry): PromptKind | undefined =>
  awaitsApproval ? 'approval' : call.name === REQUEST_SECRET ? 'secret' : undefined;

/** The calls of a transcript's last turn that were waiting for the user. */
export function openPrompts(entries: readonly TranscriptEntry[]): ToolEntry[] {
  const said = entries.findLastIndex(({ role }) => role === 'user' || role === 'assistant');
  const calls = entries.slice(said + 1).filter(isOpenCall);
  return calls.filter(promptOf);
}

/** Whether another tab's copy of an open call shows that the user has answered it there. */
export const isAnsweredIn = (theirs: ToolEntry, ours: ToolEntry): boolean =>
  theirs.id === ours.id && (!!theirs.result || (!!ours.awaitsApproval && !theirs.awaitsApproval));

/** A list of entries that never holds a known secret. An entry that is unchanged keeps its identity. */
export class Transcript {
  entries: readonly TranscriptEntry[];
  readonly #secrets: Redaction;
  readonly #onChange: () => void;

  constructor(entries: readonly TranscriptEntry[], secrets: Redaction, onChange: () => void) {
    this.entries = entries.map((entry) => maskEntry(entry, secrets));
    this.#secrets = secrets;
    this.#onChange = onChange;
  }

  get(id: string | undefined): TranscriptEntry | undefined {
    return id === undefined ? undefined : this.entries.findLast((entry) => entry.id === id);
  }

  /** Adds the entry, or replaces the one with its id. Returns it masked. */
  put(plain: TranscriptEntry): TranscriptEntry {
    const entry = maskEntry(plain, this.#secrets);
    const index = this.entries.findLastIndex(({ id }) => id === entry.id);
    this.#set(index === -1 ? [...this.entries, entry] : this.entries.with(index, entry));
    return entry;
  }

  /** Adds or replaces several, and sorts. Returns those in which something had to be masked. */
  merge(
    added: readonly TranscriptEntry[],
    order: (a: TranscriptEntry, b: TranscriptEntry) => number,
  ): TranscriptEntry[] {
    if (added.length === 0) return [];
    const all = new Map(this.entries.map((entry) => [entry.id, entry]));
    const masked = added.map((entry) => maskEntry(entry, this.#secrets));
    for (const entry of masked) {
      const before = all.get(entry.id);
      if (!before || !isSame(before, entry)) all.set(entry.id, entry);
    }
    this.#set([...all.values()].sort(order));
    return masked.filter((entry, index) => !isSame(entry, added[index]!));
  }

  remove(ids: readonly string[]): void {
    const gone = new Set(ids);
    this.#setIfChanged(this.entries.filter(({ id }) => !gone.has(id)));
  }

  closeCalls(isRunning: (id: string) => boolean): void {
    this.#setIfChanged(this.entries.map((each) => (isRunning(each.id) ? each : closeCall(each))));
  }

  /** Returns the entries that changed. */
  maskAgain(): TranscriptEntry[] {
    const before = this.entries;
    const after = before.map((entry) => {
      const masked = maskEntry(entry, this.#secrets);
      return isSame(masked, entry) ? entry : masked;
    });
    this.#setIfChanged(after);
    return after.filter((entry, index) => entry !== before[index]);
  }

  #setIfChanged(entries: readonly TranscriptEntry[]): void {
    const isSameList = this.entries.every((entry, index) => entry === entries[index]);
    if (!isSameList) this.#set(entries);
  }

  #set(entries: readonly TranscriptEntry[]): void {
    this.entries = entries;
    this.#onChange();
  }
}
