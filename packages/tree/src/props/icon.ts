import { prop } from './prop.ts';
import { words } from './scalars.ts';

/** The only icons that Fa has. Any other name draws `widgets`. */
// prettier-ignore
export const ICON_NAMES = [
  'star', 'favorite', 'home', 'settings', 'search', 'add', 'remove', 'delete', 'edit', 'info',
  'check', 'close', 'arrow_forward', 'arrow_back', 'refresh', 'share', 'download', 'upload',
  'cloud', 'person', 'menu', 'more_vert', 'trending_up', 'trending_down', 'attach_money',
  'show_chart', 'bar_chart', 'notifications', 'lock', 'key', 'language', 'thermostat',
  'water_drop', 'air', 'wb_sunny', 'nights_stay', 'umbrella', 'calculate', 'timer',
  'calendar_today', 'warning', 'error', 'done', 'play_arrow', 'pause', 'stop', 'skip_next',
  'skip_previous', 'widgets',
] as const;

export type IconName = (typeof ICON_NAMES)[number];

export const findIcon = (name: string) => ICON_NAMES.find((known) => known === name.toLowerCase());

/** A name as Material's set spells it: `Icons.shoppingCart_outlined` is `shopping_cart`. */
export const materialIconName = (name: string) =>
  name
    .replace(/^Icons\./, '')
    .replace(/([a-z])(?=[A-Z])/g, '$1_')
    .replaceAll('-', '_')
    .toLowerCase()
    .replace(/_(outlined|rounded|sharp)$/, '');

/** An `icon` node draws such a name, an emoji for one, as text. */
export const isGlyph = (name: string) => /\P{ASCII}/u.test(name);

/** An icon's name as written, known or not. */
export const icon = prop({ is: 'icon' }, words.read);
