export interface SynthOptions {
  name?: string;
  sampleRate?: number;
  channels?: number;
  /** In seconds, up to 120. */
  duration?: number;
  /** Up to 8. */
  effects?: object[];
}

/** Takes up to 4,096 sounds. */
export interface SynthTrack {
  osc(options?: object): SynthTrack;
  note(name: string | number, options?: object): SynthTrack;
  /** Always rejects: this host takes no rendered audio. */
  render(): Promise<never>;
}

export interface JsrAudio {
  /** In hertz: `'A4'` gives 440. A number passes through. */
  noteToFrequency(note: string | number): number;
  /** Builds an offline track, which this host cannot render. */
  synth(options?: SynthOptions): SynthTrack;
}
