import type { AsrBackend } from '../backends/index.ts';
import { backedBy, builtIn, guarded, privacyDeniedText } from './access.ts';
import { held, number, requiredText } from './arguments.ts';
import type { Call } from './caller.ts';
import { callEndpoint, fileAt } from './endpoint.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const recording = guarded(
  backedBy(
    'microphone',
    ({ backends }) => backends.asr,
    'microphone recording is not available on this platform',
  ),
  privacyDeniedText('microphone', 'Microphone'),
);

const transcribing = backedBy(
  'microphone',
  ({ backends: { asr } }) => asr?.transcribe?.bind(asr),
  'No ASR-capable endpoint is configured — connect an OpenAI-compatible provider (one that serves Whisper /audio/transcriptions) in the Fa settings, then try again.',
  'endpoint-unavailable',
);

export const asrService: Service = {
  title: 'Speech',
  guide: 'A recording is {path}.',
  methods: [
    declareMethod({
      name: 'fa.asr.record',
      doc: 'Resolves when the time is up, or at `stop`.',
      ...recording,
      args: { seconds: held(number.or(10), 1, 120) },
      resolves: 'Recording',
      run: (asr, { seconds }, call) => record(asr, seconds, call),
    }),
    // It needs no flag, so it reaches no recording but the caller's own.
    declareMethod({
      name: 'fa.asr.stop',
      doc: '`stopped` is false unless this widget was recording.',
      ...builtIn,
      servedBy: recording.servedBy,
      resolves: '{ stopped: boolean }',
      run({ recording: stop }) {
        const stopped = stop?.signal.aborted === false;
        stop?.abort();
        return { stopped };
      },
    }),
    declareMethod({
      name: 'fa.asr.transcribe',
      doc: 'The words of a recording.',
      ...transcribing,
      args: { path: requiredText },
      resolves: '{ text: string }',
      async run(transcribe, { path }, call) {
        const file = fileAt(path, call);
        return {
          text: await callEndpoint('Transcription', () => transcribe({ file }, call.context)),
        };
      },
    }),
  ],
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
