import { type Extensions, isObject } from '@fa-widget/core';
import { jsonSchemaOf } from '@fa-widget/core/schema';
import type { HostCall } from '@fa-widget/sandbox';
import { typeOf } from '../guide/extension-typings.ts';
import { findMethod } from '../services/find-method.ts';
import type { ReviewFinding } from './findings.ts';

const jsonTypeOf = (value: unknown) => (Array.isArray(value) ? 'array' : typeof value);

/**
 * Finds an argument of an embedder's service that is missing or of the wrong type. The rest of its
 * schema is not asked, since the review types values that no user would.
 */
export function checkOwnCall(
  call: HostCall,
  extensions: Extensions = {},
): ReviewFinding | undefined {
  const routed = findMethod(call.method)?.route?.(call.args, { extensions });
  const schema = routed && extensions.services?.[routed.method.name]?.args;
  if (!schema) return undefined;
  const args = isObject(routed.args) ? routed.args : {};
  const { properties, required } = jsonSchemaOf(schema);
  const wrong = Object.entries(isObject(properties) ? properties : {}).filter(([name, member]) => {
    if (!Object.hasOwn(args, name)) return Array.isArray(required) && required.includes(name);
    const type = isObject(member) && member.type;
    const wanted = type === 'integer' ? 'number' : type;
    return typeof wanted === 'string' && args[name] !== null && jsonTypeOf(args[name]) !== wanted;
  });
  if (wrong.length === 0) return undefined;
  const names = wrong.map(([name]) => `"${name}"`).join(', ');
  return {
    code: 'bridge-bad-argument',
    message: `jsr.hostCall("${routed.method.name}") will be refused: ${names} is missing or of the wrong type.`,
    fix: `Pass ${typeOf(schema)}.`,
  };
}
