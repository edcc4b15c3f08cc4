import { isMaskable, isObject, Redactor } from '@fa-widget/core';
import { type Mask, STAND_IN } from './scenario-secrets.ts';

/** Neither runs nor repeats, which a check of strength may refuse. */
const ALPHABETS: [kind: RegExp, characters: string[]][] = [
  [/[a-z]/, [...'qzkvwmxjf']],
  [/[A-Z]/, [...'QZKVWMXJF']],
  [/\d/, [...'7294053816']],
  [/\s/, [' ']],
  [/[!-~]/, [...'!#*']],
  [/[\u{10000}-\u{10ffff}]/u, ['🔑', '🔒']],
  [/\p{Lu}/u, [...'ÉÑÜ']],
  [/\p{L}/u, [...'éñü']],
  [/./u, [...'§±']],
];
const VARIANTS = 10;

/** A text of the same length, with the same kind of character in each place. */
const lookAlike = (text: string, variant: number) =>
  [...text]
    .map((character, place) => {
      const [, characters] = ALPHABETS.find(([kind]) => kind.test(character))!;
      return characters[(place + variant) % characters.length];
    })
    .join('');

/** The ways in which a widget writes a text into a message or a URL. */
const spellingsOf = (text: string) => [
  text,
  JSON.stringify(text).slice(1, -1),
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD')),
  new URLSearchParams({ q: text }).toString().slice('q='.length),
];

/** Replaces each text in one pass. One that is too short to be masked must stand as a word. */
function replacer(pairs: [from: string, to: string][]): Mask {
  if (pairs.length === 0) return (value) => value;
  const replacements = new Map(pairs.toReversed());
  const patterns = [...replacements.keys()]
    .sort((a, b) => b.length - a.length)
    .map((text) => {
      const literal = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
      return isMaskable(text) ? literal : `(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`;
    });
  const pattern = new RegExp(patterns.join('|'), 'gu');
  const inText = (text: string) => text.replace(pattern, (found) => replacements.get(found)!);
  const walk = (value: unknown): unknown => {
    if (typeof value === 'string') return inText(value);
    if (Array.isArray(value)) return value.map(walk);
    if (!isObject(value)) return value;
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, item]) => [isMaskable(key) ? inText(key) : key, walk(item)]),
    );
  };
  return walk as Mask;
}

function maskOf(texts: string[]): Mask {
  const { redactJson } = new Redactor(texts);
  const short = texts.filter((text) => !isMaskable(text)).flatMap(spellingsOf);
  const maskWords = replacer(short.map((text) => [text, STAND_IN]));
  return (value) => maskWords(redactJson(value));
}

/** What was typed into a story's `obscure` fields. */
export class Passwords {
  /** What each field held when the user left it. */
  readonly #entered: string[] = [];
  /** Those, and all that the fields held on the way. */
  readonly #typed = new Set<string>();
  readonly #standIns = new Map<string, string>();
  #masks?: { entered: Mask; typed: Mask };

  get isEmpty(): boolean {
    return this.#typed.size === 0;
  }

  /** A field now holds `text`. With `continues`, this is a further edit of the last one. */
  note(text: string, continues: boolean): void {
    if (continues) this.#entered.pop();
    this.#entered.push(text);
    if (text) this.#typed.add(text);
    this.#masks = undefined;
  }

  /** For what shows the present, where "pass" on the way to "passion" would only hide other words. */
  readonly mask: Mask = (value) => this.#currentMasks().entered(value);

  /** For logs, which also hold the past. */
  readonly maskTyped: Mask = (value) => this.#currentMasks().typed(value);

  /** A made-up value of the same shape. Only equal passwords get equal ones. */
  standIn(text: string): string {
    const taken = [...this.#standIns.values(), ...this.#typed];
    const variants = Array.from({ length: VARIANTS }, (_, variant) => lookAlike(text, variant));
    const made = variants.find((variant) => !taken.includes(variant)) ?? variants[0]!;
    if (!this.#standIns.has(text)) this.#standIns.set(text, made);
    return this.#standIns.get(text)!;
  }

  /** Puts its stand-in for each password, as a widget that was given the stand-in would have. */
  disguise(): Mask {
    const entered = this.#entered.filter(Boolean);
    const pairs = entered.flatMap((text) => {
      const made = spellingsOf(this.standIn(text));
      return spellingsOf(text).map((from, index): [string, string] => [from, made[index]!]);
    });
    const replace = replacer(pairs);
    const { redactJson } = new Redactor(entered);
    return (value) => redactJson(replace(value));
  }

  #currentMasks() {
    return (this.#masks ??= {
      entered: maskOf(this.#entered.filter(Boolean)),
      typed: maskOf([...this.#typed]),
    });
  }
}
