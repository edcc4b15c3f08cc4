import type { ThemePack } from '@fa-widget/sandbox';
import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

export type { ThemePack };

export interface NotifyBackend extends GuardedBackend {
  /** Returns the notification's id. It fires once. */
  schedule(
    request: { title: string; body?: string; delaySeconds: number },
    context: CallContext,
  ): Awaitable<string>;
  cancel(request: { id: string }, context: CallContext): Awaitable<void>;
}

export interface ThemeBackend {
  list(context: CallContext): Awaitable<ThemePack[]>;
  /** `null` while the stock theme is in use. */
  current(context: CallContext): Awaitable<ThemePack | null>;
  /** Asks the user, and returns whether they agreed and the pack was applied. */
  apply(pack: ThemePack, context: CallContext): Awaitable<boolean>;
}

/** The host's keys. A chat session supplies this for its widgets. */
export interface KeysBackend {
  list(context: CallContext): Awaitable<string[]>;
  get(request: { name: string }, context: CallContext): Awaitable<string | undefined>;
  /** Asks the user whether this widget may read the key. A yes is remembered. */
  consent(request: { name: string }, context: CallContext): Awaitable<boolean>;
  /** Prompts for a key and saves it. Returns it as saved, or `null` if the user declines. */
  request?(
    request: { name: string; reason: string },
    context: CallContext,
  ): Awaitable<{ name: string; value: string } | null>;
}

/** Where `jsr.secrets` keeps values. Keep them apart by `context.widget.id`. */
export interface SecretsBackend {
  get(request: { key: string }, context: CallContext): Awaitable<string | undefined>;
  /** A `null` value deletes the key. */
  set(request: { key: string; value: string | null }, context: CallContext): Awaitable<void>;
}

export interface ExecResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** Only the first word of `command` has been checked, so do not hand it to a shell. */
export type ExecBackend = (
  request: { command: string },
  context: CallContext,
) => Awaitable<ExecResult>;

/** Returns whether the URL was opened. */
export type OpenUrlBackend = (request: { url: string }, context: CallContext) => Awaitable<boolean>;

/** Puts the text on the clipboard, or throws. */
export type CopyBackend = (request: { text: string }, context: CallContext) => Awaitable<void>;

/** Saves a file for the user, or throws. Its name, type and content have been checked. */
export type DownloadBackend = (
  request: { name: string; mediaType: string; text: string },
  context: CallContext,
) => Awaitable<void>;

/** Answers `jsr.hostCall` with JSON. No permission guards it. */
export type HostCallBackend = (
  request: { name: string; args: unknown },
  context: CallContext,
) => unknown;

/** Takes what `jsr.hostCallBinary` sends. */
export type HostCallBinaryBackend = (
  request: { name: string; data: Uint8Array },
  context: CallContext,
) => Awaitable<void>;

export type CaptureBackend = (
  request: { name?: string },
  context: CallContext,
) => Awaitable<{ file: Blob; width: number; height: number }>;

/** Sends the requests of `jsr.fetchJson`. It must honour `init.redirect` and `init.signal`. */
export type FetchBackend = (
  url: string,
  init: RequestInit,
  context: CallContext,
) => Awaitable<Response>;
