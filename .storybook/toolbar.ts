import type { Decorator } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { FORCE_REMOUNT } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

const choice = <const Icon>(description: string, icon: Icon, titles: Record<string, string>) => ({
  description,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
  },
});

export const globalTypes = {
  manual: choice('Play each story, or list its steps to go through by hand', 'pointerhand', {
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
  look: choice('Look of the node gallery', 'paintbrush', {
    material: 'Material look',
    fa: 'Fa look',
  }),
};

export const initialGlobals = {
  manual: 'off',
  theme: 'light',
  width: 'auto',
  locale: 'en',
  look: 'material',
};

export interface Toolbar {
  manual: boolean;
  theme: 'light' | 'dark';
  /** In pixels. Absent: whatever the page has room for. */
  width?: number;
  locale: string;
}

export function readToolbar({ manual, theme, width, locale }: Record<string, unknown>): Toolbar {
  return {
    manual: manual === 'on',
    theme: theme === 'dark' ? 'dark' : 'light',
    width: parseInt(String(width)) || undefined,
    locale: typeof locale === 'string' ? locale : initialGlobals.locale,
  };
}

/** Storybook only redraws a story when the toolbar changes. Manual must also start it afresh. */
export const restartOnManual: Decorator = (story, { globals, id: storyId }) => {
  const { manual } = readToolbar(globals);
  const atStart = useRef(manual);
  useEffect(() => {
    if (manual !== atStart.current) addons.getChannel().emit(FORCE_REMOUNT, { storyId });
  }, [manual, storyId]);
  return story();
};
