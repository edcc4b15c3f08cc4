import type { ComponentExtension } from '@fa-widget/core';
import { jsonSchemaOf } from '@fa-widget/core/schema';
import type { Components } from '../nodes/component.ts';
import { schemaMembers } from './schema-type.ts';

function propsType({ props, events = {} }: ComponentExtension, eventType: string) {
  const members = [
    ...(props ? schemaMembers(jsonSchemaOf(props)) : []),
    ...Object.keys(events).map((name) => `${name}?: ${eventType}`),
  ];
  return `{${members.join('; ')}}`;
}

/** A line for each component, for the model's guide. */
export const componentDigest = (components: Components) =>
  Object.entries(components).map(
    ([type, component]) => `${type}: ${propsType(component, 'action')} ${component.description}`,
  );

/** The text of a `.d.ts` file that adds an embedder's components to the nodes that authors can write. */
export function componentTypings(components: Components) {
  const members = Object.entries(components).map(([type, component]) => {
    const about = component.description.replaceAll('*/', '* /');
    const props = propsType(component, 'string | ((detail: any) => unknown)');
    return `  /** ${about} */\n  ${JSON.stringify(type)}: ${props};\n`;
  });
  return `interface FaWidgetComponents {\n${members.join('')}}\n`;
}
