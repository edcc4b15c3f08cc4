import type { JsrAudio, SynthTrack } from '../api/audio.ts';
import { ask, OwnError, OwnPromise } from './worker.ts';

const SEMITONES_FROM_A = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const LONGEST_SECONDS = 120;
const MOST_EVENTS = 4096;
const MOST_EFFECTS = 8;

function noteToFrequency(note: string | number): number {
  if (typeof note === 'number') return note;
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(-?\d)$/i.exec(note) ?? [];
  if (!letter) throw new OwnError(`"${note}" is not a note. Write it like "A4", "C#5" or "Bb3".`);
  const natural = SEMITONES_FROM_A[letter.toUpperCase() as keyof typeof SEMITONES_FROM_A];
  const shift = accidental ? (accidental === '#' ? 1 : -1) : 0;
  return 440 * 2 ** ((natural + shift) / 12 + Number(octave) - 4);
}

function atMost(most: number, value: number, what: string): void {
  if (!(value >= 0 && value <= most)) {
    throw new RangeError(`A synth track takes 0 to ${most} ${what} (got ${value}).`);
  }
}

export const audio: JsrAudio = {
  noteToFrequency,
  synth(options) {
    ask('diagnostic', 'audio-synth-unavailable');
    atMost(LONGEST_SECONDS, options?.duration ?? 0, 'seconds');
    atMost(MOST_EFFECTS, options?.effects?.length ?? 0, 'effects');
    let events = 0;
    const track: SynthTrack = {
      osc() {
        atMost(MOST_EVENTS, ++events, 'events');
        return track;
      },
      note: (name) => track.osc({ frequency: noteToFrequency(name) }),
      render: () => OwnPromise.reject(new OwnError('audio.synth is not supported by this host')),
    };
    return track;
  },
};
