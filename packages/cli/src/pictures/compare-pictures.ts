import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeFailures, type Scenario } from '@fa-widget/testing';
import { PICTURES_FOLDER, shownPath, type WidgetFolder } from '@fa-widget/testing/node';
import type { BrowserPlayer } from '../browser/open-browser.ts';
import { type Case, isLone } from '../cases.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { writeOutput } from '../report/write-output.ts';
import { forPicture } from './for-picture.ts';

export interface PictureFlags extends PlayFlags {
  themes?: ('light' | 'dark')[];
  /** Default: the scenario's own. */
  widths?: number[];
}

/** Compares the end of a scenario with its saved pictures, or with `update` saves those that differ. */
export async function comparePictures(
  browser: BrowserPlayer,
  { widget, name, file }: Case,
  folder: WidgetFolder,
  scenario: Scenario,
  flags: PictureFlags,
): Promise<{ failures: string[]; updated: boolean }> {
  const { pictureDifference } = await import('./picture-difference.ts');
  const failures: string[] = [];
  let updated = false;
  // Updating gives a widget that has no scenario its case.json.
  const stem = file ? name : isLone(widget) ? widget.name : 'default';
  for (const theme of flags.themes ?? (['light', 'dark'] as const)) {
    for (const width of flags.widths ?? [undefined]) {
      const base = join(
        widget.folder,
        PICTURES_FOLDER,
        [stem, theme, width].filter(Boolean).join('.'),
      );
      const [saved, actual, diff] = [`${base}.png`, `${base}.actual.png`, `${base}.diff.png`];
      for (const stale of [actual, diff]) rmSync(stale, { force: true });
      const options = { ...playOptions(flags), update: false, outerWidth: width };
      const result = await browser.play(folder, forPicture(scenario, { theme, width }), options);
      if (!result.ok) {
        failures.push(`${shownPath(saved)} could not be taken.`, ...describeFailures(result));
        continue;
      }
      const taken = Buffer.from(await browser.screenshot());
      const difference = existsSync(saved)
        ? pictureDifference(readFileSync(saved), taken)
        : { words: 'there is no such picture yet' };
      if (!difference) continue;
      writeOutput(flags.update ? saved : actual, taken);
      updated ||= flags.update === true;
      if (flags.update) continue;
      if (difference.diff) writeOutput(diff, difference.diff);
      const evidence = shownPath(difference.diff ? diff : actual);
      failures.push(
        `${shownPath(saved)}: ${difference.words}.\nSee ${evidence}. If it is as you meant, add --update.`,
      );
    }
  }
  return { failures, updated };
}
