import { isObject, type WrittenObject } from '../props/prop.ts';

const objectsIn = (value: unknown) => (Array.isArray(value) ? value.filter(isObject) : []);

/** The members of an object schema, each as `name?: type`, with its description as a comment. */
export function schemaMembers({ properties, required }: WrittenObject): string[] {
  return Object.entries(isObject(properties) ? properties : {}).map(([name, member]) => {
    const about = isObject(member) && typeof member.description === 'string' && member.description;
    const comment = about ? `/** ${about.replaceAll('*/', '* /')} */ ` : '';
    const key = /^[a-z_$][\w$]*$/i.test(name) ? name : JSON.stringify(name);
    const mark = Array.isArray(required) && required.includes(name) ? '' : '?';
    return `${comment}${key}${mark}: ${schemaType(member)}`;
  });
}

function formsOf(schema: WrittenObject): string[] {
  if ('const' in schema) return [JSON.stringify(schema.const)];
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value));
  const options = objectsIn(schema.anyOf ?? schema.oneOf);
  if (options.length > 0) return options.flatMap(formsOf);
  return [schema.type].flat().map((type) => {
    if (type === 'array') return `Array<${schemaType(schema.items)}>`;
    if (type === 'integer') return 'number';
    if (type !== 'object') return typeof type === 'string' ? type : 'unknown';
    const members = schemaMembers(schema);
    if (members.length > 0) return `{${members.join('; ')}}`;
    return `Record<string, ${schemaType(schema.additionalProperties)}>`;
  });
}

/** A JSON Schema as a TypeScript type, which both editors and models read. A `$ref` is `unknown`. */
export const schemaType = (schema: unknown): string =>
  isObject(schema) ? [...new Set(formsOf(schema))].join(' | ') : 'unknown';
