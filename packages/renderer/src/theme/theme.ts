/** A `jsr.theme` map. */
export type ThemeMap = Readonly<Record<string, unknown>>;

/** Dark, as Fa's renderer is, unless the map says otherwise. */
export const isDarkTheme = (theme: ThemeMap | undefined) =>
  (theme?.isDark ?? theme?.dark ?? theme?.brightness !== 'light') !== false;
