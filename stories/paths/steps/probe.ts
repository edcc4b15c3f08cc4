import type { RefusalCode } from '@fa-widget/runtime';
import { readPackage, type PackageFiles } from 'fa-widget-sdk';
import { flatten, path, type Check, type PathOptions, type UserAction } from '../scene/path.ts';
import type { Player } from '../scene/player.ts';
import probe from '../widgets/probe.js?raw';
import { ask, press } from './actions.ts';
import { among, reported } from './checks.ts';
import { isPresented, present } from './tools.ts';

export const PROBE = 'Helper';

/** Presses a button of the probe widget that runs `code`, and shows how its promise settles. */
export const attempt = (label: string, code: string): UserAction => ({
  ...press(label),
  button: { label, code },
  perform: (player) => press((player.tried = label)).perform(player),
});

function outcome(verb: 'resolved' | 'rejected', quote: string) {
  return (player: Player) =>
    player.expectSoon(() => {
      const texts = player.texts();
      const heading = texts.indexOf(`${player.tried}: ${verb}`);
      return heading < 0 ? texts : among([texts[heading + 1] ?? ''], quote);
    }, quote);
}

export function resolves(value: unknown): Check {
  const quote = JSON.stringify(value);
  return { kind: 'check', text: 'It resolves', quote, verify: outcome('resolved', quote) };
}

export const rejects = (code: RefusalCode, quote: string): Check => ({
  kind: 'check',
  text: `It rejects, as ${code}`,
  quote,
  code,
  async verify(player) {
    await outcome('rejected', quote)(player);
    await reported('rejected', code, quote).verify(player);
  },
});

export const permissionOff = (flag: string) =>
  `${flag} permission is disabled for "${PROBE}" (enable it in the app permissions)`;

/** The probe's source, with a line for each button that the steps press. The first is line 2. */
function sourceFor({ steps }: PathOptions): string {
  const lines = flatten(steps).flatMap((step) =>
    step.kind === 'user' && step.button
      ? `${JSON.stringify(step.button.label)}: () => ${step.button.code},\n`
      : [],
  );
  return `const BUTTONS = {\n${[...new Set(lines)].join('')}};\n${probe}`;
}

/** A path that begins with the model presenting the probe widget. */
export function probePath(options: PathOptions) {
  const call = present({ title: PROBE, jsSource: sourceFor(options), heightHint: 220 });
  const steps = [ask('Show the helper', call), isPresented(PROBE), options.steps];
  return path({ ...options, steps });
}

export const manifestWith = (fields: object = {}) =>
  JSON.stringify({ id: 'helper', name: PROBE, version: '1.0.0', icon: '🧰', ...fields }, null, 2);

/** A path that begins with the probe widget open as an app. */
export function appPath(options: PathOptions & { manifest?: object; files?: PackageFiles }) {
  const source = readPackage({
    'manifest.json': manifestWith(options.manifest),
    'widget.js': sourceFor(options),
    ...options.files,
  });
  return path({
    ...options,
    setup: (scene) => ({ screen: { kind: 'app', source }, ...options.setup?.(scene) }),
  });
}
