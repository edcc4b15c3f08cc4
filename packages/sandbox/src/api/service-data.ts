import type { Unchecked } from './unchecked.ts';

export type Bytes = ArrayBufferView | ArrayBuffer | number[];

export interface LlmMessage {
  /** `user`, `assistant` or `system`. */
  role: 'user' | 'assistant' | 'system' | (string & {});
  content: string;
}

export interface ThemePack {
  id: string;
  name: string;
  version: string;
  hasWallpaper: boolean;
  contrastWarnings: string[];
}

export interface Recurrence {
  frequency: 'daily' | 'weekly' | 'monthly' | 'yearly';
  /** Default: 1. */
  interval?: number;
  /** Weekly only: `MO`, `TU`, `WE`, `TH`, `FR`, `SA`, `SU`. */
  daysOfWeek?: string[];
  /** Monthly only: 1 to 31. */
  daysOfMonth?: number[];
  /** `YYYY-MM-DD`. Not together with `count`. */
  until?: string;
  count?: number;
}

export interface CalendarEvent {
  id: string;
  title: string;
  /** Epoch milliseconds, as is `endMs`. */
  startMs: number;
  endMs: number;
  allDay: boolean;
  calendar?: string;
  location?: string;
  notes?: string;
  url?: string;
  /** Minutes before the start. */
  alarms?: number[];
  recurrence?: Recurrence;
}

export interface Contact {
  id: string;
  name: string;
  phones: string[];
  emails: string[];
}

export interface HealthSample {
  /** `YYYY-MM-DD` */
  date: string;
  value: number;
}

/** Oldest first, without the days that have no data. */
export interface HealthSummary {
  steps: HealthSample[];
  restingHeartRate: HealthSample[];
  sleepHours: HealthSample[];
}

export interface Home {
  id: string;
  name: string;
  primary: boolean;
  roomCount: number;
  accessoryCount: number;
}

export interface Room {
  id: string;
  name: string;
  homeName: string;
  accessoryCount: number;
}

export interface HomeScene {
  id: string;
  name: string;
  homeName: string;
  actionCount: number;
  executing: boolean;
}

export interface AccessoryService {
  /** A HomeKit UUID, as is a characteristic's `type`. */
  type: string;
  name: string;
  characteristics: { type: string; value?: Unchecked; readable: boolean; writable: boolean }[];
}

export interface Accessory {
  id: string;
  name: string;
  room: string;
  homeName: string;
  /** `lightbulb`, `switch`, `outlet`, `thermostat`, `lock` or a HomeKit UUID. */
  category: string;
  reachable: boolean;
  isOn?: boolean;
  brightness?: number;
  targetTemperature?: number;
  /** `list` may leave it empty; `read` does not. */
  services: AccessoryService[];
}

export interface Recording {
  /** Usable as it is, as the source of an `audio` node. */
  path: string;
  durationMs: number;
  sampleRate: number;
}

export interface GeneratedFile {
  /** Under `generated/`. In a node, write `file:` before it. */
  path: string;
  /** Its size. */
  bytes: number;
  /** The settings that were used, in words. */
  detail: string;
}
