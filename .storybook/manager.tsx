/** @jsxRuntime classic */
// The manager gives addons its own React, which has no automatic JSX runtime.
import React, { type PropsWithChildren } from 'react';
import { EmptyTabContent } from 'storybook/internal/components';
import type { Addon_BaseType, Addon_Collection } from 'storybook/internal/types';
import { addons, types, useGlobals, useStorybookApi } from 'storybook/manager-api';
import { readToolbar } from '../packages/storybook/src/toolbar.ts';
import { pathIdOf } from '../stories/paths/scene/path.ts';

const INTERACTIONS = 'storybook/interactions/panel';
const FIRST_SCREEN = 'welcome-chat--try-it';

// A first visitor has no use for test results, and the chat needs the room.
addons.setConfig({
  layoutCustomisations: { showPanel: ({ storyId }, usual) => usual && storyId !== FIRST_SCREEN },
});

function UnlessByHand({ active, children }: PropsWithChildren<{ active?: boolean }>) {
  const [globals] = useGlobals();
  const story = useStorybookApi().getCurrentStoryData();
  const byHand = readToolbar(globals).manual && pathIdOf(story?.tags);
  return (
    <>
      {/* It stays mounted, or it would miss the start of the next play. */}
      <div style={{ display: byHand ? 'none' : 'contents' }}>{children}</div>
      {byHand && active && (
        <EmptyTabContent
          title="Nothing is played in Manual"
          description="Go through the steps, and give your own verdict below them."
        />
      )}
    </>
  );
}

// Storybook shows PASS for a play function that has taken no step.
addons.register('paths/manual', () => {
  const panels = addons.getElements(types.PANEL) as Addon_Collection<Addon_BaseType>;
  const panel = panels[INTERACTIONS];
  if (!panel) return;
  const Interactions = panel.render;
  panel.render = (props) => (
    <UnlessByHand active={props.active}>
      <Interactions {...props} />
    </UnlessByHand>
  );
});
