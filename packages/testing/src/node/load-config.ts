import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isObject, messageOf, type WidgetConfig } from '@fa-widget/core';
import { checkExtensions } from '@fa-widget/runtime';
import { PathError } from './find-widgets.ts';
import { shownPath } from './read-widget.ts';

const NAMES = ['fa-widget.config.js', 'fa-widget.config.mjs'];
const KEYS = ['extensions', 'defineElements', 'tools'];

export interface LoadedConfig extends WidgetConfig {
  file: string;
}

function nearestConfig(folder: string): string | undefined {
  const file = NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
  return file ?? (dirname(folder) === folder ? undefined : nearestConfig(dirname(folder)));
}

/**
 * Loads the config file at `given`, from `folder`. By default it is the nearest one in or above
 * `folder`, if there is one, and with `false` there is none.
 *
 * @throws PathError
 */
export async function loadConfig(
  folder: string,
  given?: string | false,
): Promise<LoadedConfig | undefined> {
  const file =
    given === undefined ? nearestConfig(resolve(folder)) : given && resolve(folder, given);
  if (!file) return undefined;
  if (!existsSync(file)) throw new PathError(`There is no config file "${shownPath(file)}".`);
  try {
    const loaded = (await import(/* @vite-ignore */ pathToFileURL(file).href)) as {
      default?: unknown;
    };
    return { ...checked(loaded.default), file };
  } catch (cause) {
    throw new PathError(`${shownPath(file)} cannot be used: ${messageOf(cause)}`, { cause });
  }
}

function checked(config: unknown): WidgetConfig {
  if (!isObject(config)) throw new TypeError('it must end with `export default { extensions }`.');
  const stray = Object.keys(config).find((key) => !KEYS.includes(key));
  if (stray) throw new TypeError(`"${stray}" is not known. The keys are ${KEYS.join(', ')}.`);
  checkExtensions((config as WidgetConfig).extensions);
  return config;
}
