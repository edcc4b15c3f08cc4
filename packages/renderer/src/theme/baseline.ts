import { elevationShadow } from '../css/decoration.ts';

const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"';

export const fontStack = (first: string) => `${first}, system-ui, sans-serif, ${EMOJI_FONTS}`;

/** Material 3's baseline colour roles, as `[dark, light]`. */
const COLORS = {
  primary: ['#D0BCFF', '#6750A4'],
  'on-primary': ['#381E72', '#FFFFFF'],
  'primary-container': ['#4F378B', '#EADDFF'],
  'on-primary-container': ['#EADDFF', '#4F378B'],
  'secondary-container': ['#4A4458', '#E8DEF8'],
  'on-secondary-container': ['#E8DEF8', '#4A4458'],
  error: ['#F2B8B5', '#B3261E'],
  'on-error': ['#601410', '#FFFFFF'],
  surface: ['#141218', '#FEF7FF'],
  'on-surface': ['#E6E0E9', '#1D1B20'],
  'on-surface-variant': ['#CAC4D0', '#49454F'],
  'surface-container-low': ['#1D1B20', '#F7F2FA'],
  'surface-container': ['#211F26', '#F3EDF7'],
  'surface-container-high': ['#2B2930', '#ECE6F0'],
  'surface-container-highest': ['#36343B', '#E6E0E9'],
  outline: ['#938F99', '#79747E'],
  'outline-variant': ['#49454F', '#CAC4D0'],
  'inverse-surface': ['#E6E0E9', '#322F35'],
  'on-inverse-surface': ['#322F35', '#F5EFF7'],
  'inverse-primary': ['#6750A4', '#D0BCFF'],
  'icon-color': ['#FFFFFF', '#000000DD'],
  'divider-color': ['#FFFFFF99', '#00000099'],
} as const;

/** Shapes, and the colours of single components, which follow the roles unless a look sets them. */
const COMPONENTS = {
  'font-family': fontStack('Roboto'),
  'page-color': 'var(--_surface)',
  'button-radius': '999px',
  'button-color': 'var(--_surface-container-low)',
  'button-label-color': 'var(--_primary)',
  'button-weight': '500',
  'button-shadow': elevationShadow(1),
  'button-outline': 'transparent',
  'outlined-button-outline': 'var(--_outline)',
  'card-color': 'var(--_surface-container-low)',
  'dialog-color': 'var(--_surface-container-high)',
  'dialog-radius': '28px',
  'sheet-color': 'var(--_surface-container-low)',
  'menu-radius': '4px',
  'snack-bar-radius': '0px',
  'snack-bar-margin': '0px',
  'app-bar-color': 'var(--_surface)',
  'app-bar-rule': 'transparent',
  'progress-track-color': 'var(--_secondary-container)',
  'switch-off-color': 'var(--_outline)',
  'selected-segment-color': 'var(--_secondary-container)',
};

/** A token is set from outside as `--fa-<token>`, and read by the views as `--_<token>`. */
export type Token = keyof typeof COLORS | keyof typeof COMPONENTS;

/** Values that take the baseline's place. A page's own `--fa-*` properties still win. */
export type Look = Partial<Record<`--fa-${Token}`, string>>;

/** One value of each `[dark, light]` pair. */
export const pick = <K extends string>(
  pairs: Record<K, readonly [string, string]>,
  isDark: boolean,
) =>
  Object.fromEntries(
    Object.entries<readonly string[]>(pairs).map(([token, pair]) => [token, pair[isDark ? 0 : 1]]),
  ) as Record<K, string>;

export const baseline = (isDark: boolean): Record<Token, string> => ({
  ...pick(COLORS, isDark),
  ...COMPONENTS,
});

export const tokensCss = (isDark: boolean, look: Look = {}) =>
  Object.entries(baseline(isDark))
    .map(
      ([token, stock]) =>
        `--_${token}:var(--fa-${token},${look[`--fa-${token as Token}`] ?? stock});`,
    )
    .join('') + `color-scheme:${isDark ? 'dark' : 'light'};--_darkness:${isDark ? 100 : 0}%;`;
