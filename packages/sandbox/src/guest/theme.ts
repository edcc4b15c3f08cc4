import type { JsrTheming } from '../api/jsr.ts';
import { callBack } from './errors.ts';

export const DEFAULT_THEME = {
  isDark: true,
  bg: '#0f172a',
  surface: '#1e293b',
  surfaceAlt: '#293548',
  border: '#334155',
  borderBright: '#475569',
  accent: '#818cf8',
  accent2: '#a78bfa',
  onAccent: '#0f172a',
  text: '#f1f5f9',
  muted: '#64748b',
};

/** The theme lives on `jsr` itself, because widgets assign `jsr._onThemeChange` directly. */
export function changeTheme(jsr: JsrTheming, theme: object): void {
  const merged = Object.assign(jsr.theme, theme);
  callBack(jsr._onThemeChange, merged);
}
