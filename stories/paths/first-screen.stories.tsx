import preview from '../../.storybook/preview.ts';
import { http, HttpResponse, type RequestHandler } from 'msw';
import { restlessModel } from '../chat/stand-in-model.ts';
import { path, type Steps } from './scene/path.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import { fillIn, press, pressKey } from './steps/actions.ts';
import { check, sees } from './steps/checks.ts';
import { promptOpens } from './steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/First screen',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const addressOf = (name: string) => `https://${name}.paths.example/v1`;

/** The visitor fills in the form for a model at a host of this name. */
const withOwnModel = (
  shows: string,
  name: string,
  steps: Steps,
  serve?: (address: string) => RequestHandler,
) =>
  path({
    shows,
    setup: () => ({ screen: { kind: 'first-screen' }, network: serve && [serve(addressOf(name))] }),
    steps: [
      sees('Book Annecy'),
      press('Use your own model'),
      fillIn('OpenAI-compatible address', addressOf(name)),
      fillIn('Model', 'small'),
      steps,
    ],
  });

const connectAndAsk = [
  press('It needs a key', 'checkbox'),
  press('Connect'),
  sees('small answers'),
  fillIn('Message', 'Hi'),
  pressKey('Enter'),
];

export const OwnModelNoKey = meta.story({
  tags: ['path:own-model-no-key'],
  parameters: withOwnModel(
    'A visitor who declines to give the key for their own model is not connected, and the script goes on.',
    'keyed',
    [
      press('Connect'),
      promptOpens,
      press('Not now'),
      sees('Not connected, because no key was given.'),
      sees('A script answers'),
    ],
  ),
});

export const OwnModelTurnCap = meta.story({
  tags: ['path:own-model-turn-cap'],
  parameters: withOwnModel(
    "A visitor's own model is paused after 12 rounds of tool calls.",
    'restless',
    [
      connectAndAsk,
      sees('The assistant paused after many steps.'),
      check('It was asked 12 times', ({ requests }) => requests.length, 12),
    ],
    restlessModel,
  ),
});

export const ModelErrorCut = meta.story({
  tags: ['path:model-error-cut'],
  parameters: withOwnModel(
    "An error from a model's server is shown, and cut at 500 characters.",
    'wordy',
    [connectAndAsk, sees(`${'500 '.padEnd(500, 'busy ')}…`)],
    (address) =>
      http.post(`${address}/chat/completions`, () =>
        HttpResponse.json({ error: { message: 'busy '.repeat(200) } }, { status: 500 }),
      ),
  ),
});
