import type { StoryContext } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { waitFor } from 'storybook/test';
import { readToolbar } from '../../../.storybook/toolbar.ts';
import { modelGetsNothing } from '../steps/checks.ts';
import { pathIdOf, pathOf, type Step } from './path.ts';
import { Player } from './player.ts';
import { scenes, SceneView } from './scene-view.tsx';

type Context = Pick<StoryContext, 'globals' | 'parameters' | 'tags' | 'viewMode'>;
type PlayContext = Context &
  Pick<StoryContext, 'abortSignal' | 'canvasElement' | 'userEvent'> & {
    step: (label: string, play: () => Promise<void>) => unknown;
  };

const GroupPage = lazy(() => import('../docs/group-page.tsx'));

export const parameters = {
  layout: 'fullscreen',
  actions: { disable: true },
  controls: { disable: true },
  options: { selectedPanel: 'storybook/interactions/panel' },
  docs: {
    canvas: { sourceState: 'none' },
    page: () => (
      <Suspense>
        <GroupPage />
      </Suspense>
    ),
  },
} as const;

export function renderPath(_: unknown, { globals, parameters, tags, viewMode }: Context) {
  const toolbar = readToolbar(globals);
  // Nothing plays on a docs page, so the reader gets the steps.
  const manual = toolbar.manual || viewMode === 'docs';
  return <SceneView id={pathIdOf(tags)!} path={pathOf(parameters)} {...{ ...toolbar, manual }} />;
}

const labelOf = (step: Step) =>
  step.kind === 'check' && step.quote ? `${step.text}: ${step.quote.slice(0, 120)}` : step.text;

async function take(step: Step, player: Player): Promise<void> {
  if (step.kind === 'check') return step.verify(player);
  player.reportsBefore = player.scene.reports.length;
  await (step.kind === 'user' ? step.perform(player) : step.perform(player.scene));
}

/** Takes each step, and then makes sure that the model got nothing that no step expects. */
export async function playPath(context: PlayContext): Promise<void> {
  const { abortSignal, canvasElement, globals, parameters, userEvent } = context;
  if (readToolbar(globals).manual) return;
  const scene = await waitFor(() => {
    const found = [...scenes].find(({ pane }) => canvasElement.contains(pane));
    if (!found) throw new Error('The scene has not been drawn.');
    return found;
  });
  const player = new Player(scene, userEvent, abortSignal);
  try {
    for (const step of [...pathOf(parameters).steps, modelGetsNothing]) {
      abortSignal.throwIfAborted();
      await context.step(labelOf(step), () => take(step, player));
    }
  } catch (error) {
    // The reader has gone to another story, or to Manual.
    if (!abortSignal.aborted) throw error;
  }
}
