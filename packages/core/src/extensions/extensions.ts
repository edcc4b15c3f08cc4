import type { CallContext } from './call-context.ts';
import type { Schema } from './schema.ts';

/** One of your custom elements, which a widget draws as a node. */
export interface ComponentExtension {
  /** The element's name, such as `shop-order`. */
  tag: string;
  /** What it shows and when to use it. The model reads this. */
  description: string;
  /** An object schema. The element gets these props, checked, as properties, and nothing else. */
  props?: Schema;
  /** The DOM event behind each event prop: `{onOpen: 'open'}`. Its `detail` is the payload. */
  events?: Readonly<Record<string, string>>;
}

/** One of your functions, which a widget calls with `jsr.hostCall(name, args)`. */
export interface ServiceExtension<Args = unknown> {
  /** What it does and what it resolves. The model reads this. */
  description: string;
  /** An object schema. Arguments that fail it never reach `call`. Default: no arguments. */
  args?: Schema<Args>;
  /** What it resolves, for the model and for authors' types. Results are not checked against it. */
  result?: Schema;
  /** The flag that must be on: one of your own, or a built-in one. Without it, any widget may call. */
  permission?: string;
  /** Answers with JSON. A throw rejects the widget's promise with your message. */
  call(args: Args, context: CallContext): unknown;
}

/** An embedder's own parts. Each is checked, typed for authors and described to the model. */
export interface Extensions {
  /** By node type, such as `orderCard`. */
  components?: Readonly<Record<string, ComponentExtension>>;
  /** By name, such as `orders.lookup`. */
  services?: Readonly<Record<string, ServiceExtension>>;
  /** How the permissions sheet shows each flag of your own. Default: the flag's name. */
  permissions?: Readonly<Record<string, { label: string; description?: string }>>;
}

/** Returns `extensions` as it is, and types each service's arguments by its schema. */
export function defineExtensions<Args>(
  extensions: Omit<Extensions, 'services'> & {
    services?: { [Name in keyof Args]: ServiceExtension<Args[Name]> };
  },
): Extensions {
  return extensions;
}
