import type { AsrBackend, MediaBackend } from '@fa-widget/runtime';
import { type Fake, fake } from './fake.ts';
import { SAMPLE_RATE, sampleImage, sampleSound, sampleVideo } from './sample-files.ts';

export type FakeMedia = Fake<MediaBackend, { files: Blob[] }>;
export type FakeAsr = Fake<AsrBackend, { transcript: string; recording: boolean }>;

/** A provider whose files are small but real. Refusing, it answers HTTP 403. */
export function fakeMedia(): FakeMedia {
  const state: FakeMedia['state'] = { files: [] };
  return fake('media', state, (refusing): MediaBackend => {
    const checkAllowed = () => {
      if (refusing())
        throw Object.assign(new Error('the provider refused the request'), { status: 403 });
    };
    const make = (file: Blob) => {
      checkAllowed();
      state.files.push(file);
      return file;
    };
    return {
      generateImage: () => make(sampleImage()),
      speak: () => make(sampleSound(1000)),
      generateMusic: ({ seconds }) => make(sampleSound(seconds * 1000)),
      generateVideo: () => make(sampleVideo()),
      readVideo({ frames }) {
        checkAllowed();
        return `Across ${frames} frames, a plain teal background stays still.`;
      },
    };
  });
}

/** A microphone that records a tone until it is stopped, and hears `transcript` in any file. */
export function fakeAsr({
  transcript = 'Remind me to water the plants tomorrow morning.',
}: { transcript?: string } = {}): FakeAsr {
  const state = { transcript, recording: false };
  return fake('asr', state, (refusing): AsrBackend => ({
    requestAccess: () => !refusing(),
    async record({ seconds, stop }, context) {
      const start = context.now();
      state.recording = true;
      if (!stop.aborted) await new Promise((resolve) => stop.addEventListener('abort', resolve));
      state.recording = false;
      const durationMs = Math.min(seconds * 1000, context.now() - start);
      return { file: sampleSound(durationMs), durationMs, sampleRate: SAMPLE_RATE };
    },
    transcribe: () => state.transcript,
  }));
}
