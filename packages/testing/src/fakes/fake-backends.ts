import type { Backends } from '@fa-widget/runtime';
import { fakeCalendar } from './calendar.ts';
import { fakeContacts } from './contacts.ts';
import { fakeHealth } from './health.ts';
import { fakeHome } from './home.ts';
import {
  fakeCapture,
  fakeCopy,
  fakeDownload,
  fakeExec,
  fakeHostCall,
  fakeHostCallBinary,
  fakeNotify,
  fakeOpenUrl,
  fakeTheme,
} from './host.ts';
import { type FakeKeys, fakeKeys, fakeSecrets } from './keys.ts';
import { fakeLlm } from './llm.ts';
import { fakeAsr, fakeMedia } from './media.ts';

const MAKERS = {
  llm: fakeLlm,
  calendar: fakeCalendar,
  contacts: fakeContacts,
  health: fakeHealth,
  home: fakeHome,
  asr: fakeAsr,
  notify: fakeNotify,
  media: fakeMedia,
  theme: fakeTheme,
  keys: fakeKeys,
  secrets: fakeSecrets,
  exec: fakeExec,
  openUrl: fakeOpenUrl,
  copy: fakeCopy,
  download: fakeDownload,
  hostCall: fakeHostCall,
  hostCallBinary: fakeHostCallBinary,
  capture: fakeCapture,
} satisfies { [Name in Exclude<keyof Backends, 'fetch'>]: () => Backends[Name] };

type Makers = typeof MAKERS;

/** What takes the place of each fake's sample data. It is all JSON. */
export type FakeData = { [Name in keyof Makers]?: Parameters<Makers[Name]>[0] };

export type FakeBackends = { [Name in Exclude<keyof Makers, 'keys'>]: ReturnType<Makers[Name]> } & {
  keys?: FakeKeys;
};

/**
 * A fresh fake of every backend. `keys` comes only when `data.keys` is given, since it takes the
 * place of a chat session's own keys and prompts. `fetchJson` stays a real `fetch`: see `mswHandler`.
 */
export function fakeBackends(data: FakeData = {}): FakeBackends {
  const unknown = Object.keys(data).find((name) => !Object.hasOwn(MAKERS, name));
  if (unknown !== undefined) {
    throw new RangeError(
      `There is no fake "${unknown}". Use one of: ${Object.keys(MAKERS).join(', ')}.`,
    );
  }
  const names = (Object.keys(MAKERS) as (keyof Makers)[]).filter(
    (name) => name !== 'keys' || data.keys,
  );
  const fakes = names.map((name) => [
    name,
    (MAKERS[name] as (data: unknown) => unknown)(data[name]),
  ]);
  return Object.fromEntries(fakes) as FakeBackends;
}
