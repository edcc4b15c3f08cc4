// Generated from the declarations of services by `npm run generate`.
import type { DeclaredServices } from '../../api/generated/services.ts';
import { byAction, callHost } from '../calls.ts';
import * as convert from '../conversions.ts';

type Options = Record<string, unknown>;

export const stubs = {
  fa: {
    emit: (event?: unknown, payload?: unknown) =>
      callHost<never>('fa.emit', { event, payload: convert.orEmpty(payload) }),
    llm: Object.assign((prompt?: unknown) => callHost<never>('fa.llm', { prompt }), {
      chat: (messages?: unknown) => callHost<never>('fa.llm.chat', { messages }),
      stream: (messages?: unknown, onDelta?: unknown) =>
        callHost<never>('fa.llm.stream', { messages }, onDelta),
    }),
    keys: {
      list: () => callHost<never>('fa.keys.list', {}),
      get: (name?: unknown) => callHost<never>('fa.keys.get', { name }),
      request: (name?: unknown, reason?: unknown) =>
        callHost<never>('fa.keys.request', { name, reason }),
    },
    theme: {
      list: () => callHost<never>('fa.theme.list', {}),
      current: () => callHost<never>('fa.theme.current', {}),
      apply: (id?: unknown) => callHost<never>('fa.theme.apply', { id }),
    },
    calendar: Object.assign(
      (args?: unknown) => callHost<never>('fa.calendar.events', convert.orEmpty(args)),
      {
        create: (args?: unknown) => callHost<never>('fa.calendar.create', convert.orEmpty(args)),
        update: (args?: unknown) => callHost<never>('fa.calendar.update', convert.orEmpty(args)),
        delete: (args?: unknown) => callHost<never>('fa.calendar.delete', convert.orEmpty(args)),
      },
    ),
    contacts: Object.assign(byAction('contacts'), {
      search: (args?: unknown) => callHost<never>('fa.contacts.search', convert.orEmpty(args)),
      create: (args?: unknown) => callHost<never>('fa.contacts.create', convert.orEmpty(args)),
      update: (args?: unknown) => callHost<never>('fa.contacts.update', convert.orEmpty(args)),
      delete: (args?: unknown) => callHost<never>('fa.contacts.delete', convert.orEmpty(args)),
      call: (args?: unknown) => callHost<never>('fa.contacts.call', convert.orEmpty(args)),
      sms: (args?: unknown) => callHost<never>('fa.contacts.sms', convert.orEmpty(args)),
    }),
    health: Object.assign(byAction('health'), {
      summary: (args?: unknown) => callHost<never>('fa.health.summary', convert.orEmpty(args)),
    }),
    home: {
      homes: (args?: unknown) => callHost<never>('fa.home.homes', convert.orEmpty(args)),
      rooms: (args?: unknown) => callHost<never>('fa.home.rooms', convert.orEmpty(args)),
      list: (args?: unknown) => callHost<never>('fa.home.list', convert.orEmpty(args)),
      read: (args?: unknown) => callHost<never>('fa.home.read', convert.orEmpty(args)),
      write: (args?: unknown) => callHost<never>('fa.home.write', convert.orEmpty(args)),
      scenes: (args?: unknown) => callHost<never>('fa.home.scenes', convert.orEmpty(args)),
      executeScene: (args?: unknown) =>
        callHost<never>('fa.home.executeScene', convert.orEmpty(args)),
      setPower: (args?: unknown) => callHost<never>('fa.home.setPower', convert.orEmpty(args)),
      setBrightness: (args?: unknown) =>
        callHost<never>('fa.home.setBrightness', convert.orEmpty(args)),
      setTemperature: (args?: unknown) =>
        callHost<never>('fa.home.setTemperature', convert.orEmpty(args)),
    },
    homekit: byAction('homekit'),
    asr: {
      record: (args?: unknown) => callHost<never>('fa.asr.record', convert.orEmpty(args)),
      stop: (args?: unknown) => callHost<never>('fa.asr.stop', convert.orEmpty(args)),
      transcribe: (args?: unknown) => callHost<never>('fa.asr.transcribe', convert.orEmpty(args)),
    },
    notify: {
      schedule: (args?: unknown) => callHost<never>('fa.notify.schedule', convert.orEmpty(args)),
      cancel: (args?: unknown) => callHost<never>('fa.notify.cancel', convert.orEmpty(args)),
    },
    media: {
      generateImage: (args?: unknown) =>
        callHost<never>('fa.media.generateImage', convert.orEmpty(args)),
      speak: (args?: unknown) => callHost<never>('fa.media.speak', convert.orEmpty(args)),
      generateMusic: (args?: unknown) =>
        callHost<never>('fa.media.generateMusic', convert.orEmpty(args)),
      generateVideo: (args?: unknown) =>
        callHost<never>('fa.media.generateVideo', convert.orEmpty(args)),
      readVideo: (args?: unknown) => callHost<never>('fa.media.readVideo', convert.orEmpty(args)),
    },
  },
  fetchJson: (url?: unknown, options?: Options) =>
    callHost<never>('fetchJson', {
      url,
      method: convert.asHttpMethod(options?.method),
      headers: convert.orEmpty(options?.headers),
    }),
  exec: (cmd?: unknown) => callHost<never>('exec', { cmd }),
  openUrl: (url?: unknown) => callHost<never>('openUrl', { url }),
  copy: (text?: unknown) => callHost<never>('copy', { text }),
  download: (name?: unknown, text?: unknown) => callHost<never>('download', { name, text }),
  loadAsset: (path?: unknown) => callHost<never>('loadAsset', { path }),
  secrets: {
    get: (key?: unknown) => callHost<never>('secrets.get', { key: convert.asText(key) }),
    set: (key?: unknown, value?: unknown) =>
      callHost<never>('secrets.set', { key: convert.asText(key), value: convert.orNull(value) }),
    delete: (key?: unknown) =>
      callHost<never>('secrets.set', {
        key: convert.asText(key),
        value: convert.orNull(undefined),
      }),
  },
  hostCall: (name?: unknown, args?: unknown) =>
    callHost<never>('hostCall', { name, args: convert.orEmpty(args) }),
  hostCallBinary: (name?: unknown, data?: unknown) =>
    void callHost<never>('hostCallBinary', {
      name: convert.asFileName(name),
      data: convert.asBase64(data),
    }).catch(() => {}),
  capture: (options?: Options) => callHost<never>('capture', { name: options?.name }),
} satisfies DeclaredServices;

/** The members of `jsr` that Fa does not have. */
export const ADDED_MEMBERS: readonly string[] = ['copy', 'download'];
