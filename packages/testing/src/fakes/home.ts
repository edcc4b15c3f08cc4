import type { AccessoryAddress, HomeAccessory, HomeBackend } from '@fa-widget/runtime';
import { byId, type Fake, fake } from './fake.ts';
import { CHARACTERISTICS, idOf, sampleAccessories, SCENES, type Setting } from './home-samples.ts';

export type FakeHome = Fake<HomeBackend, { accessories: HomeAccessory[] }>;

const SETTINGS = Object.keys(CHARACTERISTICS) as Setting[];

function characteristicOf({ services }: HomeAccessory, type: string) {
  return services
    .flatMap((service) => service.characteristics)
    .find((characteristic) => characteristic.type.toUpperCase() === type.toUpperCase());
}

/** Changes a characteristic and the summary field that mirrors it, whichever of them exist. */
function write(accessory: HomeAccessory, type: string, value: unknown): void {
  if (!accessory.reachable) throw new Error(`"${accessory.name}" is not reachable`);
  const characteristic = characteristicOf(accessory, type);
  const setting = SETTINGS.find(
    (name) => name in accessory && CHARACTERISTICS[name] === type.toUpperCase(),
  );
  if (!(characteristic?.writable ?? setting)) {
    throw new Error(`"${accessory.name}" has no writable characteristic ${type}`);
  }
  if (characteristic) characteristic.value = value;
  if (setting === 'isOn') accessory.isOn = Boolean(value);
  else if (setting) accessory[setting] = Number(value);
}

function groupBy(accessories: HomeAccessory[], field: 'homeName' | 'room') {
  return [...new Set(accessories.map((accessory) => accessory[field]))].map((name) => ({
    id: idOf(name),
    name,
    members: accessories.filter((accessory) => accessory[field] === name),
  }));
}

/** A home with two lights, a kettle, a thermostat and a lock. Homes and rooms follow from them. */
export function fakeHome({ accessories }: Partial<FakeHome['state']> = {}): FakeHome {
  const state = { accessories: structuredClone(accessories) ?? sampleAccessories() };
  const list = ({ homeId, roomId }: { homeId?: string; roomId?: string }) =>
    state.accessories.filter(
      ({ homeName, room }) =>
        (!homeId || homeId === idOf(homeName)) && (!roomId || roomId === idOf(room)),
    );
  const find = ({ id, name, room }: AccessoryAddress) => {
    const named = state.accessories.filter(
      (item) => item.name === (name ?? item.name) && item.room === (room ?? item.room),
    );
    return byId(named, id, 'accessory');
  };
  const lights = () => state.accessories.filter((item) => item.category === 'lightbulb');

  return fake('home', state, (refusing): HomeBackend => ({
    requestAccess: () => !refusing(),
    homes: () =>
      groupBy(state.accessories, 'homeName').map(({ members, ...home }, index) => ({
        ...home,
        primary: index === 0,
        roomCount: groupBy(members, 'room').length,
        accessoryCount: members.length,
      })),
    rooms: (filter) =>
      groupBy(list(filter), 'room').map(({ members, ...room }) => ({
        ...room,
        homeName: members[0]!.homeName,
        accessoryCount: members.length,
      })),
    list,
    read: find,
    write: ({ type, value, ...address }) => write(find(address), type, value),
    scenes(filter) {
      const homeName = list(filter)[0]?.homeName;
      const actionCount = lights().length;
      if (!homeName) return [];
      return SCENES.map(({ id, name }) => ({ id, name, homeName, actionCount, executing: false }));
    },
    executeScene({ id }) {
      const { lightsOn } = byId(SCENES, id, 'scene');
      for (const light of lights()) write(light, CHARACTERISTICS.isOn, lightsOn);
    },
    setPower: (request) => write(find(request), CHARACTERISTICS.isOn, request.on),
    setBrightness: (request) =>
      write(find(request), CHARACTERISTICS.brightness, request.brightness),
    setTemperature: (request) =>
      write(find(request), CHARACTERISTICS.targetTemperature, request.celsius),
  }));
}
