import { type Extensions, isObject, messageOf } from '@fa-widget/core';
import { jsonSchemaOf, type Schema } from '@fa-widget/core/schema';
import { refuseClashes } from '@fa-widget/tree';
import { PERMISSIONS, permissionsOf } from './permissions.ts';
import { isBuiltInName } from './services/find-method.ts';

const PARTS = ['components', 'services', 'permissions'];
const NAME = /^[\p{L}_][\p{L}\p{N}_.:/-]*$/u;
const NAME_RULE = 'must be a name of letters, digits and the signs _ . : / -';

const checked = new WeakSet<Extensions>();

function demand(holds: unknown, place: string, problem: string): asserts holds {
  if (!holds) throw new TypeError(`extensions${place} ${problem}.`);
}

/**
 * Refuses, when a host is set up, what would otherwise fail inside some later widget.
 *
 * @throws TypeError that names the part.
 */
export function checkExtensions(extensions: Extensions | undefined): void {
  if (extensions === undefined || checked.has(extensions)) return;
  demand(isObject(extensions), '', 'must be an object');
  for (const [key, parts] of Object.entries(extensions)) {
    demand(PARTS.includes(key), `.${key}`, `is not known. The keys are ${PARTS.join(', ')}`);
    demand(parts === undefined || isObject(parts), `.${key}`, 'must be an object, by name');
  }
  checkServices(extensions);
  checkComponents(extensions);
  checkLabels(extensions);
  checked.add(extensions);
}

function checkServices({ services = {} }: Extensions): void {
  for (const [name, service] of Object.entries(services)) {
    const place = `.services["${name}"]`;
    demand(NAME.test(name), place, NAME_RULE);
    demand(!isBuiltInName(name), place, 'clashes with a built-in method. Give it another name');
    checkDescription(service, place);
    demand(typeof service.call === 'function', `${place}.call`, 'must be a function');
    const { permission = 'none' } = service;
    demand(
      typeof permission === 'string' && NAME.test(permission),
      `${place}.permission`,
      NAME_RULE,
    );
    checkSchema(service.args, `${place}.args`);
    checkSchema(service.result, `${place}.result`);
  }
}

function checkComponents({ components = {} }: Extensions): void {
  refuseClashes(components);
  for (const [name, component] of Object.entries(components)) {
    const place = `.components["${name}"]`;
    checkDescription(component, place);
    demand(
      /^[a-z][^\sA-Z/>]*-[^\sA-Z/>]*$/.test(component.tag),
      `${place}.tag`,
      'must be the name of a custom element, such as "shop-order"',
    );
    checkSchema(component.props, `${place}.props`);
  }
}

function checkLabels(extensions: Extensions): void {
  const own = permissionsOf(extensions).slice(PERMISSIONS.length);
  for (const flag of Object.keys(extensions.permissions ?? {})) {
    demand(
      own.includes(flag),
      `.permissions["${flag}"]`,
      'must be the own flag of one of your services',
    );
  }
}

function checkDescription(part: unknown, place: string): void {
  demand(isObject(part), place, 'must be an object');
  demand(
    typeof part.description === 'string',
    `${place}.description`,
    'must be a text for the model',
  );
}

function checkSchema(schema: Schema | undefined, place: string): void {
  if (schema === undefined) return;
  demand(
    (schema as Partial<Schema> | null)?.['~standard']?.jsonSchema,
    place,
    'must be a Standard Schema that gives its JSON Schema, such as z.object({…}) of Zod 4',
  );
  try {
    jsonSchemaOf(schema);
  } catch (error) {
    demand(
      false,
      place,
      `has no JSON Schema, and a widget exchanges only JSON: ${messageOf(error)}`,
    );
  }
}
