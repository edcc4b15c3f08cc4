import { PUBLIC_METHODS, signaturesOf } from '@fa-widget/runtime/declarations';
import { GENERATED, serviceMembers } from './service-members.ts';

const sentAs = ({ sent }, value) => (sent ? `convert.${sent}(${value})` : value);

function argumentsOf({ method, parameters, passesObject }) {
  if (passesObject) return 'convert.orEmpty(args)';
  const given = new Map(
    parameters.flatMap(({ name, fields }) =>
      fields ? fields.map((field) => [field.name, `${name}?.${field.name}`]) : [[name, name]],
    ),
  );
  const entries = Object.entries(method.args).map(([name, { facts }]) => {
    const value = sentAs(facts, given.get(name) ?? 'undefined');
    return value === name ? name : `${name}: ${value}`;
  });
  return `{${entries.join(', ')}}`;
}

function functionOf(signature) {
  const { method, parameters, passesObject, progress } = signature;
  const declared = passesObject
    ? ['args?: unknown']
    : parameters.map(({ name, fields }) => `${name}?: ${fields ? 'Options' : 'unknown'}`);
  const passed = [`'${method.name}'`, argumentsOf(signature)];
  if (progress) {
    declared.push(`${progress}?: unknown`);
    passed.push(progress);
  }
  const call = `callHost<never>(${passed.join(', ')})`;
  return `(${declared.join(', ')}) => ${method.fails === 'unheard' ? `void ${call}.catch(() => {})` : call}`;
}

function stubOf({ signature, byAction, members }) {
  const callable = signature ? functionOf(signature) : byAction && `byAction('${byAction.name}')`;
  const entries = Object.entries(members).map(([name, member]) => `${name}: ${stubOf(member)}`);
  const object = `{\n${entries.join(',\n')}}`;
  if (!callable) return object;
  return entries.length > 0 ? `Object.assign(${callable}, ${object})` : callable;
}

const additions = PUBLIC_METHODS.filter(({ target }) => target).flatMap(signaturesOf);

export const serviceStubs = `// ${GENERATED}
import type { DeclaredServices } from '../../api/generated/services.ts';
import { byAction, callHost } from '../calls.ts';
import * as convert from '../conversions.ts';

type Options = Record<string, unknown>;

export const stubs = ${stubOf({ members: serviceMembers() })} satisfies DeclaredServices;

/** The members of \`jsr\` that Fa does not have. */
export const ADDED_MEMBERS: readonly string[] = ${JSON.stringify(additions.map(({ at }) => at))};
`;
