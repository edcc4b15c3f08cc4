import type { Action, Diagnostic } from '@fa-widget/tree';
import { FaTree } from './fa-tree/fa-tree.ts';
import type { SceneTap } from './nodes/media/scene/scene-registry.ts';

export { FaTree };
export type { Resources } from './drawing/stage.ts';
export type { SceneTap };
export { TREE_STRINGS, type TreeStrings } from './strings.ts';
export type { Look } from './theme/baseline.ts';
export type { ThemeMap } from './theme/theme.ts';

// A second copy of the package leaves the first one's element in place.
if (!customElements.get('fa-tree')) customElements.define('fa-tree', FaTree);

declare global {
  interface HTMLElementTagNameMap {
    'fa-tree': FaTree;
  }
  interface HTMLElementEventMap {
    'fa-action': CustomEvent<Action>;
    /** Wider than a tree's, because `<fa-widget>` also gives advice that is about no node. */
    'fa-diagnostic': CustomEvent<
      Omit<Diagnostic, 'code' | 'path'> & { code: string; path?: string }
    >;
    'fa-link': CustomEvent<{ url: string }>;
    'fa-scene-tap': CustomEvent<SceneTap>;
  }
}
