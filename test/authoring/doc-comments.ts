import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The comment of each member of an object or interface, as one line. Each must have one. */
export function memberComments(path, name) {
  const text = readFileSync(new URL(`../../packages/${path}`, import.meta.url), 'utf8');
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const membersOf = (node) => node.members ?? node.properties ?? node.forEachChild(membersOf);
  const find = (node) => (node.name?.text === name ? membersOf(node) : node.forEachChild(find));

  return Object.fromEntries(
    find(file).map((member) => {
      const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(member)[0]?.comment);
      if (comment) return [member.name.text, comment.replace(/\s+/g, ' ')];
      throw new Error(`Give ${name}.${member.name.text} in ${path} a comment for the manual.`);
    }),
  );
}
