import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { VIEWS } from '../../packages/storybook/src/manager/views.tsx';
import { findingsOf } from '../../packages/storybook/src/preview/findings.ts';
import { LiveStory } from '../../packages/storybook/src/preview/live-story.ts';
import { readToolbar } from '../../packages/storybook/src/toolbar.ts';
import { BY_GET, BY_REQUEST, CANARY, echoingWidget, leaksIn } from './canary/canary.ts';
import { eventually } from './chat.ts';

const button = (name) => page.getByRole('button', { name, exact: true });
const FROM_STORAGE = `jsr.storage.get('value')`;

/** Opens the echoing widget as a story, taps it by hand, and draws each view of the panel. */
async function playStory(obtain, scenario, afterTap) {
  const bytes = new TextEncoder().encode(echoingWidget(obtain));
  const files = { 'widget.js': btoa(String.fromCharCode(...bytes)) };
  const data = { id: 'parrot', name: 'parrot', files, scenarios: {} };
  const live = new LiveStory(data, { allow: ['keys'], ...scenario }, readToolbar({}), () => {});
  document.body.append(live.stage.element);
  onTestFinished(() => live.stop());
  await live.restart();
  await button('Echo').click();
  await afterTap?.();
  await eventually(() => live.widget.log().errors.length).toBeGreaterThanOrEqual(4);
  await button('Again').click();

  const report = findingsOf(live.widget, live.log, live.secrets.mask);
  const views = VIEWS.map(({ name, View }) => {
    const view = document.createElement('div');
    createRoot(view).render(createElement(View, { report }));
    return { name, view };
  });
  await eventually(() => views.every(({ view }) => view.textContent)).toBe(true);
  return { live, report, views };
}

async function placesOf({ live, report, views }) {
  return {
    ...Object.fromEntries(views.map(({ name, view }) => [name, view.innerHTML])),
    'what the panel is sent': JSON.stringify(report),
    recording: JSON.stringify(await live.record()),
  };
}

async function typeIntoPrompt() {
  await page.getByLabelText('Key value').fill(CANARY);
  await button('Save').click();
}

test.each([
  ['the prompt', BY_REQUEST, {}, typeIntoPrompt],
  ['the scripted prompt', BY_REQUEST, { secretPrompt: { value: CANARY } }, undefined],
  ["the scenario's keys", BY_GET, { keys: { API_KEY: CANARY } }, undefined],
])(
  'a secret from %s is in neither the panel nor a recording',
  async (_name, ...story) => {
    expect(leaksIn(await placesOf(await playStory(...story)))).toEqual({});
  },
  60_000,
);

test('the same value, when it is no secret, is in both', async () => {
  const places = await placesOf(await playStory(FROM_STORAGE, { initialState: { value: CANARY } }));
  expect(Object.keys(leaksIn(places))).toEqual(Object.keys(places));
}, 60_000);

test('markup stays text in every view of the panel', async () => {
  const value = '"><x-injected></x-injected>';
  const { views } = await playStory(FROM_STORAGE, { initialState: { value } });
  for (const { name, view } of views) {
    expect(view.textContent, name).toContain('<x-injected>');
    expect(view.querySelector('x-injected'), name).toBeNull();
  }
});
