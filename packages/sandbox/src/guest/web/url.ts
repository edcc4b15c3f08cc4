import type { UrlParts, WebGlobals, WidgetSearchParams } from '../../api/web-globals.ts';
import { URL_PARTS } from '../../guest-protocol.ts';
import { builtIn } from '../built-in.ts';
import { text } from '../worker.ts';

type Pair = [name: string, value: string];

function pairsOf(init: unknown): Pair[] {
  if (typeof init !== 'object' || init === null) return builtIn('parseQuery', text(init ?? ''));
  const pairs = Symbol.iterator in init ? [...(init as Iterable<unknown[]>)] : Object.entries(init);
  return pairs.map((pair) => {
    if (pair.length === 2) return [text(pair[0]), text(pair[1])];
    throw new TypeError('Each entry given to URLSearchParams must be a [name, value] pair.');
  });
}

const matches = (name: unknown, value?: unknown) => (pair: Pair) =>
  pair[0] === text(name) && (value === undefined || pair[1] === text(value));

/** Ties the parameters to a URL: they take its query, and tell it of each change. */
let follow: (params: URLSearchParams, search: string, onChange: () => void) => void;

export class URLSearchParams implements WidgetSearchParams {
  #pairs: Pair[];
  #onChange: (() => void) | undefined;

  static {
    follow = (params, search, onChange) => {
      params.#pairs = pairsOf(search);
      params.#onChange = onChange;
    };
  }

  constructor(init?: unknown) {
    this.#pairs = pairsOf(init);
  }

  get size(): number {
    return this.#pairs.length;
  }

  append(name: string, value: string): void {
    this.#pairs.push([text(name), text(value)]);
    this.#onChange?.();
  }

  delete(name: string, value?: string): void {
    const isMeant = matches(name, value);
    this.#pairs = this.#pairs.filter((pair) => !isMeant(pair));
    this.#onChange?.();
  }

  get(name: string): string | null {
    return this.#pairs.find(matches(name))?.[1] ?? null;
  }

  getAll(name: string): string[] {
    return this.#pairs.filter(matches(name)).map((pair) => pair[1]);
  }

  has(name: string, value?: string): boolean {
    return this.#pairs.some(matches(name, value));
  }

  set(name: string, value: string): void {
    const first = this.#pairs.find(matches(name));
    if (!first) return this.append(name, value);
    first[1] = text(value);
    this.#pairs = this.#pairs.filter((pair) => pair === first || pair[0] !== first[0]);
    this.#onChange?.();
  }

  sort(): void {
    this.#pairs.sort(([a], [b]) => (a < b ? -1 : +(a > b)));
    this.#onChange?.();
  }

  forEach(visit: (value: string, name: string, all: this) => void, self?: unknown): void {
    for (const [name, value] of this) visit.call(self, value, name, this);
  }

  entries(): IterableIterator<Pair> {
    return this.#pairs.map((pair): Pair => [...pair]).values();
  }

  keys(): IterableIterator<string> {
    return this.#pairs.map((pair) => pair[0]).values();
  }

  values(): IterableIterator<string> {
    return this.#pairs.map((pair) => pair[1]).values();
  }

  [Symbol.iterator](): IterableIterator<Pair> {
    return this.entries();
  }

  toString(): string {
    return builtIn('writeQuery', this.#pairs);
  }
}

class Url {
  #parts: UrlParts;
  #params: URLSearchParams | undefined;

  static {
    // The bundle's own names are minified.
    Object.defineProperty(this, 'name', { value: 'URL' });
    for (const part of URL_PARTS) {
      Object.defineProperty(this.prototype, part, {
        get(this: Url) {
          return this.#parts[part];
        },
        set(this: Url, value: unknown) {
          if (part === 'origin') return;
          this.#change(part, value);
          if (this.#params) this.#tie(this.#params);
        },
      });
    }
  }

  static parse(url: unknown, base?: unknown): Url | null {
    try {
      return new Url(url, base);
    } catch {
      return null;
    }
  }

  static canParse(url: unknown, base?: unknown): boolean {
    return Url.parse(url, base) !== null;
  }

  constructor(url: unknown, base?: unknown) {
    this.#parts = builtIn('parseUrl', text(url), base === undefined ? null : text(base));
  }

  get searchParams(): URLSearchParams {
    return (this.#params ??= this.#tie(new URLSearchParams()));
  }

  toString(): string {
    return this.#parts.href;
  }

  toJSON(): string {
    return this.#parts.href;
  }

  #change(part: keyof UrlParts, value: unknown): void {
    this.#parts = builtIn('changeUrl', this.#parts.href, part, text(value));
  }

  #tie(params: URLSearchParams): URLSearchParams {
    follow(params, this.#parts.search, () => this.#change('search', params));
    return params;
  }
}

export const URL = Url as unknown as WebGlobals['URL'];
