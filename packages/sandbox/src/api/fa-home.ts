import type { Unchecked } from './unchecked.ts';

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

/** `name` and `room` tell apart accessories that share an id. */
export interface AccessoryTarget {
  id: string;
  name?: string;
  room?: string;
}

export interface FaHome {
  homes(): Promise<{ homes: Home[] }>;
  rooms(args?: { homeId?: string }): Promise<{ rooms: Room[] }>;
  list(args?: { homeId?: string; roomId?: string }): Promise<{ accessories: Accessory[] }>;
  read(args: { id: string }): Promise<{ accessory: Accessory }>;
  /** Sets the characteristic of that `type`. */
  write(args: AccessoryTarget & { type: string; value: unknown }): Promise<{ written: true }>;
  scenes(args?: { homeId?: string }): Promise<{ scenes: HomeScene[] }>;
  executeScene(args: { id: string }): Promise<{ executed: true }>;
  /** Without `on`, switches off. */
  setPower(args: AccessoryTarget & { on?: boolean }): Promise<{ on: boolean }>;
  /** 0 to 100. */
  setBrightness(args: AccessoryTarget & { value: number }): Promise<{ brightness: number }>;
  /** 0 to 40 °C. */
  setTemperature(args: AccessoryTarget & { celsius: number }): Promise<{ temperature: number }>;
}
