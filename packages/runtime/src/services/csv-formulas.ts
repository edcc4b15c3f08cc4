const DELIMITERS = [',', ';', '\t'];
const FORMULA_START = /^(?:[-+@－＋＠\t\r]|\s*[=＝])/;
const SIGNED_NUMBER = /^[-+]\p{Sc}?(?:[\d., ]*\d(?:e[-+]?\d+)?)? ?[%\p{Sc}]?(?:$|[,;\t"])/iu;
/** An operator, and after it a function or a link to another program. */
const COMPUTES = /^.[^-+*/^&=<>]*[-+*/^&=<>].*[(|]/s;

const opensAsFormula = (cell: string) =>
  FORMULA_START.test(cell) && (!SIGNED_NUMBER.test(cell) || COMPUTES.test(cell));

/**
 * Puts an apostrophe before each cell that a spreadsheet would compute. Which delimiter it splits
 * at depends on the user's region, so the text is read with each. Signed numbers stay numbers.
 */
export function withoutFormulas(csv: string): string {
  const text = csv.replace(/^\uFEFF/, '');
  const declared = /^"?sep=(.)/i.exec(text)?.slice(1) ?? [];
  const starts = [...DELIMITERS, ...declared].flatMap((sign) => formulaStarts(text, sign));
  const cuts = [0, ...[...new Set(starts)].sort((a, b) => a - b)];
  return cuts.map((from, index) => text.slice(from, cuts[index + 1])).join("'");
}

function formulaStarts(text: string, delimiter: string): number[] {
  const ends = `${delimiter}\r\n`;
  const starts: number[] = [];
  for (let at = 0; at < text.length; at++) {
    let quoted = text[at] === '"';
    if (quoted) at++;
    const start = at;
    for (; at < text.length && (quoted || !ends.includes(text[at]!)); at++) {
      if (!quoted || text[at] !== '"') continue;
      if (text[at + 1] === '"') at++;
      else quoted = false;
    }
    // A lenient reader takes `""=1` for `=1`.
    if (opensAsFormula(text.slice(start, at).replace(/^"(?!")/, ''))) starts.push(start);
  }
  return starts;
}
