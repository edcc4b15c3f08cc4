import type { ComponentExtension } from '@fa-widget/core';
import { jsonSchemaOf, problemsOf, type Schema, type SchemaProblem } from '@fa-widget/core/schema';
import { declareNode } from '../declare-node.ts';
import type { Box, Node } from '../layout/box.ts';
import { actionsFor, event } from '../props/events.ts';
import { isObject, prop, type Fields, type WrittenObject } from '../props/prop.ts';

/** An embedder's own elements, by node type. */
export type Components = Readonly<Record<string, ComponentExtension>>;

/** What the element may be given or, if its schema refuses the props, why. */
type Checked = { properties: WrittenObject } | { problems: SchemaProblem[] };

export type ComponentBox = Box<WrittenObject, Checked> & {
  declaration: { component: ComponentExtension };
};

export const isComponent = (node: Node): node is ComponentBox => !!node.declaration.component;

/** Only the component's schema judges these. */
const unjudged = prop({ is: 'json' }, (value) => value);

const refused = (message: string): Checked => ({ problems: [{ path: '', message }] });

function check(schema: Schema | undefined, names: string[], written: WrittenObject): Checked {
  if (!schema) return { properties: {} };
  const declared = Object.entries(written).filter(([name]) => names.includes(name));
  try {
    // A copy, so that neither the schema nor the element can change the tree.
    const result = schema['~standard'].validate(structuredClone(Object.fromEntries(declared)));
    if (result instanceof Promise) {
      result.catch(() => {});
      return refused('its schema threw or is asynchronous, and a node cannot wait');
    }
    if (result.issues) return { problems: problemsOf(result.issues) };
    return { properties: isObject(result.value) ? result.value : {} };
  } catch (error) {
    return refused(`its schema threw ${String(error)}`);
  }
}

/** The actions of a component's event, which has `detail` as its payload. */
export const componentActions = (props: WrittenObject, name: string, detail: unknown) =>
  actionsFor(
    props[name] as string | undefined,
    JSON.parse(JSON.stringify(detail ?? {})) as WrittenObject,
  );

/** Declares an embedder's element as one more node type. It is a block: as wide as it may be. */
export function declareComponent(component: ComponentExtension) {
  const names = Object.keys((component.props && jsonSchemaOf(component.props).properties) ?? {});
  const events = Object.keys(component.events ?? {});
  const props: Fields = {
    ...Object.fromEntries(names.map((name) => [name, unjudged])),
    ...Object.fromEntries(events.map((name) => [name, event])),
  };
  return declareNode({
    component,
    props,
    layout: ({ written }) => ({ fillsX: true, detail: check(component.props, names, written) }),
    controls: (props) =>
      events.map((name) => ({
        kind: 'event',
        name,
        fire: (detail) => componentActions(props, name, detail),
      })),
  });
}
