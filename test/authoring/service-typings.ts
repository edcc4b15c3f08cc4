import { readFileSync } from 'node:fs';
import { GENERATED, needsOf, olderFormDoc, serviceMembers } from './service-members.ts';

const comment = (...sentences) => {
  const text = sentences.filter(Boolean).join(' ');
  return text && `/** ${text} */\n`;
};

const declared = ({ name, required, type, fields }) =>
  `${name}${required ? '' : '?'}: ${fields ? `{\n${fields.map(documented).join(';\n')}}` : type}`;

const documented = (field) =>
  comment(
    field.doc,
    field.fallback !== undefined && `Default: ${JSON.stringify(field.fallback)}.`,
  ) + declared(field);

function callOf({ method, parameters, progress }) {
  const { resolves, fails } = method;
  const list = parameters.map(declared);
  if (progress) list.push(`${progress}?: (textSoFar: string) => unknown`);
  if (fails === 'unheard') return `(${list.join(', ')}): void`;
  const result = `${resolves ?? 'Result'}${fails === 'resolving' ? ' | { __error: string }' : ''}`;
  return `${resolves ? '' : '<Result = Unchecked>'}(${list.join(', ')}): Promise<${result}>`;
}

function memberOf([name, { signature, byAction, members }]) {
  const [doc, call] = signature
    ? [comment(signature.doc, ...needsOf(signature.method)), callOf(signature)]
    : byAction
      ? [comment(olderFormDoc(byAction)), '(action: string, args?: object): Promise<Unchecked>']
      : ['', ''];
  const inner = Object.entries(members).map(memberOf);
  if (inner.length === 0) return `${doc}${name}${call};`;
  return `readonly ${name}: {\n${call && `${doc}${call};\n`}${inner.join('\n')}};`;
}

const body = Object.entries(serviceMembers()).map(memberOf).join('\n');
const code = body.replaceAll(/\/\*\*.*\*\//g, '');
const data = readFileSync('packages/sandbox/src/api/service-data.ts', 'utf8');
const used = [...data.matchAll(/^export \w+ (\w+)/gm)]
  .map(([, name]) => name)
  .filter((name) => new RegExp(`\\b${name}\\b`).test(code));

export const serviceTypings = `// ${GENERATED}
import type { ${used.sort().join(', ')} } from '../service-data.ts';
import type { Unchecked } from '../unchecked.ts';

export interface DeclaredServices {
${body}
}
`;
