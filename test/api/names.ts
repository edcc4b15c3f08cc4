import { readManifest, ROOT } from '../../scripts/build/project.js';
import { membersOf, nameOf, partsOf, typeOf } from './entries.ts';

/** Deep enough for `Jsr.fa.calendar.events`. */
const DEPTH = 3;

/**
 * Every public name, as `<owner>: <name>`. A member is named by its path from an export, so the
 * names of unexported types play no part. With `brief`, a path stops at an exported type.
 */
export function publicNames({ checker, entries }, groups, { brief = false } = {}) {
  const exported = new Set(entries.flatMap(({ exports }) => exports.map(({ symbol }) => symbol)));

  function paths(type, depth, within = []) {
    const isListed = brief && within.length > 0 && exported.has(nameOf(type));
    if (depth === 0 || isListed || within.includes(type)) return [];
    const inner = [...within, type];
    return [
      ...partsOf(checker, type).flatMap((part) => paths(part, depth, inner)),
      ...(type.isUnion() ? [] : membersOf(checker, type)).flatMap((member) =>
        ['', ...paths(checker.getTypeOfSymbol(member), depth - 1, inner)].map(
          (rest) => `.${member.name}${rest}`,
        ),
      ),
    ];
  }

  const listed = new Set();
  function namesOf({ name, symbol, isValue }) {
    const members = brief && listed.has(symbol) ? [] : paths(typeOf(checker, symbol), DEPTH);
    listed.add(symbol);
    return [name, ...(isValue ? [`typeof ${name}`] : []), ...members.map((path) => name + path)];
  }

  const { exports, bin } = readManifest(ROOT);
  return new Set([
    ...Object.keys({ ...exports, ...bin }).map((name) => `package.json: ${name}`),
    ...entries.flatMap(({ specifier, exports }) =>
      exports.flatMap(namesOf).map((name) => `${specifier}: ${name}`),
    ),
    ...groups.flatMap(({ title, items }) => items.map(({ name }) => `${title}: ${name}`)),
  ]);
}
