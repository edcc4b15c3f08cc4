export const IMAGE_SIZE = { width: 64, height: 48 };
export const SAMPLE_RATE = 8000;

/** A widget chooses the length, and a fake should not fill the memory for it. */
const LONGEST_SOUND_MS = 120_000;
const WAV_HEADER_BYTES = 44;

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAAAwAgMAAADcJZSMAAAACVBMVEW65v37vyQPdm4Enk9YAAAAcklEQVR42s2OMQ6AIBRD8Scu7F6C0zj478NRGElPqSAa+pmcsFtf8po6Nz2L7gxWPRhsqjPA8GN4+inBAkTuHtkYAHUBkNgAOyiJbJATKrhmJXVGcXx+J1Fn21AzALmHBH064xly1Ms/BhhAsiBbgL+AE98vzPAzBksGAAAAAElFTkSuQmCC';
const WEBM =
  'GkXfo49CgoR3ZWJtQoeBAkKFgQIYU4BnQMAVSalmjirXsYMPQkBEiYRE+gAAFlSua5uumdeBAXPFgQGDgQGGhVZfVlA44IawgUC6gTAfQ7Z1QIfngQCjwIEAAIBwAwCdASpAADAAPtForlIoJiQioqgBABoJZwDT2Ad7tTT/bmAA/ujXFUUUf/+6PyZ9115NVRUviAYAAACjwIEH0IBwAwCdASpAADAAPtForlIoJiQioqgBABoJZwDT2Ad7tTT/bmAA/ujXFUUUf/+6PyZ9115NVRUviAYAAAA=';

function fileOf(base64: string, type: string): Blob {
  return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
}

/** Two hills under a sun. */
export const sampleImage = (): Blob => fileOf(PNG, 'image/png');

/** Two seconds of teal. */
export const sampleVideo = (): Blob => fileOf(WEBM, 'video/webm');

/** A quiet 440 Hz tone, as 8-bit mono WAV. */
export function sampleSound(durationMs: number): Blob {
  const length = Math.round((Math.min(durationMs, LONGEST_SOUND_MS) / 1000) * SAMPLE_RATE);
  const samples = Uint8Array.from(
    { length },
    (_, index) => 128 + 12 * Math.sin((2 * Math.PI * 440 * index) / SAMPLE_RATE),
  );
  // Size, PCM in one channel, samples and bytes a second, and one byte of eight bits a sample.
  const format = Uint32Array.of(16, 0x1_0001, SAMPLE_RATE, SAMPLE_RATE, 0x8_0001);
  const riffSize = Uint32Array.of(WAV_HEADER_BYTES - 8 + length);
  return new Blob(['RIFF', riffSize, 'WAVEfmt ', format, 'data', Uint32Array.of(length), samples], {
    type: 'audio/wav',
  });
}
