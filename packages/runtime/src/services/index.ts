import { asrMethods } from './asr.ts';
import { calendarMethods } from './calendar.ts';
import { contactsMethods } from './contacts.ts';
import { emitMethods } from './emit.ts';
import { execMethod } from './exec.ts';
import { fetchJsonMethod } from './fetch-json.ts';
import { healthMethods } from './health.ts';
import { homeMethods } from './home.ts';
import { hostCallMethods } from './host-call.ts';
import { keysMethods } from './keys.ts';
import { llmMethods } from './llm.ts';
import { loadAssetMethod } from './load-asset.ts';
import { mediaMethods } from './media.ts';
import type { Method, Methods } from './method.ts';
import { notifyMethods } from './notify.ts';
import { openUrlMethod } from './open-url.ts';
import { permissionOffText, Refusal } from './refusal.ts';
import { secretsMethods } from './secrets.ts';
import { themeMethods } from './theme.ts';

const FA_METHODS: Methods = {
  ...emitMethods,
  ...llmMethods,
  ...keysMethods,
  ...themeMethods,
  ...calendarMethods,
  ...contactsMethods,
  ...healthMethods,
  ...homeMethods,
  ...asrMethods,
  ...notifyMethods,
  ...mediaMethods,
};

const JSR_METHODS: Methods = {
  fetchJson: fetchJsonMethod,
  exec: execMethod,
  openUrl: openUrlMethod,
  loadAsset: loadAssetMethod,
  ...secretsMethods,
  ...hostCallMethods,
};

/** Every method by the name that the call log and mocks know it by. */
export const BRIDGE_METHODS: readonly string[] = Object.keys({ ...FA_METHODS, ...JSR_METHODS });

/** Finds what the sandbox asks for: `fa.<method>`, or a member of `jsr`. */
export function findMethod(requested: string): { name: string; method: Method; known: boolean } {
  const isFa = requested.startsWith('fa.');
  const asked = isFa ? requested.slice('fa.'.length) : requested;
  const name = asked.replace(/^homekit\.listDevices$/, 'home.list').replace(/^homekit\./, 'home.');
  const methods = isFa ? FA_METHODS : JSR_METHODS;
  const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
  return method
    ? { name, method, known: true }
    : { name: asked, method: unknownMethod(asked), known: false };
}

function unknownMethod(name: string): Method {
  return (_, { caller }) => {
    const [flag = ''] = name.split('.', 1);
    const granted =
      (flag === 'homekit' || flag === 'health' || flag === 'contacts') && caller.has(flag);
    throw new Refusal(
      'bridge-unknown-method',
      granted
        ? `${flag} bridge is not available on this platform yet`
        : permissionOffText(flag, caller.title),
      {
        message: `jsr.fa has no method "${name}".`,
        fix: `Use one of: ${namesLike(flag).join(', ')}.`,
      },
    );
  };
}

function namesLike(service: string): string[] {
  const names = Object.keys(FA_METHODS);
  const siblings = names.filter((name) => name.startsWith(`${service}.`));
  return siblings.length > 0 ? siblings : names;
}
