import { LiveStory } from '@fa-widget/storybook/live-story';
import { readToolbar } from '@fa-widget/storybook/toolbar';
import type { Scenario } from 'fa-widget-sdk/testing';
import preview from '../../../.storybook/preview.ts';
import { path, type UserAction } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { fillIn, host } from '../steps/actions.ts';
import { check, sees } from '../steps/checks.ts';
import { manifestWith } from '../steps/probe.ts';

const meta = preview.meta({
  title: "Paths/Bridge/The author's preview",
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

interface Previewed {
  live: LiveStory;
  verdict?: 'passed' | 'failed' | 'not played';
  recording?: Awaited<ReturnType<LiveStory['record']>>;
}

const previews = new WeakMap<Scene, Previewed>();

const setup = () => ({ screen: { kind: 'elsewhere' as const, text: 'The canvas of the preview' } });

const folderOf = (script: string, manifest?: object) => ({
  id: 'helper',
  name: 'helper',
  scenarios: {},
  files: {
    'widget.js': btoa(script),
    ...(manifest && { 'manifest.json': btoa(manifestWith({ icon: undefined, ...manifest })) }),
  },
});

/** Shows `shown`, which may use the latest action's `value`, under one control. */
const widgetWith = (control: object, shown: string) => `let count = 0, value = '';
const draw = () => jsr.render({ type: 'column', mainAxisSize: 'min',
  children: [${JSON.stringify(control)}, { type: 'text', data: ${shown} }] });
jsr.onEvent((_, payload) => { count++; value = payload.value; draw(); });
draw();`;

const ADD = { type: 'button', text: 'Add', onPressed: 'add' };
const PASSWORD = { type: 'textField', hint: 'Password', obscure: true, onChange: 'edit' };
const COUNTER = widgetWith(ADD, '`Count: ${count}`');
const ADDS_ONE: Scenario = { steps: [{ tap: 'Add' }], expect: { texts: ['Count: 1'] } };

const takeStep = (_: string, play: () => Promise<void>) => play();

const verdictOf = (playing: Promise<boolean>) =>
  playing.then<Previewed['verdict'], 'failed'>(
    (isPlayed) => (isPlayed ? 'passed' : 'not played'),
    () => 'failed',
  );

const open = (what: string, folder: ReturnType<typeof folderOf>, scenario = {}, globals = {}) =>
  host(`Preview ${what}`, async (scene) => {
    const sized = { viewport: { width: 280, height: 160 }, ...scenario };
    const live = new LiveStory(folder, sized, readToolbar(globals), () => {});
    scene.onDispose(() => live.stop());
    live.stage.element.style.minHeight = '0';
    scene.pane.append(live.stage.element);
    previews.set(scene, { live, verdict: await verdictOf(live.play(takeStep)) });
  });

const save = (what: string, script: string) =>
  host(`Save ${what}`, async (scene) => {
    const previewed = previews.get(scene)!;
    previewed.live.load(folderOf(script));
    const { signal } = new AbortController();
    previewed.verdict = await verdictOf(previewed.live.playUnseen(takeStep, signal));
  });

const record = host('Record', async (scene) => {
  const previewed = previews.get(scene)!;
  previewed.recording = await previewed.live.record();
});

const dragPad: UserAction = {
  kind: 'user',
  text: 'Drag “Pad” to the right',
  perform(player) {
    const pad = player.all('.drags')[0]!;
    pad.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
    return Promise.resolve();
  },
};

const countsAs = (verdict: Previewed['verdict']) =>
  check(`The scenario counts as ${verdict}`, (scene) => previews.get(scene)?.verdict, verdict);

const isRecorded = (...steps: object[]) =>
  check(
    `The recorded steps are ${JSON.stringify(steps)}`,
    (scene) => previews.get(scene)?.recording?.scenario.steps,
    steps,
  );

const warns = (quote: string) => ({
  ...check('The panel is told to warn', (scene) => previews.get(scene)?.recording?.warning, quote),
  quote,
});

export const PreviewNothingPlayed = meta.story({
  tags: ['path:preview-nothing-played'],
  parameters: path({
    shows: 'With Manual no step is played, and the scenario does not count as passed.',
    setup,
    steps: [
      open('a counter with Manual on', folderOf(COUNTER), ADDS_ONE, { manual: 'on' }),
      sees('Count: 0'),
      countsAs('not played'),
      save('an edit', COUNTER.replace('Count', 'Sum')),
      sees('Sum: 0'),
      countsAs('not played'),
    ],
  }),
});

export const PreviewSaveFails = meta.story({
  tags: ['path:preview-save-fails'],
  parameters: path({
    shows: 'After a save the scenario is played again out of sight, so an old pass does not stand.',
    setup,
    steps: [
      open('a counter', folderOf(COUNTER), ADDS_ONE),
      countsAs('passed'),
      save('an edit that renames the text', COUNTER.replace('Count', 'Sum')),
      sees('Sum: 0'),
      countsAs('failed'),
      save('the script as it was', COUNTER),
      countsAs('passed'),
    ],
  }),
});

export const PreviewOtherPlatform = meta.story({
  tags: ['path:preview-other-platform'],
  parameters: path({
    shows: 'An app that is not for the web is previewed as on its first platform, with fakes.',
    setup,
    steps: [
      open(
        'an app for iOS that reads the calendar',
        folderOf(
          "jsr.fa.calendar().then(({ events }) => jsr.render({ type: 'text', data: `Events today: ${events.length}` }));",
          { platforms: ['ios'], calendar: true },
        ),
      ),
      sees('Events today: 3'),
    ],
  }),
});

export const RecordStepUnnamed = meta.story({
  tags: ['path:record-step-unnamed'],
  parameters: path({
    shows: 'A step that has no name is recorded as a raw event, with a warning.',
    setup,
    steps: [
      open(
        'a pad that can be dragged',
        folderOf(
          widgetWith(
            {
              type: 'gestureDetector',

              onPanEnd: 'drop',
              child: { type: 'text', data: 'Pad' },
            },
            '`Moves: ${count}`',
          ),
        ),
      ),
      sees('Pad'),
      dragPad,
      sees('Moves: 1'),
      record,
      warns(
        'Step 1 has no name to be found by. Such a step is saved as an "event", which plays even when its control is gone.',
      ),
    ],
  }),
});

export const RecordPassword = meta.story({
  tags: ['path:record-password'],
  parameters: path({
    shows: 'A password is recorded as a made-up value of the same shape.',
    setup,
    steps: [
      open(
        'a sign-in that needs 8 characters',
        folderOf(widgetWith(PASSWORD, "value.length < 8 ? 'Too short' : 'Welcome'")),
      ),
      fillIn('Password', 'Tr0ub4dor&3'),
      sees('Welcome'),
      record,
      isRecorded({ type: 'Qz9vw5xjf!7', into: 'Password' }),
    ],
  }),
});

export const RecordEndsOtherwise = meta.story({
  tags: ['path:record-ends-otherwise'],
  parameters: path({
    shows: 'A recording that ends otherwise when it is played again is saved with a warning.',
    setup,
    steps: [
      open(
        'a sign-in that takes only one password',
        folderOf(widgetWith(PASSWORD, "value === 'sesame' ? 'Open' : 'Shut'")),
      ),
      fillIn('Password', 'sesame'),
      sees('Open'),
      record,
      warns(
        'Played again, it ends with other texts or messages than you saw, and expects those. The widget may depend on the value of a secret, which is not saved, or on exact timing.',
      ),
    ],
  }),
});
