import type { Awaitable } from '../backends/index.ts';
import { clamp, filledText, given, optionalInteger, requiredText } from './arguments.ts';
import { callEndpoint, fileAt } from './endpoint.ts';
import { type Call, type Methods, present, service } from './method.ts';
import { Refusal } from './refusal.ts';

const mediaService = (activity: string) =>
  service('media', ({ caller }) =>
    present(
      caller.backends.media,
      `${activity} is not available in this session — connect a model in the Fa settings first`,
    ),
  );
const generating = mediaService('media generation');
const reading = mediaService('video reading');

const SLOTS = {
  image: { slot: 'imageGeneration', action: 'Image generation' },
  speech: { slot: 'audioTts', action: 'Speech generation' },
  music: { slot: 'musicGeneration', action: 'Music generation' },
  video: { slot: 'videoGeneration', action: 'Video generation' },
};

export const mediaMethods: Methods = {
  'media.generateImage': generating({
    read: (args) => given({ prompt: requiredText(args, 'prompt'), size: filledText(args, 'size') }),
    run: (media, request, call) =>
      generate('image', request.size ?? 'default size', call, () =>
        media.generateImage?.(request, call.context),
      ),
  }),
  'media.speak': generating({
    read: (args) => ({ text: requiredText(args, 'text'), voice: filledText(args, 'voice') }),
    run(media, { text, voice = media.defaultVoice ?? 'alloy' }, call) {
      return generate('speech', `voice "${voice}"`, call, () =>
        media.speak?.({ text, voice }, call.context),
      );
    },
  }),
  'media.generateMusic': generating({
    read(args) {
      const prompt = requiredText(args, 'prompt');
      const seconds = optionalInteger(args, 'seconds') ?? 0;
      return { prompt, seconds: seconds < 1 ? 30 : seconds };
    },
    run: (media, request, call) =>
      generate('music', `${request.seconds} s requested`, call, () =>
        media.generateMusic?.(request, call.context),
      ),
  }),
  'media.generateVideo': generating({
    read: (args) =>
      given({
        prompt: requiredText(args, 'prompt'),
        seconds: optionalInteger(args, 'seconds'),
        size: filledText(args, 'size'),
      }),
    run(media, request, call) {
      const asked = [request.seconds && `${request.seconds}s`, request.size].filter(Boolean);
      const detail = asked.join(', ') || 'provider defaults';
      return generate('video', detail, call, () => media.generateVideo?.(request, call.context));
    },
  }),
  'media.readVideo': reading({
    read: (args) =>
      given({
        path: requiredText(args, 'path'),
        frames: clamp(optionalInteger(args, 'frames') ?? 6, 1, 12),
        question: filledText(args, 'question'),
      }),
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
