import type { Target } from '@fa-widget/core/target';
import type { NodeDeclaration } from '../declare-node.ts';
import { usableLocale } from '../layout/usable-locale.ts';
import { drawnNodes, nodeTypes } from './index.ts';
import { TYPE_ALIASES } from './type-aliases.ts';

/** The node types that a tree can use. */
export class Vocabulary {
  /** Each type that can be written, as the target has it. */
  readonly types = new Map<string, NodeDeclaration>();
  readonly #byLowerCase = new Map<string, string>();

  constructor(
    readonly target: Target,
    /** The language in which its nodes write numbers and dates. */
    readonly locale: string,
  ) {
    for (const [type, declaration] of Object.entries(nodeTypes) as [string, NodeDeclaration][]) {
      if (declaration.webOnly && target !== 'web') continue;
      this.types.set(type, declaration.on(target));
      for (const name of [type, ...(TYPE_ALIASES[type]?.split(' ') ?? [])]) {
        this.#byLowerCase.set(name.toLowerCase(), type);
      }
    }
  }

  /** The type that a name stands for, in any case and with any spaces round it. */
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

const known: Record<string, Vocabulary> = {};

export const vocabularyOf = (target: Target = 'fa', locale = 'en') =>
  (known[`${target} ${locale}`] ??= new Vocabulary(target, usableLocale(locale)));
