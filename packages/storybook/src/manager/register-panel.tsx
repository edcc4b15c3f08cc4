/** @jsxRuntime classic */
// The manager gives addons its own React, which has no automatic JSX runtime.
import React from 'react';
import { AddonPanel } from 'storybook/internal/components';
import { addons, types } from 'storybook/manager-api';
import { ADDON_ID, PANEL_ID } from '../protocol.ts';
import { followMoves } from './follow-moves.ts';
import { Panel } from './panel.tsx';

export function registerPanel(): void {
  addons.register(ADDON_ID, (api) => {
    followMoves(api);
    addons.add(PANEL_ID, {
      type: types.PANEL,
      title: 'Widget',
      match: ({ viewMode }) => viewMode === 'story',
      render: ({ active = false }) => (
        <AddonPanel active={active} hasScrollbar={false}>
          <Panel />
        </AddonPanel>
      ),
    });
  });
}
