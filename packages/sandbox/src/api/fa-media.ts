export interface Recording {
  /** Usable as it is, as the source of an `audio` node. */
  path: string;
  durationMs: number;
  sampleRate: number;
}

/** The microphone and speech recognition. */
export interface FaAsr {
  /** Resolves after `seconds` (1 to 120, default 10), or at `stop`. */
  record(args?: { seconds?: number }): Promise<Recording>;
  /** Needs no permission. `stopped` is false if nothing was being recorded. */
  stop(): Promise<{ stopped: boolean }>;
  transcribe(args: { path: string }): Promise<{ text: string }>;
}

export interface GeneratedFile {
  /** Under `generated/`. In a node, write `file:` before it. */
  path: string;
  /** Its size. */
  bytes: number;
  /** The settings that were used, in words. */
  detail: string;
}

export interface FaMedia {
  /** `size` is like `1024x1024`. */
  generateImage(args: { prompt: string; size?: string }): Promise<GeneratedFile>;
  speak(args: { text: string; voice?: string }): Promise<GeneratedFile>;
  /** Default: 30 seconds. */
  generateMusic(args: { prompt: string; seconds?: number }): Promise<GeneratedFile>;
  generateVideo(args: { prompt: string; seconds?: number; size?: string }): Promise<GeneratedFile>;
  /** Describes a video from 1 to 12 of its frames. Default: 6. */
  readVideo(args: {
    path: string;
    frames?: number;
    question?: string;
  }): Promise<{ description: string }>;
}
