import * as shared from '@fa-widget/storybook/toolbar';
import type { Decorator } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { FORCE_REMOUNT } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

export { readToolbar, type Toolbar } from '@fa-widget/storybook/toolbar';

export const globalTypes = {
  ...shared.globalTypes,
  target: shared.choice('Target of the node gallery', 'browser', {
    auto: "Example's target",
    fa: 'Target: fa',
    web: 'Target: web',
  }),
  look: shared.choice('Look of the node gallery', 'paintbrush', {
    material: 'Material look',
    fa: 'Fa look',
  }),
};

export const initialGlobals = { ...shared.initialGlobals, target: 'auto', look: 'material' };

/** Storybook only redraws a story when the toolbar changes. Manual must also start it afresh. */
export const restartOnManual: Decorator = (story, { globals, id: storyId }) => {
  const { manual } = shared.readToolbar(globals);
  const atStart = useRef(manual);
  useEffect(() => {
    if (manual !== atStart.current) addons.getChannel().emit(FORCE_REMOUNT, { storyId });
  }, [manual, storyId]);
  return story();
};
