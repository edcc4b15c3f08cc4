import type { AsrBackend } from '../backends/index.ts';
import { clamp, optionalNumber, requiredText } from './arguments.ts';
import { callEndpoint, fileAt } from './endpoint.ts';
import {
  type Call,
  guarded,
  type Methods,
  noArguments,
  privacyDeniedText,
  service,
} from './method.ts';
import { Refusal } from './refusal.ts';

const recording = service(
  'microphone',
  guarded((backends) => backends.asr, {
    missing: 'microphone recording is not available on this platform',
    denied: privacyDeniedText('microphone', 'Microphone'),
  }),
);

const transcribing = service('microphone', ({ caller: { backends } }) => {
  if (backends.asr?.transcribe) return backends.asr.transcribe.bind(backends.asr);
  throw new Refusal(
    'endpoint-unavailable',
    'No ASR-capable endpoint is configured — connect an OpenAI-compatible provider (one that serves Whisper /audio/transcriptions) in the Fa settings, then try again.',
  );
});

export const asrMethods: Methods = {
  'asr.record': recording({
    read: (args) => clamp(Math.round(optionalNumber(args, 'seconds') ?? 10), 1, 120),
    run: record,
  }),
  // It needs no flag, so it reaches no recording but the caller's own.
  'asr.stop': service(
    undefined,
    ({ caller }) => caller.recording,
  )({
    read: noArguments,
    run(stop) {
      const stopped = stop?.signal.aborted === false;
      stop?.abort();
      return { stopped };
    },
  }),
  'asr.transcribe': transcribing({
    read: (args) => requiredText(args, 'path'),
    async run(transcribe, path, call) {
      const file = fileAt(path, call);
      return {
        text: await callEndpoint('Transcription', () => transcribe({ file }, call.context)),
      };
    },
  }),
};

/** The call that holds each microphone. Widgets may share one. */
const holders = new WeakMap<AsrBackend, AbortSignal>();

async function record(asr: AsrBackend, seconds: number, call: Call) {
  const { caller, context } = call;
  if (holders.get(asr)?.aborted === false)
    throw new Refusal('asr-busy', 'a recording is already in progress');
  holders.set(asr, context.signal);
  const stop = (caller.recording = new AbortController());
  const end = () => stop.abort();
  context.signal.addEventListener('abort', end);
  call.wait(seconds * 1000, stop.signal).then(end, end);
  try {
    const { file, durationMs, sampleRate } = await asr.record(
      { seconds, stop: stop.signal },
      context,
    );
    return {
      path: await caller.files.add(`recordings/recording-${context.now()}`, file),
      durationMs,
      sampleRate,
    };
  } finally {
    end();
    if (holders.get(asr) === context.signal) holders.delete(asr);
  }
}
