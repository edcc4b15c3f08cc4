/** What a widget reads as `jsr.theme`. Colours are upper-case `#RRGGBB`. */
export type WidgetTheme = Readonly<Record<string, string | boolean>>;

function stockTheme<Colors extends { background: string }>(dark: boolean, colors: Colors) {
  // `isDark` and `bg` are older names that widgets still read.
  const legacy = { isDark: dark, bg: colors.background };
  return Object.freeze({ brightness: dark ? 'dark' : 'light', dark, ...colors, ...legacy });
}

export const LIGHT_THEME = stockTheme(false, {
  background: '#F8F9FC',
  surface: '#FFFFFF',
  surfaceAlt: '#F3F4F6',
  border: '#E5E7EB',
  borderBright: '#D1D5DB',
  text: '#111827',
  muted: '#6B7280',
  accent: '#0F766E',
  accent2: '#4F46E5',
  onAccent: '#FFFFFF',
  error: '#B3261E',
  userBubble: '#EEF2FF',
  userBubbleBorder: '#C7D2FE',
  codeBg: '#5B6676',
});

export const DARK_THEME = stockTheme(true, {
  background: '#070A10',
  surface: '#0D1420',
  surfaceAlt: '#101928',
  border: '#1C2637',
  borderBright: '#2B3A52',
  text: '#E8EEF7',
  muted: '#93A1B5',
  accent: '#5EEAD4',
  accent2: '#818CF8',
  onAccent: '#06121A',
  error: '#FF8A80',
  userBubble: '#818CF8',
  userBubbleBorder: '#818CF8',
  codeBg: '#93A1B5',
});

/** A whole theme. A partial map is laid over the stock theme of its own brightness. */
export function resolveTheme(theme: 'light' | 'dark' | WidgetTheme = 'light'): WidgetTheme {
  if (typeof theme === 'string') return theme === 'dark' ? DARK_THEME : LIGHT_THEME;
  const dark = (theme.dark ?? theme.isDark ?? theme.brightness === 'dark') === true;
  const stock = dark ? DARK_THEME : LIGHT_THEME;
  const background = theme.background ?? theme.bg ?? stock.background;
  const { brightness } = stock;
  return { ...stock, ...theme, brightness, dark, isDark: dark, background, bg: background };
}
