import type {
  CaptureBackend,
  CopyBackend,
  DownloadBackend,
  ExecBackend,
  ExecResult,
  HostCallBackend,
  HostCallBinaryBackend,
  NotifyBackend,
  OpenUrlBackend,
  ThemeBackend,
  ThemePack,
} from '@fa-widget/runtime';
import { type Fake, fake, idMaker } from './fake.ts';
import { IMAGE_SIZE, sampleImage } from './sample-files.ts';

export type FakeNotify = Fake<
  NotifyBackend,
  { scheduled: { id: string; title: string; body?: string; dueMs: number }[] }
>;
export type FakeTheme = Fake<ThemeBackend, { packs: ThemePack[]; current: ThemePack | null }>;
export type FakeExec = Fake<ExecBackend, { results: Record<string, Partial<ExecResult>> }>;
export type FakeOpenUrl = Fake<OpenUrlBackend, { opened: string[] }>;
export type FakeCopy = Fake<CopyBackend, { copied: string[] }>;
export type FakeDownload = Fake<DownloadBackend, { files: Parameters<DownloadBackend>[0][] }>;
export type FakeHostCall = Fake<HostCallBackend, { results: Record<string, unknown> }>;
export type FakeHostCallBinary = Fake<HostCallBinaryBackend, { received: Map<string, Uint8Array> }>;
export type FakeCapture = Fake<CaptureBackend, { count: number }>;

/** Keeps what is scheduled and not cancelled, with the time at which it is due. */
export function fakeNotify(): FakeNotify {
  const state: FakeNotify['state'] = { scheduled: [] };
  const nextId = idMaker('n', () => state.scheduled);
  return fake('notify', state, (refusing): NotifyBackend => ({
    requestAccess: () => !refusing(),
    schedule({ delaySeconds, ...content }, context) {
      const id = nextId();
      state.scheduled.push({ id, ...content, dueMs: context.now() + delaySeconds * 1000 });
      return id;
    },
    cancel({ id }) {
      state.scheduled = state.scheduled.filter((notification) => notification.id !== id);
    },
  }));
}

const PACKS: ThemePack[] = [
  { id: 'ocean', name: 'Ocean', version: '1.2.0', hasWallpaper: true, contrastWarnings: [] },
  {
    id: 'paper',
    name: 'Paper',
    version: '1.0.0',
    hasWallpaper: false,
    contrastWarnings: ['muted on surface is 3.9:1'],
  },
];

/** Two theme packs. Refusing, the user says no to applying one. */
export function fakeTheme({ packs = PACKS }: { packs?: ThemePack[] } = {}): FakeTheme {
  const state: FakeTheme['state'] = { packs: structuredClone(packs), current: null };
  return fake('theme', state, (refusing): ThemeBackend => ({
    list: () => state.packs,
    current: () => state.current,
    apply(pack) {
      if (!refusing()) state.current = pack;
      return !refusing();
    },
  }));
}

/** Runs nothing. It answers from `results` by whole command, and knows `echo`. */
export function fakeExec({ results = {} }: Partial<FakeExec['state']> = {}): FakeExec {
  const state = { results: structuredClone(results) };
  return fake('exec', state, (refusing): ExecBackend => ({ command }) => {
    const [program, ...words] = command.trim().split(/\s+/);
    const done = { stdout: '', stderr: '', exitCode: 0 };
    if (refusing()) return { ...done, stderr: `${program}: cannot execute\n`, exitCode: 126 };
    if (Object.hasOwn(state.results, command)) return { ...done, ...state.results[command] };
    if (program === 'echo') return { ...done, stdout: `${words.join(' ')}\n` };
    return { ...done, stderr: `${program}: command not found\n`, exitCode: 127 };
  });
}

/** Opens nothing, and lists what it was asked to. Refusing, the launch fails. */
export function fakeOpenUrl(): FakeOpenUrl {
  const state: FakeOpenUrl['state'] = { opened: [] };
  return fake('openUrl', state, (refusing): OpenUrlBackend => ({ url }) => {
    if (!refusing()) state.opened.push(url);
    return !refusing();
  });
}

/** Lists what was copied. Refusing, it throws. */
export function fakeCopy(): FakeCopy {
  const state: FakeCopy['state'] = { copied: [] };
  return fake('copy', state, (refusing): CopyBackend => ({ text }) => {
    if (refusing()) throw new Error('the clipboard may not be written');
    state.copied.push(text);
  });
}

/** Lists the files, and saves none. Refusing, it throws. */
export function fakeDownload(): FakeDownload {
  const state: FakeDownload['state'] = { files: [] };
  return fake('download', state, (refusing): DownloadBackend => (file) => {
    if (refusing()) throw new Error('the download was cancelled');
    state.files.push(file);
  });
}

/** Answers from `results` by name, and with `{}` for any other. */
export function fakeHostCall({ results = {} }: Partial<FakeHostCall['state']> = {}): FakeHostCall {
  const state = { results: structuredClone(results) };
  return fake('hostCall', state, (refusing): HostCallBackend => ({ name }) => {
    if (refusing()) throw new Error(`the host refused "${name}"`);
    return Object.hasOwn(state.results, name) ? state.results[name] : {};
  });
}

/** Keeps the latest bytes sent under each name. Refusing, it drops them. */
export function fakeHostCallBinary(): FakeHostCallBinary {
  const state: FakeHostCallBinary['state'] = { received: new Map() };
  return fake('hostCallBinary', state, (refusing): HostCallBinaryBackend => ({ name, data }) => {
    if (!refusing()) state.received.set(name, data);
  });
}

/** Gives a stock picture in place of a screenshot. */
export function fakeCapture(): FakeCapture {
  const state = { count: 0 };
  return fake('capture', state, (refusing): CaptureBackend => () => {
    if (refusing()) throw new Error('the user refused the screenshot');
    state.count++;
    return { file: sampleImage(), ...IMAGE_SIZE };
  });
}
