import { loggedName, SERVICES, signaturesOf, writeCall } from '@fa-widget/runtime/declarations';
import { readFileSync } from 'node:fs';
import { GENERATED, needsOf, olderFormDoc } from './service-members.ts';

const cell = (text) => text.replaceAll('|', '\\|');

const shown = ({ name, required, fallback }) =>
  required ? `${name}*` : fallback === undefined ? name : `${name} = ${JSON.stringify(fallback)}`;

function resultOf({ resolves, fails }) {
  if (fails === 'unheard') return 'Returns nothing';
  const result = resolves ? `\`${resolves}\`` : 'JSON';
  return fails === 'resolving' ? `${result}, or \`{__error}\` on a failure` : result;
}

function rowOf(signature) {
  const { method, doc, parameters } = signature;
  const notes = parameters
    .flatMap((parameter) => parameter.fields ?? parameter)
    .filter((field) => field.doc)
    .map((field) => `\`${field.name}\`: ${field.doc}`);
  const cells = [
    `\`${loggedName(method)}\``,
    `\`${writeCall(signature, shown)}\``,
    resultOf(method),
    [[doc, ...needsOf(method)].join(' '), ...notes].join('<br>'),
  ];
  return `| ${cells.map(cell).join(' | ')} |`;
}

function sectionOf({ title, methods, byAction }) {
  const rows = methods.flatMap(signaturesOf).map(rowOf);
  if (rows.length === 0) return [];
  const older = byAction
    ? `\n\n\`jsr.fa.${byAction.name}(action, args)\`: ${olderFormDoc(byAction)}`
    : '';
  return `## ${title}\n\n| Method | Call | Resolves | Notes |\n| - | - | - | - |\n${rows.join('\n')}${older}`;
}

const data = readFileSync('packages/sandbox/src/api/service-data.ts', 'utf8')
  .replace(/^import .*\n+/m, '')
  .replaceAll(/^export /gm, '')
  .replaceAll('Unchecked', 'unknown');

export const servicesPage = `<!-- ${GENERATED} -->

# Services

These are all the calls that a widget can make to its host. The first column is the name in the call log and in mocks, and \`*\` marks a required argument. [The bridge](bridge.md) explains permissions and refusals.

${SERVICES.flatMap(sectionOf).join('\n\n')}

## Data

\`\`\`ts
${data}\`\`\`
`;
