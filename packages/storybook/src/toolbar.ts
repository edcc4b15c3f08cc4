/** A toolbar menu, from each value's title. */
export const choice = <const Icon extends string>(
  description: string,
  icon: Icon,
  titles: Record<string, string>,
) => ({
  description,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
  },
});

/** The menus that a scenario's story follows. */
export const globalTypes = {
  manual: choice('Play each story, or go through it by hand', 'pointerhand', {
    off: 'Autoplay',
    on: 'Manual',
  }),
  theme: choice('Colour scheme', 'mirror', { light: 'Light', dark: 'Dark' }),
  width: choice('Width of the chat or widget', 'ruler', {
    auto: 'Any width',
    '320px': 'Small phone, 320 px',
    '390px': 'Phone, 390 px',
    '600px': 'Tablet, 600 px',
    '840px': 'Desktop, 840 px',
  }),
  locale: choice("The widget's jsr.locale", 'globe', {
    en: 'English',
    de: 'Deutsch',
    ru: 'Русский',
    ja: '日本語',
    ar: 'العربية',
  }),
  mcp: choice("Also show the widget in an MCP client's frame", 'browser', {
    off: 'No MCP frame',
    default: 'MCP frame',
    lax: 'MCP frame with WebAssembly',
  }),
};

export const initialGlobals = {
  manual: 'off',
  theme: 'light',
  width: 'auto',
  locale: 'en',
  mcp: 'off',
};

export interface Toolbar {
  manual: boolean;
  theme: 'light' | 'dark';
  /** In pixels. Absent: whatever the page has room for. */
  width?: number;
  locale: string;
  /** The policy of the MCP frame, if one is wanted. */
  mcp?: 'default' | 'lax';
}

export function readToolbar({
  manual,
  theme,
  width,
  locale,
  mcp,
}: Record<string, unknown>): Toolbar {
  return {
    manual: manual === 'on',
    theme: theme === 'dark' ? 'dark' : 'light',
    width: parseInt(String(width)) || undefined,
    locale: typeof locale === 'string' ? locale : initialGlobals.locale,
    mcp: mcp === 'default' || mcp === 'lax' ? mcp : undefined,
  };
}
