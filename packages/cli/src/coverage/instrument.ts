import type { AssembledSource, SourcePlace } from '@fa-widget/runtime';
import type { AnyNode } from 'acorn';
import { nodesOf, parseSource } from '../syntax/nodes-of.ts';

/** A statement or a function, at the author's place. */
export interface Probe extends SourcePlace {
  /** A function has one. */
  name?: string;
}

const HIT = '__faHit';

/**
 * Logs the numbers of the probes that are reached, each once. It silences the widget's own lines,
 * which would push these out of the log.
 */
const PRELUDE = `var ${HIT} = (function (log, seen, fresh) {
  for (var name in console) console[name] = function () {};
  function flush() { while (fresh.length) log(fresh.splice(0, 5000).join(' ')); }
  return function (id) {
    if (!seen[id] && fresh.push(id) === 1) Promise.resolve().then(flush);
    seen[id] = true;
  };
})(console.log, {}, []);
`;

const LISTS = ['Program', 'BlockStatement', 'StaticBlock', 'SwitchCase'];
const DOES_NOTHING = ['BlockStatement', 'EmptyStatement', 'FunctionDeclaration'];

const isDirective = (node: AnyNode) => 'directive' in node;

function isStatement(node: AnyNode, parent: AnyNode): boolean {
  if (!/(Statement|Declaration)$/.test(node.type) || DOES_NOTHING.includes(node.type)) return false;
  const isLoopHead = parent.type.startsWith('For') && 'body' in parent && parent.body !== node;
  return !isLoopHead && !isDirective(node) && parent.type !== 'LabeledStatement';
}

function nameOf(node: AnyNode, parent: AnyNode): string {
  const names = [node, parent].map((each) =>
    'key' in each ? each.key : 'id' in each ? each.id : null,
  );
  return names.find((name) => name?.type === 'Identifier')?.name ?? 'anonymous';
}

/**
 * The source with a call at each statement and function. Their places are added to `probes`.
 *
 * @throws SyntaxError
 */
export function instrument(source: AssembledSource, probes: Probe[]): string {
  const opening: [at: number, text: string][] = [];
  const closing: typeof opening = [];
  const hit = ({ loc }: AnyNode, name?: string) =>
    `${HIT}(${probes.push({ ...source.locate(loc!.start.line, loc!.start.column + 1), name }) - 1})`;
  const surround = ({ start, end }: AnyNode, before: string, after: string) => {
    opening.push([start, before]);
    closing.unshift([end, after]);
  };

  for (const [node, parent] of nodesOf(parseSource(source.code))) {
    if (!parent) continue;
    if (isStatement(node, parent)) {
      if (LISTS.includes(parent.type)) opening.push([node.start, `${hit(node)};`]);
      else surround(node, `{${hit(node)};`, '}');
    }
    if (!('params' in node)) continue;
    const { body } = node;
    const called = hit(node, nameOf(node, parent));
    if (body.type !== 'BlockStatement') surround(body, `(${called},${hit(body)},`, ')');
    else opening.push([body.body.findLast(isDirective)?.end ?? body.start + 1, `;${called};`]);
  }

  const insertions = [...closing, ...opening].sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([at, text], index) => text + source.code.slice(at, insertions[index + 1]?.[0]),
  );
  return PRELUDE + source.code.slice(0, insertions[0]?.[0]) + pieces.join('');
}
