import { MAX_MARKDOWN_TAGS } from '@fa-widget/tree';
import { Marked, type Links, type Token } from 'marked';
import { MATHS_EXTENSIONS } from './maths-syntax.ts';
import { LIMIT_EXTENSIONS, withinLimits } from './parse-limits.ts';

const marked = new Marked({
  extensions: [...MATHS_EXTENSIONS, ...LIMIT_EXTENSIONS],
  // With these off, HTML is read as the text that it is.
  tokenizer: { html: () => undefined, tag: () => undefined },
});

/** More text can join the last block to the one before: "2" becomes the "2." of a list. */
const OPEN_BLOCKS = 2;

export interface Block {
  token: Token;
  /** Where it starts in the text. Unknown from the first block that the lexer has rewritten. */
  start: number | undefined;
  /** How many tokens it and all blocks before it hold. */
  weight: number;
}

interface Nested {
  tokens?: Nested[];
  items?: Nested[];
  header?: Nested[];
  rows?: Nested[][];
}

const weigh = ({ tokens, items, header, rows }: Nested): number =>
  (tokens ?? items ?? [header ?? [], ...(rows ?? [])].flat()).reduce(
    (sum, inner) => sum + weigh(inner),
    1,
  );

/** Reads markdown into blocks. Of a text that has grown, it reads only the last blocks again. */
export class BlockReader {
  blocks: Block[] = [];
  #text = '';
  #links: Links = Object.create(null) as Links;

  constructor(readonly breaks: boolean) {}

  /** How much of the text was read last time. */
  readOf(text: string) {
    return text.startsWith(this.#text) ? this.#text.length : 0;
  }

  /** Gives the index of the first block that was read anew, or nothing past a limit. */
  read(text: string): number | undefined {
    let kept = this.readOf(text) ? Math.max(0, this.blocks.length - OPEN_BLOCKS) : 0;
    while (kept > 0 && this.blocks[kept]!.start === undefined) kept--;
    const tokens = this.#lex(text, kept);
    if (!tokens) return undefined;
    // A link's definition reaches back to every block.
    if (kept > 0 && /^ {0,3}\[[^\]\n]+\]:/m.test(text.slice(this.blocks[kept]!.start))) {
      this.#text = '';
      return this.read(text);
    }
    this.#append(text, kept, tokens);
    this.#text = text;
    return (this.blocks.at(-1)?.weight ?? 0) > MAX_MARKDOWN_TAGS ? undefined : kept;
  }

  #lex(text: string, kept: number) {
    const rest = kept ? text.slice(this.blocks[kept]!.start) : text;
    const lexer = new marked.Lexer({ ...marked.defaults, breaks: this.breaks });
    if (kept) Object.assign(lexer.tokens.links, this.#links);
    else this.#links = lexer.tokens.links;
    return withinLimits(rest, () => lexer.lex(rest));
  }

  #append(text: string, kept: number, tokens: Token[]) {
    let start = kept ? this.blocks[kept]!.start : 0;
    this.blocks.length = kept;
    for (const token of tokens) {
      if (start !== undefined && !text.startsWith(token.raw, start)) start = undefined;
      if (token.type !== 'space' && token.type !== 'def') {
        const weight = (this.blocks.at(-1)?.weight ?? 0) + weigh(token as Nested);
        this.blocks.push({ token, start, weight });
      }
      if (start !== undefined) start += token.raw.length;
    }
  }
}
