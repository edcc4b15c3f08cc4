import type { Extensions } from '@fa-widget/core';
import type { Backends, PackageFiles, Permission, RunningWidget } from '@fa-widget/runtime';

// This package may not import the elements, so it says here what it needs of them.

export interface TreeElement extends HTMLElement {
  checkWidths(): void;
  updateComplete: Promise<unknown>;
  elementAt(path: string): HTMLElement | undefined;
}

/** An `<fa-widget>`. */
export interface WidgetElement extends HTMLElement {
  source?: unknown;
  files?: PackageFiles;
  widgetId?: string;
  heading?: string;
  heightHint?: number;
  initialState?: Record<string, unknown>;
  permissions?: readonly Permission[];
  surface?: string;
  target?: string;
  theme?: unknown;
  locale?: string;
  loading?: string;
  backends?: Backends;
  extensions?: Extensions;
  options?: object;
  readonly running: RunningWidget | undefined;
  readonly updateComplete: Promise<unknown>;
}

export const treeOf = (element: WidgetElement) =>
  element.shadowRoot!.querySelector<HTMLElement>('fa-tree') as TreeElement | null;
