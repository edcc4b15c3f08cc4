import { SECRET_NAME_PATTERN } from '@fa-widget/core';
import { receiveSecret, secretEndpoint } from 'fa-widget-sdk/adapters';
import { http } from 'msw';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { takeDeadline } from '../scene/stubs.ts';
import { host } from '../steps/actions.ts';
import { check, sees, secretsAre } from '../steps/checks.ts';
import { KEY, KEY_VALUE } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Secrets/The endpoint',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const ENDPOINT = 'https://secret-endpoint.paths.example/secrets';
const screen = { kind: 'elsewhere', text: 'Nothing has been sent yet.' } as const;

/** Hands the server's half a request, and shows its answer. The scene's secrets are the server's. */
const send = (what: string, body: () => unknown, init?: RequestInit) =>
  host(`Send ${what}`, async (scene) => {
    const request = new Request(ENDPOINT, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body()),
      ...init,
    });
    const response = await receiveSecret(request, scene.session.secrets);
    const { error } = (await response.json()) as { error?: string };
    scene.show({ kind: 'elsewhere', text: `HTTP ${response.status}: ${error}` });
  });

const secret = () => ({ name: KEY, value: KEY_VALUE });

export const EndpointTooLarge = meta.story({
  tags: ['path:secret-endpoint-too-large'],
  parameters: path({
    shows: 'The secret endpoint refuses a secret of over 64 KiB, and a message of over 4 MiB.',
    setup: () => ({ screen }),
    steps: [
      send('a secret of 64 KiB', () => ({ name: KEY, value: 'x'.repeat(2 ** 16) })),
      sees('HTTP 413: The body must be at most 65536 bytes.'),
      send('a message of 4 MiB to be masked', () => ({ redact: 'x'.repeat(2 ** 22) })),
      sees('HTTP 413: The body must be at most 4194304 bytes.'),
      secretsAre({}),
    ],
  }),
});

export const EndpointMalformed = meta.story({
  tags: ['path:secret-endpoint-malformed'],
  parameters: path({
    shows: 'The secret endpoint refuses a malformed request, says why, and never quotes the value.',
    setup: () => ({ screen }),
    steps: [
      send('a secret by PUT', secret, { method: 'PUT' }),
      sees('HTTP 405: Use POST or DELETE.'),
      send('a secret as plain text', secret, { headers: { 'content-type': 'text/plain' } }),
      sees('HTTP 415: Send the body as application/json.'),
      send('a value alone', () => KEY_VALUE),
      sees(`HTTP 400: Send a JSON object whose name matches ${SECRET_NAME_PATTERN.source}.`),
      send('a name with no value', () => ({ name: KEY })),
      sees('HTTP 400: value must be a non-empty string.'),
      secretsAre({}),
    ],
  }),
});

export const EndpointSilent = meta.story({
  tags: ['path:secret-endpoint-silent'],
  parameters: path({
    shows: 'A page waits 15 s for the secret endpoint to mask a message, and then gives up.',
    setup(scene) {
      takeDeadline(scene, 15_000);
      return { screen, network: [http.post(ENDPOINT, () => new Promise<never>(() => {}))] };
    },
    steps: [
      host('Have a message masked', (scene) => {
        const show = (text: string) => scene.show({ kind: 'elsewhere', text });
        show('Waiting for the server.');
        secretEndpoint(ENDPOINT)
          .redact?.('Hello')
          .then(show, ({ message }: Error) => show(`It failed: ${message}`));
      }),
      check('The server has been asked', ({ requests }) => requests, [`POST ${ENDPOINT}`]),
      host('Let 15 s pass', (scene) => scene.release()),
      sees('It failed: the server did not answer.'),
    ],
  }),
});
