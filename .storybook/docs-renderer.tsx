import { DocsRenderer } from '@storybook/addon-docs';
import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useEffect, useState, type PropsWithChildren } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import type { GlobalsUpdatedPayload } from 'storybook/internal/types';
import { addons } from 'storybook/preview-api';
import { themes } from 'storybook/theming';
import './docs.css';
import { readToolbar } from './toolbar.ts';

function ThemedContainer(props: PropsWithChildren<DocsContainerProps>) {
  const channel = addons.getChannel();
  const [update, setUpdate] = useState(
    () => (channel.last(GLOBALS_UPDATED) as GlobalsUpdatedPayload[] | undefined)?.[0],
  );
  useEffect(() => {
    channel.on(GLOBALS_UPDATED, setUpdate);
    return () => channel.off(GLOBALS_UPDATED, setUpdate);
  }, [channel]);
  const { theme } = readToolbar(update?.globals ?? {});
  return (
    <div className={`docs-in-${theme}`}>
      <DocsContainer {...props} theme={themes[theme]} />
    </div>
  );
}

/**
 * Draws a Docs page once, in the toolbar's theme. Storybook's own renderer mounts the page anew at
 * each change of the toolbar, which ends its scenes. The stories on it follow the toolbar anyway.
 */
export function docsRenderer() {
  const { render, unmount } = new DocsRenderer();
  let drawn: ReturnType<typeof render> | undefined;
  const renderOnce: typeof render = (context, parameters, element) =>
    (drawn ??= render(context, { ...parameters, container: ThemedContainer }, element));
  return { render: renderOnce, unmount };
}
