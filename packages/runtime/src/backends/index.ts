import type { CalendarBackend } from './calendar.ts';
import type { ContactsBackend } from './contacts.ts';
import type { HealthBackend } from './health.ts';
import type { HomeBackend } from './home.ts';
import type * as host from './host.ts';
import type { LlmBackend } from './llm.ts';
import type { AsrBackend, MediaBackend } from './media.ts';

export type * from './calendar.ts';
export type * from './contacts.ts';
export type * from './context.ts';
export type * from './health.ts';
export type * from './home.ts';
export type * from './host.ts';
export type * from './llm.ts';
export type * from './media.ts';

/** What an embedder lets widgets reach. A call whose backend is missing rejects and says so. */
export interface Backends {
  llm?: LlmBackend;
  calendar?: CalendarBackend;
  contacts?: ContactsBackend;
  health?: HealthBackend;
  home?: HomeBackend;
  asr?: AsrBackend;
  notify?: host.NotifyBackend;
  media?: MediaBackend;
  theme?: host.ThemeBackend;
  /** Default: the chat session's secret store and prompt. */
  keys?: host.KeysBackend;
  /** Default: in memory, until the page closes or the widget's store is dropped. */
  secrets?: host.SecretsBackend;
  /** Default: the global `fetch`. */
  fetch?: host.FetchBackend;
  exec?: host.ExecBackend;
  openUrl?: host.OpenUrlBackend;
  /** Default of `<fa-widget>`: the page's clipboard. */
  copy?: host.CopyBackend;
  /** Default of `<fa-widget>`: the browser's downloads. */
  download?: host.DownloadBackend;
  hostCall?: host.HostCallBackend;
  hostCallBinary?: host.HostCallBinaryBackend;
  capture?: host.CaptureBackend;
}
