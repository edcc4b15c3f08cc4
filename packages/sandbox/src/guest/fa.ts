import type { Fa } from '../api/fa.ts';
import { callHost } from './calls.ts';
import { text } from './worker.ts';

const call = <Result>(method: string, args?: object, onDelta?: unknown) =>
  callHost<Result>(`fa.${text(method)}`, args ?? {}, onDelta);

/** Methods that pass their one argument on as it is. */
function methods<Name extends string>(service: string, ...names: Name[]) {
  const entries = names.map((name) => [name, (args?: object) => call(`${service}.${name}`, args)]);
  return Object.fromEntries(entries) as Record<Name, (args?: object) => Promise<never>>;
}

/** The older form, `service(action, args)`. */
const byAction = (service: string) => (action: string, args?: object) =>
  call(`${service}.${action}`, args);

export const fa: Fa = {
  call: (method, args) => call(method, args),
  emit: (event, payload) => call('emit', { event, payload: payload ?? {} }),
  llm: Object.assign((prompt: string) => call<string>('llm', { prompt }), {
    chat: (messages: unknown) => call<string>('llm.chat', { messages }),
    stream: (messages: unknown, onDelta?: unknown) =>
      call<string>('llm.stream', { messages }, onDelta),
  }),
  keys: {
    list: () => call('keys.list'),
    get: (name) => call('keys.get', { name }),
    request: (name, reason) => call('keys.request', { name, reason }),
  },
  theme: {
    list: () => call('theme.list'),
    current: () => call('theme.current'),
    apply: (id) => call('theme.apply', { id }),
  },
  calendar: Object.assign(
    (args?: object) => call<never>('calendar.events', args),
    methods('calendar', 'create', 'update', 'delete'),
  ),
  contacts: Object.assign(
    byAction('contacts'),
    methods('contacts', 'search', 'create', 'update', 'delete', 'call', 'sms'),
  ),
  health: Object.assign(byAction('health'), methods('health', 'summary')),
  home: {
    ...methods('home', 'homes', 'rooms', 'list', 'read', 'write', 'scenes', 'executeScene'),
    ...methods('home', 'setPower', 'setBrightness', 'setTemperature'),
  },
  homekit: byAction('homekit'),
  asr: methods('asr', 'record', 'stop', 'transcribe'),
  notify: methods('notify', 'schedule', 'cancel'),
  media: methods('media', 'generateImage', 'speak', 'generateMusic', 'generateVideo', 'readVideo'),
};
