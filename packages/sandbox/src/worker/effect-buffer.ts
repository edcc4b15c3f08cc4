import type { SandboxError } from '../errors.ts';
import { parseUntrusted } from '../parse-untrusted.ts';
import { diffTrees } from '../tree-patch.ts';
import type { ConsoleLine } from '../types.ts';
import type { Effect, JsonText, Output } from '../worker-protocol.ts';
import { LimitPassed } from './limit-passed.ts';

const MOST_LOG_LINES = 200;
/** The page searches every line for secrets, on its own thread. */
const MOST_LOG_CHARACTERS = 262_144;
const MOST_ERRORS = 20;
const LONGEST_TEXT = 65_536;
/** An effect costs the page time however small it is, so their number is bounded too. */
const LEAST_EFFECT_BYTES = 1024;

/** Text is left out whole: a cut could leave half a secret, which redaction would not know. */
const bounded = (text: string) =>
  text.length > LONGEST_TEXT ? `[${text.length} characters, too long to show]` : text;

function withValues(line: ConsoleLine, json: JsonText | null): ConsoleLine {
  const values = json && parseUntrusted(json);
  return Array.isArray(values) ? { ...line, values } : line;
}

function sizeOf(effect: Effect): number {
  const size = Object.values(effect).reduce<number>((sum, part) => sum + String(part).length, 0);
  return Math.max(size, LEAST_EFFECT_BYTES);
}

/** What a widget has done since the last reply. Bounded, whatever the widget floods it with. */
export class EffectBuffer {
  /** Whether a service call is among the effects. */
  hasCall = false;
  /** How many trees have been rendered, sent or not. */
  treeNumber = 0;
  readonly #mostBytes: number;
  readonly #effects = new Map<string | symbol, Effect>();
  readonly #logs: { line: ConsoleLine; values: JsonText | null; size: number }[] = [];
  readonly #errors: SandboxError[] = [];
  /** Undefined only while there is none: a widget that renders `undefined` shows `null`. */
  #tree: unknown;
  #sentTree: unknown;
  #bytes = 0;
  #logCharacters = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** Whether to reply now, so that earlier turns do not use up the allowance of the next. */
  get filling(): boolean {
    return this.#bytes > this.#mostBytes / 16;
  }

  /** An effect replaces an earlier one of the same `topic`. */
  add(effect: Effect, topic: string | symbol = Symbol()): void {
    const replaced = this.#effects.get(topic);
    this.#bytes += sizeOf(effect) - (replaced ? sizeOf(replaced) : 0);
    if (this.#bytes > this.#mostBytes) throw new LimitPassed('outputBytes');
    this.#effects.set(topic, effect);
    this.hasCall ||= effect.type === 'call' || effect.type === 'openStorage';
  }

  show(tree: unknown): void {
    this.#tree = tree ?? null;
    this.treeNumber++;
  }

  log(line: ConsoleLine, values: JsonText | null): void {
    const text = bounded(line.text);
    const isSmall = values !== null && text.length + values.length <= LONGEST_TEXT;
    const size = text.length + (isSmall ? values.length : 0);
    this.#logs.push({ line: { ...line, text }, values: isSmall ? values : null, size });
    this.#logCharacters += size;
    while (this.#logs.length > MOST_LOG_LINES || this.#logCharacters > MOST_LOG_CHARACTERS) {
      this.#logCharacters -= this.#logs.shift()!.size;
    }
  }

  error(error: SandboxError): void {
    if (this.#errors.length >= MOST_ERRORS && !error.fatal) return;
    const stack = error.stack === undefined ? {} : { stack: bounded(error.stack) };
    this.#errors.push({ ...error, ...stack, message: bounded(error.message) });
  }

  take(): Output {
    const output = {
      logs: this.#logs.splice(0).map(({ line, values }) => withValues(line, values)),
      effects: [...this.#effects.values()],
      treePatch: this.#takeTreePatch(),
      treeNumber: this.treeNumber,
      errors: this.#errors.splice(0),
    };
    this.#effects.clear();
    this.#bytes = this.#logCharacters = 0;
    this.hasCall = false;
    return output;
  }

  #takeTreePatch(): JsonText | undefined {
    const tree = this.#tree;
    if (tree === undefined) return undefined;
    const patch = diffTrees(this.#sentTree, tree);
    this.#sentTree = tree;
    this.#tree = undefined;
    return JSON.stringify(patch);
  }
}
