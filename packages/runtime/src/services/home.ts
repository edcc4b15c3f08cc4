import {
  type Args,
  badArgument,
  filledText,
  given,
  isAbsent,
  optionalInteger,
  optionalNumber,
  requiredText,
} from './arguments.ts';
import { guarded, type Methods, noArguments, privacyDeniedText, service } from './method.ts';

const method = service(
  'homekit',
  guarded((backends) => backends.home, {
    missing: 'home control is not available on this platform',
    denied: privacyDeniedText('home', 'HomeKit'),
  }),
);

const readId = (args: Args) => ({ id: requiredText(args, 'id') });
const readHome = (args: Args) => given({ homeId: filledText(args, 'homeId') });
const readAddress = (args: Args) =>
  given({ ...readId(args), name: filledText(args, 'name'), room: filledText(args, 'room') });

function within(what: string, value: number | undefined, most: number, unit = ''): number {
  if (value === undefined) throw badArgument(`${what} is required`);
  if (value >= 0 && value <= most) return value;
  throw badArgument(`${what} must be between 0 and ${most}${unit} (got ${value})`);
}

export const homeMethods: Methods = {
  'home.homes': method({
    read: noArguments,
    run: async (home, _, { context }) => ({ homes: await home.homes(context) }),
  }),
  'home.rooms': method({
    read: readHome,
    run: async (home, filter, { context }) => ({ rooms: await home.rooms(filter, context) }),
  }),
  'home.list': method({
    read: (args) => given({ ...readHome(args), roomId: filledText(args, 'roomId') }),
    run: async (home, filter, { context }) => ({ accessories: await home.list(filter, context) }),
  }),
  'home.read': method({
    read: readId,
    run: async (home, request, { context }) => ({ accessory: await home.read(request, context) }),
  }),
  'home.write': method({
    read(args) {
      const request = { ...readAddress(args), type: requiredText(args, 'type'), value: args.value };
      if (isAbsent(request.value) || request.value === '') throw badArgument('value is required');
      return request;
    },
    async run(home, request, { context }) {
      await home.write(request, context);
      return { written: true };
    },
  }),
  'home.scenes': method({
    read: readHome,
    run: async (home, filter, { context }) => ({ scenes: await home.scenes(filter, context) }),
  }),
  'home.executeScene': method({
    read: readId,
    async run(home, request, { context }) {
      await home.executeScene(request, context);
      return { executed: true };
    },
  }),
  'home.setPower': method({
    read: (args) => ({ ...readAddress(args), on: args.on === true }),
    async run(home, request, { context }) {
      await home.setPower(request, context);
      return { on: request.on };
    },
  }),
  'home.setBrightness': method({
    read: (args) => ({
      ...readAddress(args),
      brightness: within('brightness', optionalInteger(args, 'value'), 100),
    }),
    async run(home, request, { context }) {
      await home.setBrightness(request, context);
      return { brightness: request.brightness };
    },
  }),
  'home.setTemperature': method({
    read: (args) => ({
      ...readAddress(args),
      celsius: within('temperature', optionalNumber(args, 'celsius'), 40, ' °C'),
    }),
    async run(home, request, { context }) {
      await home.setTemperature(request, context);
      return { temperature: request.celsius };
    },
  }),
};
