import type { Accessory, Home, HomeScene, Room as HomeRoom } from '@fa-widget/sandbox';
import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

export type { Home, HomeRoom, HomeScene };

/** `name` and `room` tell apart accessories that share an id. */
export interface AccessoryAddress {
  id: string;
  name?: string;
  room?: string;
}

export interface HomeAccessory extends Omit<Accessory, 'services'> {
  services: { type: string; name: string; characteristics: HomeCharacteristic[] }[];
}

export interface HomeCharacteristic {
  /** A HomeKit characteristic UUID. */
  type: string;
  value?: unknown;
  readable: boolean;
  writable: boolean;
}

export interface HomeBackend extends GuardedBackend {
  homes(context: CallContext): Awaitable<Home[]>;
  rooms(filter: { homeId?: string }, context: CallContext): Awaitable<HomeRoom[]>;
  list(
    filter: { homeId?: string; roomId?: string },
    context: CallContext,
  ): Awaitable<HomeAccessory[]>;
  read(request: { id: string }, context: CallContext): Awaitable<HomeAccessory>;
  write(
    request: AccessoryAddress & { type: string; value: unknown },
    context: CallContext,
  ): Awaitable<void>;
  scenes(filter: { homeId?: string }, context: CallContext): Awaitable<HomeScene[]>;
  executeScene(request: { id: string }, context: CallContext): Awaitable<void>;
  setPower(request: AccessoryAddress & { on: boolean }, context: CallContext): Awaitable<void>;
  setBrightness(
    request: AccessoryAddress & { brightness: number },
    context: CallContext,
  ): Awaitable<void>;
  setTemperature(
    request: AccessoryAddress & { celsius: number },
    context: CallContext,
  ): Awaitable<void>;
}
