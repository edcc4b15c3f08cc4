import { readColor } from '@fa-widget/tree';
import { fontStack, pick, type Look, type Token } from './baseline.ts';
import { isDarkTheme, type ThemeMap } from './theme.ts';

/** The roles that no `jsr.theme` colour stands for, as `[dark, light]`. */
const OWN_ROLES = {
  surface: ['#0B0F16', '#FAFBFD'],
  'surface-container-low': ['#0A0F18', '#FAFBFD'],
  'surface-container-highest': ['#152033', '#E6EAF2'],
  'primary-container': ['#232B47', '#EEF2FF'],
  'on-primary-container': ['#E0E4FF', '#312E81'],
  'secondary-container': ['#14332D', '#CCF2E9'],
  'on-secondary-container': ['#BCFFF3', '#14332D'],
  'outline-variant': ['#141C2B', '#E5E7EB'],
  'on-error': ['#3A0B06', '#FFFFFF'],
} as const;

/** The look that Fa gives Material controls under a `jsr.theme`. */
export function faLook(theme: ThemeMap): Look {
  const isDark = isDarkTheme(theme);
  const color = (key: string) => readColor(theme[key]);
  const page = color('background') ?? color('bg');
  const tokens: Partial<Record<Token, string>> = {
    ...pick(OWN_ROLES, isDark),
    primary: color('accent2'),
    'on-primary': color('onAccent'),
    'on-surface': color('text'),
    'on-surface-variant': color('muted'),
    outline: color('border'),
    error: color('error'),
    'surface-container': color('surface'),
    'surface-container-high': color('surfaceAlt'),
    'inverse-surface': color('text'),
    'on-inverse-surface': page,
    'icon-color': color('muted'),
    'font-family': fontStack('Inter'),
    'page-color': page,
    'button-radius': '10px',
    'button-color': color(isDark ? 'surfaceAlt' : 'surface'),
    'button-label-color': color('text'),
    'button-weight': '600',
    'button-shadow': 'none',
    'button-outline': color('borderBright'),
    'outlined-button-outline': color('borderBright'),
    'card-color': color('surface'),
    'dialog-color': color('surface'),
    'dialog-radius': '14px',
    'sheet-color': color('surface'),
    'menu-radius': '10px',
    'snack-bar-radius': '10px',
    'snack-bar-margin': '12px',
    'app-bar-color': page,
    'app-bar-rule': color('border'),
    'progress-track-color': color('border'),
    // Fa uses `border`, in which a switch that is off can hardly be seen.
    'switch-off-color': color('muted'),
    'selected-segment-color': 'color-mix(in srgb, var(--_primary) 20%, transparent)',
  };
  const set = Object.entries(tokens).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([token, value]) => [`--fa-${token}`, value]));
}
