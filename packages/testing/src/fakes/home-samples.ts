import type { HomeAccessory } from '@fa-widget/runtime';

const homeKitType = (short: string) => `${short.padStart(8, '0')}-0000-1000-8000-0026BB765291`;

/** The HomeKit characteristic behind each of an accessory's summary fields. */
export const CHARACTERISTICS = {
  isOn: homeKitType('25'),
  brightness: homeKitType('8'),
  targetTemperature: homeKitType('35'),
};

export type Setting = keyof typeof CHARACTERISTICS;

const SERVICES = { lightbulb: '43', outlet: '47', thermostat: '4A', lock: '45' };
const CURRENT_TEMPERATURE = homeKitType('11');
const LOCK_TARGET_STATE = homeKitType('1E');

function accessory(
  name: string,
  room: string,
  category: keyof typeof SERVICES,
  settings: Pick<HomeAccessory, Setting>,
  others: { type: string; value: number; writable: boolean }[] = [],
): HomeAccessory {
  const summarised = Object.entries(settings).map(([setting, value]) => ({
    type: CHARACTERISTICS[setting as Setting],
    value,
    writable: true,
  }));
  const characteristics = [...summarised, ...others].map((item) => ({ ...item, readable: true }));
  return {
    id: idOf(name),
    name,
    room,
    homeName: 'Home',
    category,
    reachable: true,
    ...settings,
    services: [{ type: homeKitType(SERVICES[category]), name, characteristics }],
  };
}

export function idOf(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

export function sampleAccessories(): HomeAccessory[] {
  return [
    accessory('Lamp', 'Living room', 'lightbulb', { isOn: false, brightness: 60 }),
    accessory('Ceiling light', 'Kitchen', 'lightbulb', { isOn: true, brightness: 100 }),
    accessory('Kettle', 'Kitchen', 'outlet', { isOn: false }),
    accessory('Thermostat', 'Hall', 'thermostat', { targetTemperature: 20.5 }, [
      { type: CURRENT_TEMPERATURE, value: 19.5, writable: false },
    ]),
    accessory('Front door', 'Hall', 'lock', {}, [
      { type: LOCK_TARGET_STATE, value: 1, writable: true },
    ]),
  ];
}

/** Each scene switches every light. */
export const SCENES = [
  { id: 'good-morning', name: 'Good morning', lightsOn: true },
  { id: 'good-night', name: 'Good night', lightsOn: false },
];
