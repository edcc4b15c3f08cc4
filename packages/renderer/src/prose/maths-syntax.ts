import type { TokenizerExtension } from 'marked';

export interface MathsToken {
  type: 'maths';
  raw: string;
  tex: string;
  isDisplayed: boolean;
}

// No formula holds a blank line, so one that is never closed cannot swallow the text after it.
const OWN_LINES =
  /^ {0,3}(?:\$\$((?:(?!\n\s*\n|\$\$)[^])+)\$\$|\\\[((?:(?!\n\s*\n)[^])+?)\\\])[ \t]*(?:\n|$)/;

/** Prices ("$5 or $$") and escaped brackets use the same marks, so those need a sign of maths. */
const IN_A_LINE = [
  { form: /^\\\(([^]+?)\\\)/, isDisplayed: false, isCertain: true },
  { form: /^\$\$([^$]+)\$\$(?!\$)/, isDisplayed: true, isCertain: false },
  { form: /^\\\[(?!\w+\\\])([^]+?)\\\]/, isDisplayed: true, isCertain: false },
  { form: /^\$(?!\s)([^$\n]*[^\s$\\])\$(?![\w$])/, isDisplayed: false, isCertain: false },
];

const readsAsMaths = (tex: string) =>
  /[\\^_=]/.test(tex) || (/^\s*[a-z\d][a-z\d +\-*/<>().,']*$/i.test(tex) && !/[a-z]{3}/i.test(tex));

const token = (raw: string, tex: string, isDisplayed: boolean): MathsToken => ({
  type: 'maths',
  raw,
  tex: tex.trim(),
  isDisplayed,
});

/** `$$…$$` and `\[…\]` on lines of their own, and those, `\(…\)` and `$…$` within a line. */
export const MATHS_EXTENSIONS: TokenizerExtension[] = [
  {
    name: 'maths',
    level: 'block',
    tokenizer(source) {
      const match = OWN_LINES.exec(source);
      return match ? token(match[0], match[1] ?? match[2]!, true) : undefined;
    },
  },
  {
    name: 'maths',
    level: 'inline',
    start: (source) => /\$|\\[([]/.exec(source)?.index,
    tokenizer(source) {
      for (const { form, isDisplayed, isCertain } of IN_A_LINE) {
        const [raw, tex] = form.exec(source) ?? [];
        if (raw && (isCertain || readsAsMaths(tex!))) return token(raw, tex!, isDisplayed);
      }
      return undefined;
    },
  },
];
