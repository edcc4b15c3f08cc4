import type { Target } from '@fa-widget/core/target';
import type { NodeDeclaration } from '../layout/box.ts';
import { usableLocale } from '../layout/usable-locale.ts';
import { declareComponent, type Components } from './component.ts';
import { drawnNodes, nodeTypes } from './index.ts';
import { TYPE_ALIASES } from './type-aliases.ts';

const NO_COMPONENTS: Components = {};

const lowerCaseNames = (type: string) =>
  [type, ...(TYPE_ALIASES[type]?.split(' ') ?? [])].map((name) => name.toLowerCase());

/** Throws if a component would take the place of a built-in node, on either target. */
export function refuseClashes(components: Components) {
  for (const name of Object.keys(components)) {
    const taken = Object.keys(drawnNodes).find((type) =>
      lowerCaseNames(type).includes(name.toLowerCase()),
    );
    if (!taken) continue;
    throw new TypeError(
      `The component "${name}" clashes with the built-in node "${taken}". Give it another name.`,
    );
  }
}

/** The node types that a tree can use. */
export class Vocabulary {
  /** Each type that can be written, as the target has it. */
  readonly types = new Map<string, NodeDeclaration>();
  readonly #byLowerCase = new Map<string, string>();

  constructor(
    readonly target: Target,
    /** The language in which its nodes write numbers and dates. */
    readonly locale: string,
    components: Components,
  ) {
    refuseClashes(components);
    for (const [type, declaration] of Object.entries(nodeTypes) as [string, NodeDeclaration][]) {
      if (declaration.webOnly && target !== 'web') continue;
      this.types.set(type, declaration.on(target));
      for (const name of lowerCaseNames(type)) this.#byLowerCase.set(name, type);
    }
    for (const [type, component] of Object.entries(components)) {
      this.types.set(type, declareComponent(component).on(target));
    }
  }

  /** The type that a name stands for. A built-in one may be in any case, with spaces round it. */
  resolve(name: unknown): string | undefined {
    if (typeof name !== 'string') return undefined;
    return this.types.has(name) ? name : this.#byLowerCase.get(name.trim().toLowerCase());
  }

  /** Of a type that `resolve` gave, or of a fallback. */
  declarationOf(type: string): NodeDeclaration {
    return (
      this.types.get(type) ?? (drawnNodes[type as 'unknown'] as NodeDeclaration).on(this.target)
    );
  }
}

const known = new WeakMap<Components, Record<string, Vocabulary>>();

/** The same object for the same arguments, so that a layout can tell that nothing changed. */
export function vocabularyOf(target: Target = 'fa', locale = 'en', components = NO_COMPONENTS) {
  if (!known.has(components)) known.set(components, {});
  const made = known.get(components)!;
  return (made[`${target} ${locale}`] ??= new Vocabulary(target, usableLocale(locale), components));
}
