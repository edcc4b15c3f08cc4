import MagicString from 'magic-string';
import { Visitor } from 'vite';

const OUR_SOURCE = /\/packages\/(\w+)\/src\/.*\.ts$/;

/** The one module of a page that shows the declarations' prose. It is loaded on demand. */
const CHECKER = '/packages/elements/src/widget/tree-checker.ts';
const WITH_PROSE = '?prose';

const isText = ({ type }) => type === 'Literal' || type === 'TemplateLiteral';

// Any other space may be part of a selector or a string.
const shrinkCss = (css) =>
  css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/^(\s*[\w-]+:) /gm, '$1')
    .replace(/ \{$/gm, '{')
    .replace(/;\s*\n\s*\}/g, '}')
    .replace(/([{};,])\s*\n\s*/g, '$1')
    .replace(/\s*\n\s*/g, ' ');

const styleRules = (edit) => ({
  TaggedTemplateExpression({ tag, quasi }) {
    if (tag.name !== 'css') return;
    for (const { start, value } of quasi.quasis) {
      const at = edit.original.indexOf(value.raw, start);
      if (value.raw) edit.update(at, at + value.raw.length, shrinkCss(value.raw));
    }
  },
});

/** Drawing needs the names of ignored props only where they take the place of a common one. */
function dropAdvice(edit, ignored) {
  for (const { value, shorthand } of ignored?.properties ?? []) {
    if (value && !shorthand) edit.update(value.start, value.end, '0');
  }
}

/** A node's `summary`, a prop's `.doc(…)` and the advice on ignored props are not for drawing. */
const proseRules = (edit) => ({
  CallExpression({ callee, arguments: [first, second], end }) {
    if (callee.property?.name === 'doc' && isText(first)) edit.remove(callee.object.end, end);
    if (callee.name === 'shape' && second) edit.remove(first.end, end - 1);
  },
  Property({ key, value }) {
    if (key.name === 'summary' && isText(value)) edit.update(value.start, value.end, "''");
    if (key.name === 'ignored') dropAdvice(edit, value);
  },
  VariableDeclarator({ id, init }) {
    if (/^ignored$|Ignores$/.test(id.name)) dropAdvice(edit, init);
  },
});

/** Drops the text that a minifier must keep, but a browser has no use for. */
export const shrink = {
  name: 'fa-shrink',
  enforce: 'post',
  // The checker gets a copy of `tree` of its own, which keeps its prose.
  resolveId: {
    order: 'pre',
    async handler(source, importer) {
      if (!importer?.endsWith(CHECKER) && !importer?.endsWith(WITH_PROSE)) return;
      const { id } = await this.resolve(source, importer.replace(WITH_PROSE, ''));
      return OUR_SOURCE.exec(id)?.[1] === 'tree' ? id + WITH_PROSE : undefined;
    },
  },
  transform(code, id) {
    const name = OUR_SOURCE.exec(id)?.[1];
    if (!name) return;
    const edit = new MagicString(code);
    new Visitor(name === 'tree' ? proseRules(edit) : styleRules(edit)).visit(this.parse(code));
    if (edit.hasChanged()) return { code: edit.toString(), map: edit.generateMap({ hires: true }) };
  },
};
