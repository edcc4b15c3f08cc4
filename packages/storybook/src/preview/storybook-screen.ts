// What Storybook itself shows about a story, where that would mislead.
import type { PlayOptions } from '@fa-widget/testing';
import { STORY_RENDER_PHASE_CHANGED } from 'storybook/internal/core-events';
import type { StoryContext } from 'storybook/internal/types';
import { addons } from 'storybook/preview-api';

type StepWrapper = NonNullable<PlayOptions['step']>;

/**
 * Runs `play`, which says whether it played the scenario. Storybook shows PASS for any play function
 * that returns, so one that played nothing is reported as broken off.
 */
export async function playHonestly(
  { step, abortSignal }: StoryContext,
  play: (step: StepWrapper) => Promise<boolean>,
): Promise<void> {
  const channel = addons.getChannel();
  const [render] = (channel.last(STORY_RENDER_PHASE_CHANGED) ?? []) as object[];
  const played = play((label, run) => (abortSignal.aborted ? run() : step(label, run)));
  // Storybook reloads the page if a play function outlasts its render, and the storage goes with it.
  const aborted = new Promise((resolve) => abortSignal.addEventListener('abort', resolve));
  if ((await Promise.race([played, aborted])) || abortSignal.aborted) return;
  await step('The scenario was not played. Choose Autoplay, or reload the story.', () => {});
  channel.emit(STORY_RENDER_PHASE_CHANGED, { ...render, newPhase: 'aborted' });
}

/** Brings back the canvas, which Storybook has just covered with "Couldn't find story". */
export function hideMissingStory(): void {
  document.body.classList.replace('sb-show-errordisplay', 'sb-show-main');
}
