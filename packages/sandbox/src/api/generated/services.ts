// Generated from the declarations of services by `npm run generate`.
import type {
  Accessory,
  Bytes,
  CalendarEvent,
  Contact,
  GeneratedFile,
  HealthSummary,
  Home,
  HomeScene,
  LlmMessage,
  Recording,
  Recurrence,
  Room,
  ThemePack,
} from '../service-data.ts';
import type { Unchecked } from '../unchecked.ts';

export interface DeclaredServices {
  readonly fa: {
    /** Sends the agent `[widget <title>] <event> <payload as JSON>`. `emitted` is false in an app, and past the rate limit. */
    emit(event: string, payload?: object): Promise<{ emitted: boolean }>;
    readonly llm: {
      /** Asks the connected model, with no tools and outside the chat. Secrets are masked on the way. Needs the `llm` permission. */
      (prompt: string): Promise<string>;
      /** The same, for a conversation. Needs the `llm` permission. */
      chat(messages: LlmMessage[]): Promise<string>;
      /** `onDelta` gets all the text so far, not just what is new. Rejects if the reply breaks off. Needs the `llm` permission. */
      stream(messages: LlmMessage[], onDelta?: (textSoFar: string) => unknown): Promise<string>;
    };
    readonly keys: {
      /** The names of the user's API keys, sorted. Needs the `keys` permission. */
      list(): Promise<{ keys: string[] }>;
      /** Asks for the user's consent, once for each widget and key. Needs the `keys` permission. */
      get(name: string): Promise<{ name: string; value: string }>;
      /** Always prompts for the key, and rejects if the user declines. The user may rename it. Needs the `keys` permission. */
      request(name: string, reason?: string): Promise<{ name: string; value: string }>;
    };
    readonly theme: {
      /** The host's installed theme packs. For colours, see `jsr.theme`. Needs the `theme` permission. */
      list(): Promise<{ packs: ThemePack[] }>;
      /** `pack` is `null` for the stock theme. Needs the `theme` permission. */
      current(): Promise<{ pack: ThemePack | null }>;
      /** Always asks the user. A refusal resolves. Needs the `theme` permission. */
      apply(
        id: string,
      ): Promise<{ applied: true; pack: ThemePack } | { applied: false; reason: 'denied' }>;
    };
    readonly calendar: {
      /** Lists the events of some days. Needs the `calendar` permission. */
      (args?: {
        /** `YYYY-MM-DD`. Default: today. */
        date?: string;
        /** 1 to 31. Default: 1. */
        days?: number;
      }): Promise<{ events: CalendarEvent[] }>;
      /** Adds an event. Needs the `calendar` permission. */
      create(args: {
        title: string;
        /** `YYYY-MM-DD`. Default: today. */
        date?: string;
        /** A local hour from 0 to 24, which may be fractional. Required unless `allDay`. */
        startHour?: number;
        /** Default: an hour after the start. */
        endHour?: number;
        allDay?: boolean;
        calendar?: string;
        location?: string;
        notes?: string;
        url?: string;
        /** Minutes before the start. `[]` clears them. */
        alarms?: number[];
        /** `'none'` or `{}` removes it. */
        recurrence?: Recurrence | 'none' | Record<string, never>;
      }): Promise<{ id: string }>;
      /** Changes the given fields. An hour or `allDay` moves the event: to today, unless `date` is given. Needs the `calendar` permission. */
      update(args: {
        id: string;
        /** Which occurrences of a repeating event. Default: "this". */
        span?: 'this' | 'future';
        title?: string;
        /** `YYYY-MM-DD`. Default: today. */
        date?: string;
        /** A local hour from 0 to 24, which may be fractional. Required unless `allDay`. */
        startHour?: number;
        /** Default: an hour after the start. */
        endHour?: number;
        allDay?: boolean;
        calendar?: string;
        location?: string;
        notes?: string;
        url?: string;
        /** Minutes before the start. `[]` clears them. */
        alarms?: number[];
        /** `'none'` or `{}` removes it. */
        recurrence?: Recurrence | 'none' | Record<string, never>;
      }): Promise<{ updated: true }>;
      /** Removes an event. Needs the `calendar` permission. */
      delete(args: {
        id: string;
        /** Which occurrences of a repeating event. Default: "this". */
        span?: 'this' | 'future';
      }): Promise<{ deleted: true }>;
    };
    readonly contacts: {
      /** The older form of `contacts[action](args)`. */
      (action: string, args?: object): Promise<Unchecked>;
      /** Matches names, and numbers given three digits or more. No query lists all. Needs the `contacts` permission. */
      search(args?: {
        query?: string;
        /** Default: 200. */
        limit?: number;
        /** Default: 0. */
        offset?: number;
      }): Promise<{ contacts: Contact[] }>;
      /** Adds a contact. Needs the `contacts` permission. */
      create(args: {
        name: string;
        /** A list, or one comma-separated string. */
        phones?: string[] | string;
        /** A list, or one comma-separated string. */
        emails?: string[] | string;
        note?: string;
      }): Promise<{ id: string }>;
      /** Changes the given fields. A list that is not empty replaces the old one. Needs the `contacts` permission. */
      update(args: {
        id: string;
        name?: string;
        /** A list, or one comma-separated string. */
        phones?: string[] | string;
        /** A list, or one comma-separated string. */
        emails?: string[] | string;
        note?: string;
      }): Promise<{ updated: true }>;
      /** Removes a contact. Needs the `contacts` permission. */
      delete(args: { id: string }): Promise<{ deleted: true }>;
      /** Opens the dialler. Needs the `contacts` permission. */
      call(args?: {
        phone?: string;
        /** In place of `phone`: this contact's first number. */
        id?: string;
      }): Promise<{ calling: string }>;
      /** Opens a text message. Needs the `contacts` permission. */
      sms(args: {
        text: string;
        phone?: string;
        /** In place of `phone`: this contact's first number. */
        id?: string;
      }): Promise<{ texting: string }>;
    };
    readonly health: {
      /** The older form of `health[action](args)`. */
      (action: string, args?: object): Promise<Unchecked>;
      /** Steps, resting heart rate and sleep, by day. Needs the `health` permission. */
      summary(args?: {
        /** 1 to 31. Default: 7. */
        days?: number;
      }): Promise<HealthSummary>;
    };
    readonly home: {
      /** Lists the homes. Needs the `homekit` permission. */
      homes(): Promise<{ homes: Home[] }>;
      /** Lists the rooms. Needs the `homekit` permission. */
      rooms(args?: { homeId?: string }): Promise<{ rooms: Room[] }>;
      /** Lists the accessories. Needs the `homekit` permission. */
      list(args?: { homeId?: string; roomId?: string }): Promise<{ accessories: Accessory[] }>;
      /** One accessory, with all its services. Needs the `homekit` permission. */
      read(args: { id: string }): Promise<{ accessory: Accessory }>;
      /** Sets the characteristic of that `type`. Needs the `homekit` permission. */
      write(args: {
        id: string;
        /** With `room`, tells apart accessories that share an id. */
        name?: string;
        room?: string;
        type: string;
        value: unknown;
      }): Promise<{ written: true }>;
      /** Lists the scenes. Needs the `homekit` permission. */
      scenes(args?: { homeId?: string }): Promise<{ scenes: HomeScene[] }>;
      /** Runs a scene. Needs the `homekit` permission. */
      executeScene(args: { id: string }): Promise<{ executed: true }>;
      /** Switches an accessory on or off. Needs the `homekit` permission. */
      setPower(args: {
        id: string;
        /** With `room`, tells apart accessories that share an id. */
        name?: string;
        room?: string;
        /** Default: false. */
        on?: boolean;
      }): Promise<{ on: boolean }>;
      /** Dims a light. Needs the `homekit` permission. */
      setBrightness(args: {
        id: string;
        /** With `room`, tells apart accessories that share an id. */
        name?: string;
        room?: string;
        /** 0 to 100. */
        value: number;
      }): Promise<{ brightness: number }>;
      /** Sets a thermostat. Needs the `homekit` permission. */
      setTemperature(args: {
        id: string;
        /** With `room`, tells apart accessories that share an id. */
        name?: string;
        room?: string;
        /** 0 to 40 °C. */
        celsius: number;
      }): Promise<{ temperature: number }>;
    };
    /** The older form of `home[action](args)`, where `listDevices` means `list`. */
    homekit(action: string, args?: object): Promise<Unchecked>;
    readonly asr: {
      /** Resolves when the time is up, or at `stop`. Needs the `microphone` permission. */
      record(args?: {
        /** Held between 1 and 120. Default: 10. */
        seconds?: number;
      }): Promise<Recording>;
      /** `stopped` is false unless this widget was recording. */
      stop(): Promise<{ stopped: boolean }>;
      /** The words of a recording. Needs the `microphone` permission. */
      transcribe(args: { path: string }): Promise<{ text: string }>;
    };
    readonly notify: {
      /** Shows one notification. Needs the `notifications` permission. */
      schedule(args: {
        title: string;
        /** Default: 0. */
        delaySeconds?: number;
        body?: string;
      }): Promise<{ id: string }>;
      /** Withdraws a notification that is not yet due. Needs the `notifications` permission. */
      cancel(args: { id: string }): Promise<{ cancelled: true }>;
    };
    readonly media: {
      /** Makes a picture. Needs the `media` permission. */
      generateImage(args: {
        prompt: string;
        /** Such as `1024x1024`. */
        size?: string;
      }): Promise<GeneratedFile>;
      /** Makes a sound file of the text. Needs the `media` permission. */
      speak(args: { text: string; voice?: string }): Promise<GeneratedFile>;
      /** Makes a piece of music. Needs the `media` permission. */
      generateMusic(args: {
        prompt: string;
        /** Default: 30. */
        seconds?: number;
      }): Promise<GeneratedFile>;
      /** Makes a video. Needs the `media` permission. */
      generateVideo(args: {
        prompt: string;
        seconds?: number;
        /** Such as `1024x1024`. */
        size?: string;
      }): Promise<GeneratedFile>;
      /** Describes a video from some of its frames. Needs the `media` permission. */
      readVideo(args: {
        path: string;
        /** Held between 1 and 12. Default: 6. */
        frames?: number;
        question?: string;
      }): Promise<{ description: string }>;
    };
  };
  /** The parsed body, whatever the HTTP status. Rejects if it is not JSON. No cookies and no request body are sent, and in a browser CORS applies. Needs the `network` permission. */
  fetchJson<Result = Unchecked>(
    url: string,
    options?: {
      /** `GET`, the default, or `POST`. */
      method?: string;
      headers?: Record<string, string>;
    },
  ): Promise<Result>;
  /** Runs a command whose first word is in the manifest's `allowedCommands`. */
  exec(cmd: string): Promise<{ stdout: string; stderr: string; exitCode: number }>;
  /** Opens an `http(s)`, `mailto` or `tel` URL: one for each touch by the user, within 5 s of it. */
  openUrl(url: string): Promise<true>;
  /** Puts text on the clipboard, once for each touch by the user. Only on the `web` target. */
  copy(text: string): Promise<true>;
  /** Saves text as a file (.txt .csv .json .ics), once for each touch by the user. Only on the `web` target. */
  download(name: string, text: string): Promise<true>;
  /** The text of a file in the widget's folder. */
  loadAsset(path: string): Promise<string | null | { __error: string }>;
  readonly secrets: {
    /** A value that this widget has kept. For the user's API keys, see `jsr.fa.keys`. */
    get(key: string): Promise<string | null>;
    /** Resolves whether the value was stored. */
    set(key: string, value: string | null): Promise<boolean>;
    /** Sets the value to `null`. */
    delete(key: string): Promise<boolean>;
  };
  /** Calls one of the embedder's own services. */
  hostCall<Result = Unchecked>(name: string, args?: object): Promise<Result>;
  /** Sends the host bytes, or a base64 string. A host that takes none drops them. */
  hostCallBinary(name: string, data: Bytes | string): void;
  /** Asks the host for a screenshot of the widget. */
  capture(options?: { name?: string }): Promise<{ path: string; width: number; height: number }>;
}
