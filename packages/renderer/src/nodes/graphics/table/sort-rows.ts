import { visibleTexts, type TableData } from '@fa-widget/tree';

export interface Sort {
  column: number;
  isDescending: boolean;
}

/** A number with a sign, a currency or a unit round it, such as "-$1,299.50" or "16 GB". */
const QUANTITY =
  /^([+\-−]?)([A-Z]{0,3}\p{Sc}|[A-Z]{3} |)\s?([-−]?)(\d[\d.,\u00a0\u202f]*|\.\d+)\s?(\D{0,12})$/u;

const LONGEST_QUANTITY = 40;

const FACTORS: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, G: 1e9, T: 1e12 };

/** A comma before three last digits groups, as does a mark that comes twice. */
function readDigits(written: string) {
  const digits = written.replace(/\s/g, '');
  const groups = /^[1-9]\d{0,2}(,\d{3})+$|^\d{1,3}(\.\d{3}){2,}$/.test(digits);
  if (groups) return Number(digits.replace(/\D/g, ''));
  return Number(digits.replace(/[.,](?=\d{3}[.,])/g, '').replace(',', '.'));
}

function quantity(text: string) {
  const match = text.length <= LONGEST_QUANTITY && QUANTITY.exec(text.trim());
  if (!match) return NaN;
  const [, sign = '', currency, laterSign = '', digits = '', unit = ''] = match;
  const isBillions = currency && /^(B|bn)$/.test(unit);
  const factor = isBillions ? 1e9 : /^[kKMGT]([a-zB]|Hz|Wh?)?$/.test(unit) ? FACTORS[unit[0]!]! : 1;
  return readDigits(digits) * factor * (/[-−]/.test(sign + laterSign) ? -1 : 1);
}

/** What stands for a missing value sorts as one. */
const BLANK = /^\s*([-–—?]|n\/a)?\s*$/i;

/** A cell as it is compared: a number, a text, or nothing. */
function keyOf(data: TableData, row: number, column: number) {
  const cell = data.cell(row, column);
  if (typeof cell === 'number' || typeof cell === 'boolean') return Number(cell);
  const box = data.nodes.get(cell);
  const shown = box && (visibleTexts(box).join(' ') || box.props.value);
  if (typeof shown === 'number' || typeof shown === 'boolean') return Number(shown);
  const text = [shown, cell, data.text(row, column)].find((each) => typeof each === 'string')!;
  if (BLANK.test(text)) return undefined;
  const value = quantity(text);
  return Number.isNaN(value) ? text : value;
}

const ROWS_SAMPLED = 100;

/** Whether a column's values are numbers, which line up at their last digit. */
export function holdsNumbers(data: TableData, column: number) {
  if (data.columns[column]!.format?.style === 'date') return false;
  let found = false;
  for (let row = 0; row < Math.min(ROWS_SAMPLED, data.rows.length); row++) {
    const cell = data.cell(row, column);
    if (typeof cell === 'boolean' || data.nodes.has(cell)) return false;
    const key = keyOf(data, row, column);
    if (typeof key === 'string') return false;
    found ||= key !== undefined;
  }
  return found;
}

/** The rows' indices in order. Either way, numbers come before texts and empty cells last. */
export function sortRows(data: TableData, sort: Sort | undefined): number[] {
  const order = data.rows.map((_, row) => row);
  if (!sort || sort.column >= data.columns.length) return order;
  const keys = order.map((row) => keyOf(data, row, sort.column));
  const ranks = keys.map((key) => ['number', 'string', 'undefined'].indexOf(typeof key));
  const { compare } = new Intl.Collator(data.locale, { numeric: true });
  const direction = sort.isDescending ? -1 : 1;
  return order.sort((a, b) => {
    const [first, second] = [keys[a], keys[b]];
    if (ranks[a] !== ranks[b] || first === undefined) return ranks[a]! - ranks[b]!;
    const difference =
      typeof first === 'number' ? first - (second as number) : compare(first, second as string);
    return difference * direction;
  });
}
