import type { Extensions } from '@fa-widget/core';
import type { Target } from '@fa-widget/core/target';
import type { Fit } from '@fa-widget/tree';
import { tileSize } from './package/launcher-tile.ts';

/** All that differs between the places where a widget is shown. */
export interface Surface {
  /** Its name in the author's tools. */
  label: string;
  /** How the root is constrained, in place and full screen. */
  fit: Fit;
  fullScreenFit: Fit;
  /** It fills its element, which the author's tools make this high. Otherwise it has a tile's height. */
  fillHeight?: number;
  /** An agent presented it, and hears of its emits and its overflow. */
  hasAgent: boolean;
  /** The targets on which it gets `jsr.onKey`. */
  keysOn: readonly Target[];
  /** It can be left: it gets back actions, has a button for them, and takes the focus at the start. */
  navigable: boolean;
  /** It may list and apply the host's theme packs. */
  themePacks: boolean;
  /** It runs the script of the manifest's `widget`, at that size and with no header. */
  launcher: boolean;
}

const surfaces = {
  chat: {
    label: 'Chat',
    fit: 'scroll',
    fullScreenFit: 'scroll-tight',
    hasAgent: true,
    keysOn: ['web'],
    navigable: false,
    themePacks: false,
    launcher: false,
  },
  app: {
    label: 'App',
    fit: 'tight',
    fullScreenFit: 'tight',
    fillHeight: 720,
    hasAgent: false,
    keysOn: ['fa', 'web'],
    navigable: true,
    themePacks: true,
    launcher: false,
  },
  tile: {
    label: 'Tile',
    fit: 'tight',
    fullScreenFit: 'tight',
    fillHeight: tileSize().height,
    hasAgent: false,
    keysOn: [],
    navigable: false,
    themePacks: false,
    launcher: true,
  },
} satisfies Record<string, Surface>;

export type WidgetSurface = keyof typeof surfaces;

export const SURFACES: Readonly<Record<WidgetSurface, Surface>> = surfaces;

export const SURFACE_NAMES = Object.keys(SURFACES) as WidgetSurface[];

/** The surface that was asked for or, if that names none, the default. */
export const resolveSurface = (given: unknown, hasManifest: boolean | undefined): WidgetSurface =>
  SURFACE_NAMES.find((name) => name === given) ?? (hasManifest ? 'app' : 'chat');

/** Where a widget runs. */
interface Placement {
  readonly surface: WidgetSurface;
  readonly target: Target;
}

export const getsKeys = ({ surface, target }: Placement) =>
  SURFACES[surface].keysOn.includes(target);

/** What `layOut` needs to know of a widget, so that each view of it sees the same boxes. */
export const layoutOptionsOf = ({
  surface,
  target,
  locale,
  extensions,
}: Placement & { locale?: string; extensions?: Extensions }) => ({
  fit: SURFACES[surface].fit,
  target,
  locale,
  components: extensions?.components,
});
