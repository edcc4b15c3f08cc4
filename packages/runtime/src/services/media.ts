import type { Awaitable } from '../backends/index.ts';
import { backedBy } from './access.ts';
import { filledText, held, integer, requiredText } from './arguments.ts';
import type { Call } from './caller.ts';
import { callEndpoint, fileAt } from './endpoint.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const access = (activity: string) =>
  backedBy(
    'media',
    ({ backends }) => backends.media,
    `${activity} is not available in this session — connect a model in the Fa settings first`,
  );
const generating = { ...access('media generation'), resolves: 'GeneratedFile' };

const size = filledText.doc('Such as `1024x1024`.');
const MUSIC_SECONDS = 30;

const SLOTS = {
  image: { slot: 'imageGeneration', action: 'Image generation' },
  speech: { slot: 'audioTts', action: 'Speech generation' },
  music: { slot: 'musicGeneration', action: 'Music generation' },
  video: { slot: 'videoGeneration', action: 'Video generation' },
};

export const mediaService: Service = {
  title: 'Media',
  guide: "A file is {path}: show it as 'file:' + path.",
  methods: [
    declareMethod({
      name: 'fa.media.generateImage',
      doc: 'Makes a picture.',
      ...generating,
      args: { prompt: requiredText, size },
      run: (media, request, call) =>
        generate('image', request.size ?? 'default size', call, () =>
          media.generateImage?.(request, call.context),
        ),
    }),
    declareMethod({
      name: 'fa.media.speak',
      doc: 'Makes a sound file of the text.',
      ...generating,
      args: { text: requiredText, voice: filledText },
      run: (media, { text, voice = media.defaultVoice ?? 'alloy' }, call) =>
        generate('speech', `voice "${voice}"`, call, () =>
          media.speak?.({ text, voice }, call.context),
        ),
    }),
    declareMethod({
      name: 'fa.media.generateMusic',
      doc: 'Makes a piece of music.',
      ...generating,
      args: {
        prompt: requiredText,
        seconds: integer
          .or(MUSIC_SECONDS)
          .map((seconds) => (seconds < 1 ? MUSIC_SECONDS : seconds)),
      },
      run: (media, request, call) =>
        generate('music', `${request.seconds} s requested`, call, () =>
          media.generateMusic?.(request, call.context),
        ),
    }),
    declareMethod({
      name: 'fa.media.generateVideo',
      doc: 'Makes a video.',
      ...generating,
      args: { prompt: requiredText, seconds: integer, size },
      run(media, request, call) {
        const asked = [request.seconds && `${request.seconds}s`, request.size].filter(Boolean);
        const detail = asked.join(', ') || 'provider defaults';
        return generate('video', detail, call, () => media.generateVideo?.(request, call.context));
      },
    }),
    declareMethod({
      name: 'fa.media.readVideo',
      doc: 'Describes a video from some of its frames.',
      ...access('video reading'),
      args: { path: requiredText, frames: held(integer.or(6), 1, 12), question: filledText },
      resolves: '{ description: string }',
      async run(media, { path, ...request }, call) {
        const readVideo = media.readVideo?.bind(media);
        if (!readVideo) {
          throw new Refusal(
            'endpoint-unavailable',
            'Video reading is not supported on this platform (it needs the macOS or iOS app).',
          );
        }
        const file = fileAt(path, call);
        return {
          description: await callEndpoint('Video reading', () =>
            readVideo({ file, ...request }, call.context),
          ),
        };
      },
    }),
  ],
};

async function generate(
  kind: keyof typeof SLOTS,
  detail: string,
  { caller, context }: Call,
  request: () => Awaitable<Blob> | undefined,
) {
  const { slot, action } = SLOTS[kind];
  const file = await callEndpoint(action, request);
  if (!file) {
    throw new Refusal(
      'endpoint-unavailable',
      `No ${slot} endpoint is configured. Either connect an OpenAI-compatible provider in the Fa settings, or add a "${slot}" slot to media_models.json ({providerKind, baseUrl, modelId, apiKeyName?}).`,
    );
  }
  return {
    path: await caller.files.add(`generated/${kind}-${context.now()}`, file),
    bytes: file.size,
    detail,
  };
}
