import { posix } from 'node:path';
import type { PackageFiles } from '@fa-widget/runtime';
import { ENTRY_FILE, MANIFEST_FILE } from '@fa-widget/testing/node';
import type { Problem } from '../check/problem.ts';
import { fieldsOf } from './packed-files.ts';

const MIB = 2 ** 20;
const MOST = { scriptBytes: MIB, packageBytes: 5 * MIB, files: 50 };
const PLATFORMS = ['ios', 'macos', 'android', 'windows', 'linux', 'web'];

/** A folder with these findings loads, but the catalogue refuses it. */
export const REFUSED_BY_CATALOGUE = ['version_missing', 'version_not_semver'];

/** What Fa's catalogue asks of a package, beyond what loading a folder does. */
export function* checkCatalogue(files: PackageFiles, file: string): Generator<Problem> {
  const { minRuntime, description, icon, platforms } = fieldsOf(files[MANIFEST_FILE]!);
  const found = (severity: Problem['severity'], code: string, message: string, fix: string) => ({
    ...{ severity, code: `catalogue-${code}`, message, fix },
    ...(code !== 'size' && { file }),
  });
  if (minRuntime === undefined || minRuntime === null) {
    yield found(
      'error',
      'min-runtime',
      'The catalogue needs a "minRuntime".',
      'Name the oldest runtime that runs the app, such as "0.4.79".',
    );
  }
  if (
    typeof icon === 'string' &&
    icon.trim() &&
    !Object.hasOwn(files, posix.normalize(icon.normalize()))
  ) {
    yield found(
      'error',
      'icon',
      'The catalogue takes only a file of the folder as the "icon".',
      'Save it as icon.svg, and write "icon": "icon.svg".',
    );
  }
  if (typeof description !== 'string' || !description.trim())
    yield found(
      'warning',
      'description',
      'The catalogue shows a "description", and there is none.',
      'Add one.',
    );
  if (
    platforms !== undefined &&
    !(Array.isArray(platforms) && platforms.every((name: string) => PLATFORMS.includes(name)))
  ) {
    yield found(
      'warning',
      'platforms',
      '"platforms" is not a list of known platforms.',
      `Choose from ${PLATFORMS.join(', ')}.`,
    );
  }

  const sizes = Object.values(files).map((content) => Buffer.byteLength(content));
  const excesses = [
    Buffer.byteLength(files[ENTRY_FILE]!) > MOST.scriptBytes &&
      `a ${ENTRY_FILE} over ${MOST.scriptBytes / MIB} MiB`,
    sizes.reduce((sum, size) => sum + size, 0) > MOST.packageBytes &&
      `a package over ${MOST.packageBytes / MIB} MiB`,
    sizes.length > MOST.files && `a package of more than ${MOST.files} files`,
  ];
  for (const excess of excesses.filter(Boolean))
    yield found(
      'warning',
      'size',
      `The catalogue warns of ${excess}.`,
      'Leave out what the app does not use.',
    );
}
