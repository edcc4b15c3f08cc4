import type { StoryContext } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { waitFor } from 'storybook/test';
import { readToolbar } from '../../../.storybook/toolbar.ts';
import { modelGetsNothing } from '../steps/checks.ts';
import { pathIdOf, nameOf, pathOf, tasksOf, type Step } from './path.ts';
import { isHit } from './limits-hit.ts';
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

/** Names the step as the list in Manual numbers it. */
const failAt = (place: string, step: Step) => (cause: unknown) => {
  const check = step.kind === 'check' ? [`Check:    ${step.text}`] : [];
  const detail = cause instanceof Error ? cause.message : String(cause);
  throw new Error([place, ...check, detail].join('\n'), { cause });
};

const describeNotHit = (limits: string[]) =>
  `The story lists ${limits.join(', ')} in its limits, but nothing showed that being hit. Run into it, and name it in its message as “limit: name” or add its sign to limits-hit.ts.`;

/** Takes each step, and makes sure that the model got nothing else and that each limit was hit. */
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
    const { steps, limits = [] } = pathOf(parameters);
    const tasks = tasksOf([...steps, modelGetsNothing]);
    let notHit = limits;
    for (const [index, task] of tasks.entries()) {
      for (const step of [task.action ?? [], task.checks].flat()) {
        abortSignal.throwIfAborted();
        const place = `Step ${index + 1}: ${nameOf(task)}`;
        await context.step(labelOf(step), () => take(step, player).catch(failAt(place, step)));
        // After each step, since some signs pass.
        notHit = notHit.filter((limit) => !isHit(limit, scene));
      }
    }
    if (notHit.length > 0) throw new Error(describeNotHit(notHit));
  } catch (error) {
    // The reader has gone to another story, or to Manual.
    if (!abortSignal.aborted) throw error;
  }
}
