import { declarationPrinter } from './declarations.ts';
import { byName } from './entries.ts';

const HEADER = '<!-- Generated from the source by `npm run api`. -->';

const page = (title, ...parts) => [HEADER, `# ${title}`, ...parts].join('\n\n');
const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

/** A page for each entry, by file name, and one for the types that entries mention but do not export. */
export function typePages({ checker, entries }) {
  const { declarationOf, mentioned } = declarationPrinter(checker);
  const homes = new Map();
  const pages = {};
  for (const { specifier, exports } of entries) {
    const lines = exports.map(({ name, symbol, isValue }) => {
      const home = homes.get(symbol);
      if (home) return `export ${isValue ? '' : 'type '}{ ${name} } from '${home}';`;
      homes.set(symbol, specifier);
      return `export ${name === 'default' ? '/* default */ ' : ''}${declarationOf(symbol, isValue)}\n`;
    });
    const file = `${specifier.split('/').slice(1).join('-') || 'index'}.md`;
    pages[file] = page(`\`${specifier}\``, fenced('ts', lines.join('\n')));
  }

  const unexported = [];
  // Printing one may mention more, which the loop then reaches.
  for (const symbol of mentioned) {
    if (!homes.has(symbol)) unexported.push({ name: symbol.name, text: declarationOf(symbol) });
  }
  const texts = unexported.sort(byName).map(({ text }) => text);
  pages['unexported.md'] = page(
    'Types that the entries mention',
    'Their members are public. Their names are not exported, and may change.',
    fenced('ts', texts.join('\n\n')),
  );
  return pages;
}

export function listPage(title, groups) {
  const line = ({ name, detail }) => [name, ...detail].filter(Boolean).join('  ');
  return page(
    title,
    ...groups.flatMap(({ title, items }) => [
      `## \`${title}\``,
      fenced('text', items.map(line).join('\n')),
    ]),
  );
}
