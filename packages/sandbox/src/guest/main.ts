// The guest API. It runs inside QuickJS, once per worker; each widget gets a copy of the outcome.
import type { WidgetGlobals } from '../api/globals.ts';
import type { Jsr } from '../api/jsr.ts';
import type { GuestInbox } from '../guest-protocol.ts';
import { audio } from './audio.ts';
import { callInbox } from './calls.ts';
import { console } from './console.ts';
import { ease } from './ease.ts';
import { report } from './errors.ts';
import { eventInbox, events, freeBack } from './events.ts';
import { Intl } from './intl.ts';
import { installLocalTime } from './local-time.ts';
import { installLocaleMethods } from './locale.ts';
import { motion } from './motion.ts';
import { seedRandom } from './random.ts';
import { loadFailed, rendering } from './render.ts';
import { awaitSource, noteHostChange, turnEnded, view, viewOnWeb } from './run-view.ts';
import { scene3d, sceneTap } from './scene3d.ts';
import { services, withdrawAddedMembers } from './services.ts';
import { storageOpened } from './storage.ts';
import { changeTheme, DEFAULT_THEME } from './theme.ts';
import { fireTimer, timerGlobals } from './timers.ts';
import { resize, viewport } from './viewport.ts';
import { webGlobals } from './web/globals.ts';
import { ask, parse } from './worker.ts';

// Built on `events`, whose `onBack` accessor a copy would lose.
const jsr: Jsr<unknown> = Object.assign(events, {
  ...rendering,
  ...services,
  ...viewport,
  view,
  instanceId: '',
  locale: '',
  theme: DEFAULT_THEME,
  onThemeChange: (handler: Jsr<unknown>['_onThemeChange']) => void (jsr._onThemeChange = handler),
  ease,
  motion,
  scene3d,
  audio,
});
Object.defineProperty(jsr, 'three', { get: () => ask('diagnostic', 'three-unavailable') });

Object.assign(globalThis, { jsr, console, ...timerGlobals } satisfies WidgetGlobals<unknown>);
Object.assign(globalThis, { Intl });
installLocalTime();
installLocaleMethods();

const inbox: GuestInbox = {
  ...callInbox,
  ...eventInbox,
  start({ instanceId, locale, theme, seed, target, plainBack }) {
    if (plainBack) freeBack();
    if (target === 'web') {
      Object.assign(globalThis, webGlobals);
      viewOnWeb();
    }
    Object.assign(jsr, { instanceId, locale });
    Object.assign(jsr.theme, theme);
    seedRandom(seed);
    if (target === 'fa') withdrawAddedMembers(jsr);
  },
  theme(theme) {
    noteHostChange(true);
    changeTheme(jsr, theme);
  },
  viewport: (size) => noteHostChange(resize(size)),
  turnEnded,
  storageOpened,
  timer: fireTimer,
  sceneTap,
  loading: (script) => awaitSource(script as Promise<unknown>),
  loadFailed,
  unhandledRejection: (thrown) => report('unhandled-rejection', thrown),
};

export function receive(json: string, thrown?: unknown): void {
  const message = parse(json) as [keyof GuestInbox, ...unknown[]];
  const handle = inbox[message[0]] as (...args: unknown[]) => void;
  if (message.length === 1) handle(thrown);
  else handle(message[1], message[2], message[3]);
}
