import { transform } from 'esbuild';
import MagicString from 'magic-string';
import { Visitor, type ESTree, type Plugin } from 'vite';

const HOLE = /@hole(\d+);?|__hole(\d+)__/g;

/** Whether `${…}` stands for whole rules or declarations, and not for a part of one. */
const isStatement = (before: string, after: string) =>
  /(^|[{};]|\*\/)\s*$/.test(before) && /^\s*(\n|\}|$)/.test(after);

/** Minifies the texts round a template's `${…}`, each of which esbuild sees as a name or an at-rule. */
export async function minifyTemplate(texts: string[], expressions: string[]) {
  const sheet = texts.reduce(
    (before, after, next) =>
      before + (isStatement(before, after) ? `@hole${next - 1};` : `__hole${next - 1}__`) + after,
  );
  // Rules are not merged or reordered, since what fills a hole may come between them.
  const { code } = await transform(sheet, { loader: 'css', minifyWhitespace: true });
  const escaped = code.trimEnd().replace(/[\\`]|\$\{/g, '\\$&');
  return `\`${escaped.replace(HOLE, (_, rule?: string, name?: string) => `\${${expressions[Number(rule ?? name)]}}`)}\``;
}

/** Minifies Lit's `css` templates, which are only strings to a JavaScript minifier. */
export const minifyCss: Plugin = {
  name: 'fa-minify-css',
  enforce: 'post',
  transform: {
    filter: { id: /\/packages\/\w+\/src\//, code: 'css`' },
    async handler(code) {
      const templates: ESTree.TemplateLiteral[] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          const isNested = quasi.start < (templates.at(-1)?.end ?? 0);
          if (tag.type === 'Identifier' && tag.name === 'css' && !isNested) templates.push(quasi);
        },
      }).visit(this.parse(code));

      const edit = new MagicString(code);
      for (const { quasis, expressions, start, end } of templates) {
        const texts = quasis.map(({ value }) => value.cooked ?? value.raw);
        // Without a rule or a declaration it is a value, which esbuild would read as a selector.
        if (!texts.some((text) => /[{;]/.test(text))) continue;
        const sources = expressions.map((node) => code.slice(node.start, node.end));
        edit.update(start, end, await minifyTemplate(texts, sources));
      }
      return { code: edit.toString(), map: edit.generateMap({ hires: 'boundary' }) };
    },
  },
};
