import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

/** A generated file. The widget gets a path to it, which its nodes can show. */
export type MediaFile = Blob;

/** A method left out counts as an endpoint that is not configured. */
export interface MediaBackend {
  generateImage?(
    request: { prompt: string; size?: string },
    context: CallContext,
  ): Awaitable<MediaFile>;
  /** The voice used when the widget names none. Default: `alloy`. */
  defaultVoice?: string;
  speak?(request: { text: string; voice: string }, context: CallContext): Awaitable<MediaFile>;
  generateMusic?(
    request: { prompt: string; seconds: number },
    context: CallContext,
  ): Awaitable<MediaFile>;
  generateVideo?(
    request: { prompt: string; seconds?: number; size?: string },
    context: CallContext,
  ): Awaitable<MediaFile>;
  /** Returns a description of the video. */
  readVideo?(
    request: { file: MediaFile; frames: number; question?: string },
    context: CallContext,
  ): Awaitable<string>;
}

export interface Recording {
  file: MediaFile;
  durationMs: number;
  sampleRate: number;
}

export interface AsrBackend extends GuardedBackend {
  /** Records until `stop` aborts, which it does after `seconds` or when the widget asks. */
  record(
    request: { seconds: number; stop: AbortSignal },
    context: CallContext,
  ): Awaitable<Recording>;
  /** Returns the spoken text. Left out, transcription counts as not configured. */
  transcribe?(request: { file: MediaFile }, context: CallContext): Awaitable<string>;
}
