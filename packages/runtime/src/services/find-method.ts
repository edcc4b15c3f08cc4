import { builtIn } from './access.ts';
import { SERVICES } from './index.ts';
import { declareMethod, loggedName, type Method } from './method.ts';
import { permissionOffText, Refusal } from './refusal.ts';
import { voxelMethod } from './voxel/voxel-method.ts';

const METHODS = SERVICES.flatMap(({ methods }) => methods);

/** The methods that a widget calls itself. */
export const PUBLIC_METHODS = METHODS.filter(({ internal }) => !internal);

/** Every method by the name that the call log and mocks know it by. */
export const BRIDGE_METHODS: readonly string[] = PUBLIC_METHODS.map(loggedName);

const OLDER_FORMS = SERVICES.flatMap(({ byAction }) => byAction ?? []);

/** The names that an older form gives to methods, such as `homekit.listDevices` to `home.list`. */
export const OLDER_NAMES: ReadonlyMap<string, string> = new Map(
  OLDER_FORMS.flatMap(({ name, reaches, renamed = {} }) => {
    if (!reaches) return [];
    const actions = namesIn(reaches).map((method) => method.slice(reaches.length + 1));
    return [...actions.map((action) => [action, action]), ...Object.entries(renamed)].map(
      ([older, action]) => [`${name}.${older}`, `${reaches}.${action}`] as const,
    );
  }),
);

const BY_NAME = new Map(METHODS.map((method) => [method.name, method]));
for (const [older, name] of OLDER_NAMES) BY_NAME.set(`fa.${older}`, BY_NAME.get(`fa.${name}`)!);

/** Finds what the sandbox asks for: `fa.<method>`, or a member of `jsr`. */
export const findMethod = (requested: string): Method | undefined => BY_NAME.get(requested);

/** Whether the call log or a mock would take this name for a built-in method. */
export const isBuiltInName = (name: string): boolean =>
  name.startsWith('fa.') ||
  Boolean(voxelMethod(name)) ||
  BY_NAME.has(name) ||
  BY_NAME.has(`fa.${name}`);

/** Refuses as Fa does, which takes the first word of an unknown name for a flag. */
export function unknownMethod(requested: string): Method {
  const name = loggedName({ name: requested });
  const [flag = ''] = name.split('.', 1);
  const siblings = namesIn(flag);
  const choices = siblings.length > 0 ? siblings : namesIn();
  return declareMethod({
    name: requested,
    doc: '',
    ...builtIn,
    run() {},
    admit(_, { caller }) {
      const granted = OLDER_FORMS.some((form) => form.name === flag) && caller.has(flag);
      throw new Refusal(
        'bridge-unknown-method',
        granted
          ? `${flag} bridge is not available on this platform yet`
          : permissionOffText(flag, caller.title),
        { message: `jsr.fa has no method "${name}".`, fix: `Use one of: ${choices.join(', ')}.` },
      );
    },
  });
}

/** The methods of `jsr.fa`, or of one group of it. */
function namesIn(group?: string): string[] {
  const prefix = group === undefined ? 'fa.' : `fa.${group}.`;
  return PUBLIC_METHODS.filter(({ name }) => name.startsWith(prefix)).map(loggedName);
}
