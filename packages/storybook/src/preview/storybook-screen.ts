// What Storybook itself shows about a story, where that would mislead.
import type { PlayOptions } from '@fa-widget/testing';
import { STORY_RENDER_PHASE_CHANGED } from 'storybook/internal/core-events';
import type { StoryContext } from 'storybook/internal/types';
import { addons } from 'storybook/preview-api';

type StepWrapper = NonNullable<PlayOptions['step']>;

/** Storybook shows PASS for any render that ends well. This one is to count as broken off. */
export function reportNotPlayed({ afresh = false } = {}): void {
  const channel = addons.getChannel();
  const [render] = (channel.last(STORY_RENDER_PHASE_CHANGED) ?? []) as object[];
  // A verdict that has been given stands until the next render begins.
  for (const newPhase of afresh ? ['rendering', 'aborted'] : ['aborted'])
    channel.emit(STORY_RENDER_PHASE_CHANGED, { ...render, newPhase });
}

/** Runs `play`, and resolves with whether that played the scenario to its end. */
export async function playHonestly(
  { step, abortSignal }: StoryContext,
  play: (step: StepWrapper) => Promise<boolean>,
): Promise<boolean> {
  const played = play((label, run) => (abortSignal.aborted ? run() : step(label, run)));
  // Storybook reloads the page if a play function outlasts its render, and the storage goes with it.
  const aborted = new Promise((resolve) => abortSignal.addEventListener('abort', resolve));
  const isPlayed = await Promise.race([played, aborted]);
  if (abortSignal.aborted) return false;
  if (isPlayed) return true;
  await step('The scenario was not played. Choose Autoplay, or reload the story.', () => {});
  reportNotPlayed();
  return false;
}

/** Brings back the canvas, which Storybook has just covered with "Couldn't find story". */
export function hideMissingStory(): void {
  document.body.classList.replace('sb-show-errordisplay', 'sb-show-main');
}
