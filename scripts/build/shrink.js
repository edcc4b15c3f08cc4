import MagicString from 'magic-string';
import { Visitor } from 'vite';

const OUR_SOURCE = /\/packages\/(\w+)\/src\/.*\.ts$/;

const isText = ({ type }) => type === 'Literal' || type === 'TemplateLiteral';

// Only line breaks go, because a space within a line may be part of a selector or a string.
const shrinkCss = (css) =>
  css
    .replace(/\/\*.*?\*\//gs, '')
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

/** A node's `summary` and a prop's `.doc(…)` are for the reference and the types, not for a page. */
const proseRules = (edit) => ({
  CallExpression({ callee, arguments: [text], end }) {
    if (callee.property?.name === 'doc' && isText(text)) edit.remove(callee.object.end, end);
  },
  Property({ key, value }) {
    if (key.name === 'summary' && isText(value)) edit.update(value.start, value.end, "''");
  },
});

/** Drops the text that a minifier must keep, but a browser has no use for. */
export const shrink = {
  name: 'fa-shrink',
  enforce: 'post',
  transform(code, id) {
    const name = OUR_SOURCE.exec(id)?.[1];
    if (!name) return;
    const edit = new MagicString(code);
    new Visitor(name === 'tree' ? proseRules(edit) : styleRules(edit)).visit(this.parse(code));
    if (edit.hasChanged()) return { code: edit.toString(), map: edit.generateMap({ hires: true }) };
  },
};
