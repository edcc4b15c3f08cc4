import { http, HttpResponse } from 'msw';
import { useState } from 'react';
import { within } from 'shadow-dom-testing-library';
import { expect, waitFor } from 'storybook/test';
import preview from '../../../.storybook/preview.ts';
import { giveTask, host } from '../steps/actions.ts';
import { secretsAre } from '../steps/checks.ts';
import { isPresented, KEY, KEY_VALUE, POLL_QUESTION, present, requestKey } from '../steps/tools.ts';
import { LIMIT_NAMES } from './limits.ts';
import { path } from './path.ts';
import { parameters, playPath, renderPath } from './story.tsx';

// Tests of the scene itself, which the sidebar does not list.
const meta = preview.meta({ title: 'Paths/Scene', tags: ['!dev'], parameters });

const patiently = { timeout: 20_000 };
const urlOf = (name: string) => `https://${name}.paths.example/`;

const pollServedBy = (name: string) =>
  path({
    shows: `The ${name} scene.`,
    setup: () => ({ network: [http.get(urlOf(name), () => HttpResponse.text(name))] }),
    steps: [giveTask('Start a poll', present()), isPresented()],
  });

export const ManualListsTheStepsAndPlaysNothing = meta.story({
  globals: { manual: 'on' },
  parameters: pollServedBy('manual'),
  render: renderPath,
  play: async (context) => {
    const page = within(context.canvasElement);
    const model = () => page.getByRole('list', { name: 'What the model gets' });
    await playPath(context);
    await page.findByRole('checkbox', { name: /^The model gets the result Dynamic message/ });
    await expect(model()).toHaveTextContent('Nothing.');

    await context.userEvent.click(page.getByRole('button', { name: /^Give the agent the task/ }));
    await page.findByShadowText(POLL_QUESTION, {}, patiently);
    await context.userEvent.click(page.getByRole('button', { name: 'Start again' }));
    await waitFor(() => expect(model()).toHaveTextContent('Nothing.'));
    await expect(page.queryByShadowText(POLL_QUESTION)).toBeNull();
  },
});

export const AKeyTakesTheStepBehindASheet = meta.story({
  globals: { manual: 'on' },
  parameters: path({
    shows: 'A step that is due while the prompt is open.',
    steps: [
      giveTask('Ask for a key', requestKey()),
      { ...host('Abort', ({ conversation }) => conversation.abort()), behindSheet: true },
    ],
  }),
  render: renderPath,
  play: async ({ canvasElement, userEvent }) => {
    const page = within(canvasElement);
    await userEvent.click(await page.findByRole('button', { name: /^Give the agent the task/ }));
    await userEvent.type(await page.findByShadowLabelText('Key value', {}, patiently), '{F2}');
    await page.findByText(/run was aborted/, {}, patiently);
    await expect(page.queryByShadowLabelText('Key value')).toBeNull();
  },
});

export const TheStepsStayUsableBesideASheet = meta.story({
  globals: { manual: 'on' },
  parameters: path({
    shows: 'A tester ticks a box while the prompt is open.',
    steps: [giveTask('Ask for a key', requestKey()), secretsAre({ [KEY]: KEY_VALUE })],
  }),
  render: renderPath,
  play: async ({ canvasElement, userEvent }) => {
    const page = within(canvasElement);
    await userEvent.click(await page.findByRole('button', { name: /^Give the agent the task/ }));
    const field = await page.findByShadowLabelText('Key value', {}, patiently);
    const box = page.getByRole('checkbox');
    // Simulated clicks go through a modal's backdrop, but the focus does not.
    box.focus();
    await expect(box).toHaveFocus();

    await userEvent.type(field, KEY_VALUE);
    await userEvent.click(await page.findByShadowRole('button', { name: 'Save' }));
    const backstage = page.getByRole('list', { name: 'Behind the scenes' });
    await waitFor(() => expect(backstage).toHaveTextContent(`Secret names ${KEY}`), patiently);
    await userEvent.click(page.getByRole('button', { name: 'Look' }));
    await page.findByText(new RegExp(`Got: +${KEY}`));
  },
});

export const AListedLimitMustBeHit = meta.story({
  parameters: path({
    shows: 'A story that claims every limit, and stays within them.',
    limits: LIMIT_NAMES,
    steps: [giveTask('Start a poll', present()), isPresented()],
  }),
  render: renderPath,
  play: async (context) => {
    const outcome = await playPath(context).catch(String);
    await expect(outcome).toContain(`lists ${LIMIT_NAMES.join(', ')} in its limits, but nothing`);
  },
});

const [FIRST, SECOND] = [pollServedBy('first'), pollServedBy('second')];

function DocsPage() {
  const [hasFirst, setHasFirst] = useState(true);
  const context = { globals: {}, tags: [], viewMode: 'docs' as const };
  return (
    <>
      <button onClick={() => setHasFirst(false)}>End the first</button>
      {hasFirst && renderPath({}, { ...context, parameters: FIRST })}
      {renderPath({}, { ...context, parameters: SECOND })}
    </>
  );
}

export const ScenesOnOnePageShareNothing = meta.story({
  render: () => <DocsPage />,
  play: async ({ canvasElement, msw, userEvent }) => {
    const page = within(canvasElement);
    const answerOf = (name: string) =>
      fetch(urlOf(name)).then(
        (response) => response.text(),
        () => 'no answer',
      );
    const [start] = await page.findAllByRole('button', { name: /^Give the agent the task/ });
    await userEvent.click(start!);
    await expect(await page.findAllByShadowText(POLL_QUESTION, {}, patiently)).toHaveLength(1);
    await expect(page.getAllByText('Nothing.')).toHaveLength(1);
    await expect(await answerOf('first')).toBe('first');

    await userEvent.click(page.getByRole('button', { name: 'End the first' }));
    // As the MSW addon does whenever a story ends.
    msw.resetHandlers();
    await expect(await answerOf('first')).toBe('no answer');
    await expect(await answerOf('second')).toBe('second');
  },
});
