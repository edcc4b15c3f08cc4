import { backedBy, guarded, privacyDeniedText } from './access.ts';
import {
  anything,
  type Argument,
  badArgument,
  boolean,
  filledText,
  integer,
  number,
  requiredText,
} from './arguments.ts';
import { declareMethod, type Service } from './method.ts';

const access = guarded(
  backedBy(
    'homekit',
    ({ backends }) => backends.home,
    'home control is not available on this platform',
  ),
  privacyDeniedText('home', 'HomeKit'),
);

const address = {
  id: requiredText,
  name: filledText.doc('With `room`, tells apart accessories that share an id.'),
  room: filledText,
};

/** Fa's texts call the value by what it sets. */
const level = (argument: Argument<number | undefined>, what: string, most: number, unit = '') =>
  argument.with({ required: true, doc: `0 to ${most}${unit}.` }).map((value) => {
    if (value === undefined) throw badArgument(`${what} is required`);
    if (value >= 0 && value <= most) return value;
    throw badArgument(`${what} must be between 0 and ${most}${unit} (got ${value})`);
  });

export const homeService: Service = {
  title: 'Home',
  guide: 'An accessory is {id, name, room, category, isOn, brightness}.',
  byAction: { name: 'homekit', reaches: 'home', renamed: { listDevices: 'list' } },
  methods: [
    declareMethod({
      name: 'fa.home.homes',
      doc: 'Lists the homes.',
      ...access,
      resolves: '{ homes: Home[] }',
      run: async (home, _, { context }) => ({ homes: await home.homes(context) }),
    }),
    declareMethod({
      name: 'fa.home.rooms',
      doc: 'Lists the rooms.',
      ...access,
      args: { homeId: filledText },
      resolves: '{ rooms: Room[] }',
      run: async (home, filter, { context }) => ({ rooms: await home.rooms(filter, context) }),
    }),
    declareMethod({
      name: 'fa.home.list',
      doc: 'Lists the accessories.',
      ...access,
      args: { homeId: filledText, roomId: filledText },
      resolves: '{ accessories: Accessory[] }',
      run: async (home, filter, { context }) => ({ accessories: await home.list(filter, context) }),
    }),
    declareMethod({
      name: 'fa.home.read',
      doc: 'One accessory, with all its services.',
      ...access,
      args: { id: requiredText },
      resolves: '{ accessory: Accessory }',
      run: async (home, request, { context }) => ({ accessory: await home.read(request, context) }),
    }),
    declareMethod({
      name: 'fa.home.write',
      doc: 'Sets the characteristic of that `type`.',
      ...access,
      args: {
        ...address,
        type: requiredText,
        value: anything('unknown')
          .map((value) => (value === '' ? undefined : value))
          .required(),
      },
      resolves: '{ written: true }',
      async run(home, request, { context }) {
        await home.write(request, context);
        return { written: true };
      },
    }),
    declareMethod({
      name: 'fa.home.scenes',
      doc: 'Lists the scenes.',
      ...access,
      args: { homeId: filledText },
      resolves: '{ scenes: HomeScene[] }',
      run: async (home, filter, { context }) => ({ scenes: await home.scenes(filter, context) }),
    }),
    declareMethod({
      name: 'fa.home.executeScene',
      doc: 'Runs a scene.',
      ...access,
      args: { id: requiredText },
      resolves: '{ executed: true }',
      async run(home, request, { context }) {
        await home.executeScene(request, context);
        return { executed: true };
      },
    }),
    declareMethod({
      name: 'fa.home.setPower',
      doc: 'Switches an accessory on or off.',
      ...access,
      args: { ...address, on: boolean.or(false) },
      resolves: '{ on: boolean }',
      async run(home, request, { context }) {
        await home.setPower(request, context);
        return { on: request.on };
      },
    }),
    declareMethod({
      name: 'fa.home.setBrightness',
      doc: 'Dims a light.',
      ...access,
      args: { ...address, value: level(integer, 'brightness', 100) },
      resolves: '{ brightness: number }',
      async run(home, { value: brightness, ...where }, { context }) {
        await home.setBrightness({ ...where, brightness }, context);
        return { brightness };
      },
    }),
    declareMethod({
      name: 'fa.home.setTemperature',
      doc: 'Sets a thermostat.',
      ...access,
      args: { ...address, celsius: level(number, 'temperature', 40, ' °C') },
      resolves: '{ temperature: number }',
      async run(home, request, { context }) {
        await home.setTemperature(request, context);
        return { temperature: request.celsius };
      },
    }),
  ],
};
