import { dirname, join } from 'node:path';
import { extensionTypings } from '@fa-widget/runtime/guide';
import { type LoadedConfig, shownPath } from '@fa-widget/testing/node';
import { EXIT, UsageError } from '../exit.ts';
import { mark, paint, print } from '../report/terminal.ts';
import { writeOutput } from '../report/write-output.ts';

export function writeTypes(
  given: string | undefined,
  { config }: { config?: LoadedConfig },
): number {
  if (!config) {
    throw new UsageError('There is no fa-widget.config.js here or above. Name one with --config.');
  }
  if (given !== undefined && !given.endsWith('.d.ts'))
    throw new UsageError(`The file must end in .d.ts, but is "${given}".`);
  const file = given ?? join(dirname(config.file), 'fa-widget-env.d.ts');
  writeOutput(file, extensionTypings(config.extensions));
  print(`${mark(true)} Saved ${paint(undefined, shownPath(file))}`);
  return EXIT.fine;
}
