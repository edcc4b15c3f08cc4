import { createSecretStore } from 'fa-widget-sdk';
import { fakeLlm, fakeMedia, fakeTheme } from 'fa-widget-sdk/testing';
import preview from '../../../.storybook/preview.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { host, press, reload } from '../steps/actions.ts';
import { check, noSheet, secretsAre, sees, sheetOpens } from '../steps/checks.ts';
import { appPath, attempt, probePath, rejects, resolves } from '../steps/probe.ts';
import { KEY, KEY_VALUE, promptOpens } from '../steps/tools.ts';
import type { Setup } from '../scene/path.ts';

const meta = preview.meta({
  title: 'Paths/Bridge/Services',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const withKey = (): Setup => ({
  permissions: ['keys'],
  session: { secrets: createSecretStore({ initial: { [KEY]: KEY_VALUE } }) },
});

const askModel = attempt('Ask', "jsr.fa.llm('Name a colour')");
const getKey = attempt('Read the key', `jsr.fa.keys.get('${KEY}')`);
const askForWeatherKey = attempt('Ask for a key', "jsr.fa.keys.request('WEATHER_KEY')");
const consentOpens = sheetOpens('Share a key with this widget?');
const paint = attempt('Paint', "jsr.fa.media.generateImage({ prompt: 'a fox' })");

export const LlmUnavailable = meta.story({
  tags: ['path:llm-unavailable'],
  parameters: probePath({
    shows: 'jsr.fa.llm is rejected when no model is connected, and when the model says nothing.',
    setup: () => ({ permissions: ['llm'], backends: { llm: undefined } }),
    steps: [
      askModel,
      rejects('llm-unavailable', 'no LLM is connected — connect a model in the Fa settings first'),
      host('Connect a model that gives no reply', (scene) =>
        scene.change({ backends: { llm: fakeLlm().refuse() } }),
      ),
      askModel,
      rejects('llm-unavailable', 'no completion returned'),
    ],
  }),
});

export const KeysUnknown = meta.story({
  tags: ['path:keys-unknown'],
  parameters: probePath({
    shows: 'Reading a key that the host does not have is rejected, with no prompt.',
    setup: withKey,
    steps: [
      attempt('Read the key', "jsr.fa.keys.get('NPM_TOKEN')"),
      rejects(
        'keys-unknown',
        'unknown host key "NPM_TOKEN" — call jsr.fa.keys.list() for the available names, or jsr.fa.keys.request() to ask the user for it',
      ),
      noSheet,
    ],
  }),
});

export const KeysUnavailable = meta.story({
  tags: ['path:keys-unavailable'],
  parameters: appPath({
    shows: 'A host with no keys and no prompt can neither list keys nor ask for one.',
    manifest: { keys: true },
    steps: [
      attempt('List keys', 'jsr.fa.keys.list()'),
      rejects('keys-unavailable', 'host keys are not available in this session'),
      askForWeatherKey,
      rejects(
        'keys-unavailable',
        'this host cannot prompt for secrets — ask the user to add the key in the Fa settings Keys section',
      ),
    ],
  }),
});

export const KeysDeclined = meta.story({
  tags: ['path:keys-declined'],
  parameters: probePath({
    shows: 'A widget asks for a key, the prompt names the widget, and the user declines.',
    setup: () => ({ permissions: ['keys'] }),
    steps: [
      askForWeatherKey,
      promptOpens,
      sees('Asked by the widget “Helper”'),
      sees('The app "Helper" asks for the WEATHER_KEY key.'),
      press('Not now'),
      rejects('keys-declined', 'the user declined to provide WEATHER_KEY'),
      secretsAre({}),
    ],
  }),
});

export const KeysConsentRefused = meta.story({
  tags: ['path:keys-consent-refused'],
  parameters: probePath({
    shows: 'A widget may read a saved key only with consent, which the user refuses.',
    onFa: 'The keys flag hands over any key without asking.',
    setup: withKey,
    steps: [
      getKey,
      consentOpens,
      sees(KEY),
      press("Don't allow"),
      rejects('keys-consent-refused', `the user declined to provide ${KEY}`),
    ],
  }),
});

export const KeysConsentGiven = meta.story({
  tags: ['path:keys-consent-given'],
  parameters: probePath({
    shows:
      'Consent is asked once for each widget and key. The value is masked even when the widget draws it.',
    onFa: 'It neither asks nor masks.',
    setup: withKey,
    steps: [
      getKey,
      consentOpens,
      press('Allow'),
      resolves({ name: KEY, value: '***' }),
      reload,
      sees('Nothing has been tried yet.'),
      getKey,
      resolves({ name: KEY, value: '***' }),
      noSheet,
    ],
  }),
});

export const SecretsTooLarge = meta.story({
  tags: ['path:secrets-too-large'],
  parameters: probePath({
    shows: "A widget's own secrets are held to 16 KiB.",
    limits: ['secretsBytes'],
    steps: [
      attempt('Keep a secret', "jsr.secrets.set('token', 'a'.repeat(16385))"),
      rejects(
        'bridge-bad-argument',
        "a widget's secrets may take at most 16,384 bytes (limit: secretsBytes)",
      ),
    ],
  }),
});

export const ThemeUnavailable = meta.story({
  tags: ['path:theme-unavailable'],
  parameters: probePath({
    shows: 'A chat widget is never offered theme packs, even with the flag and a backend.',
    setup: () => ({ permissions: ['theme'] }),
    steps: [
      attempt('List themes', 'jsr.fa.theme.list()'),
      rejects(
        'theme-unavailable',
        'theme packs are not available in this session — open a session screen that supports them',
      ),
    ],
  }),
});

export const ThemeUnknownPack = meta.story({
  tags: ['path:theme-unknown-pack'],
  parameters: appPath({
    shows: 'Applying a theme pack that is not installed is rejected.',
    manifest: { theme: true },
    steps: [
      attempt('Apply Neon', "jsr.fa.theme.apply('neon')"),
      rejects(
        'theme-unknown-pack',
        'unknown theme pack "neon" — call jsr.fa.theme.list() for the installed ids',
      ),
    ],
  }),
});

export const ThemeDeclined = meta.story({
  tags: ['path:theme-declined'],
  parameters: appPath({
    shows:
      "When the user says no to a theme pack, in the embedder's own prompt, the call resolves and says so.",
    manifest: { theme: true },
    setup: () => ({ backends: { theme: fakeTheme().refuse() } }),
    steps: [
      attempt('Apply Ocean', "jsr.fa.theme.apply('ocean')"),
      resolves({ applied: false, reason: 'denied' }),
      attempt('Current theme', 'jsr.fa.theme.current()'),
      resolves({ pack: null }),
    ],
  }),
});

export const AsrBusy = meta.story({
  tags: ['path:asr-busy'],
  parameters: probePath({
    shows: 'A second recording from the microphone is rejected, and the first goes on.',
    setup: () => ({ permissions: ['microphone'], options: { clock: {} } }),
    steps: [
      attempt('Record', 'void jsr.fa.asr.record()'),
      check('The microphone is recording', ({ fakes }) => fakes.asr.state.recording, true),
      attempt('Record again', 'jsr.fa.asr.record()'),
      rejects('asr-busy', 'a recording is already in progress'),
      attempt('Stop recording', 'jsr.fa.asr.stop()'),
      resolves({ stopped: true }),
    ],
  }),
});

export const AsrStopIdle = meta.story({
  tags: ['path:asr-stop-idle'],
  parameters: probePath({
    shows: 'Stopping when nothing is being recorded is no error, and needs no flag.',
    steps: [attempt('Stop recording', 'jsr.fa.asr.stop()'), resolves({ stopped: false })],
  }),
});

export const EndpointUnavailable = meta.story({
  tags: ['path:endpoint-unavailable'],
  parameters: probePath({
    shows:
      'Media generation and transcription are rejected when their endpoint is not set up, or fails.',
    setup: () => ({
      permissions: ['media', 'microphone'],
      backends: { media: {}, asr: undefined },
    }),
    steps: [
      paint,
      rejects(
        'endpoint-unavailable',
        'No imageGeneration endpoint is configured. Either connect an OpenAI-compatible provider in the Fa settings, or add a "imageGeneration" slot to media_models.json ({providerKind, baseUrl, modelId, apiKeyName?}).',
      ),
      attempt('Transcribe', "jsr.fa.asr.transcribe({ path: 'memo.wav' })"),
      rejects(
        'endpoint-unavailable',
        'No ASR-capable endpoint is configured — connect an OpenAI-compatible provider (one that serves Whisper /audio/transcriptions) in the Fa settings, then try again.',
      ),
      host('Connect a provider that refuses', (scene) =>
        scene.change({ backends: { media: fakeMedia().refuse() } }),
      ),
      paint,
      rejects(
        'endpoint-unavailable',
        'Image generation failed (HTTP 403): the provider refused the request',
      ),
    ],
  }),
});
