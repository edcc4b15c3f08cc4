import { dirname, join } from 'node:path';
import type { Target } from '@fa-widget/core';
import { extensionTypings } from '@fa-widget/runtime/guide';
import { type LoadedConfig, shownPath } from '@fa-widget/testing/node';
import { EXIT, UsageError } from '../exit.ts';
import { mark, paint, print } from '../report/terminal.ts';
import { writeOutput } from '../report/write-output.ts';

export function writeTypes(
  given: string | undefined,
  { config, target }: { config?: LoadedConfig; target?: Target },
): number {
  if (!config && !target) {
    throw new UsageError(
      'There is no fa-widget.config.js here or above. Name one with --config, or give a --target.',
    );
  }
  if (given !== undefined && !given.endsWith('.d.ts'))
    throw new UsageError(`The file must end in .d.ts, but is "${given}".`);
  const file = given ?? join(config ? dirname(config.file) : '.', 'fa-widget-env.d.ts');
  writeOutput(file, extensionTypings(config?.extensions, target));
  print(`${mark(true)} Saved ${paint(undefined, shownPath(file))}`);
  return EXIT.fine;
}
