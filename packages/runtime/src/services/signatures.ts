import type { Argument } from './arguments.ts';
import type { Method } from './method.ts';

export type Field = Argument['facts'] & { name: string };

/** One argument, or an object of several. */
export type Parameter = Field | { name: string; required: boolean; fields: Field[] };

/** One way to call a method, as the stubs, the types, the guide and the reference all show it. */
export interface Signature {
  /** The member of `jsr`, such as `fa.calendar`. */
  at: string;
  method: Method;
  doc: string;
  parameters: Parameter[];
  /** The one parameter is sent as it is. */
  passesObject: boolean;
  progress?: string;
}

export function signaturesOf(method: Method): Signature[] {
  if (method.internal) return [];
  const field = (name: string): Field => ({ name, ...method.args[name]!.facts });
  const group = (name: string, names: readonly string[]): Parameter => {
    const fields = names.map(field);
    return { name, fields, required: fields.some(({ required }) => required) };
  };
  const all = Object.keys(method.args);
  return (method.stubs ?? [{}]).map(({ at = method.name, doc = method.doc, takes, progress }) => ({
    at,
    method,
    doc,
    progress,
    passesObject: !takes,
    parameters: takes
      ? takes.map((taken) => (typeof taken === 'string' ? field(taken) : group('options', taken)))
      : all.length > 0
        ? [group('args', all)]
        : [],
  }));
}

/** `jsr.fa.calendar({date, days})`, with each argument as `shown` writes it. */
export function writeCall(
  { at, parameters, progress }: Signature,
  shown = ({ name }: Field) => name,
): string {
  const written = parameters.map((parameter) =>
    'fields' in parameter ? `{${parameter.fields.map(shown).join(', ')}}` : shown(parameter),
  );
  return `jsr.${at}(${[...written, ...(progress ? [progress] : [])].join(', ')})`;
}
