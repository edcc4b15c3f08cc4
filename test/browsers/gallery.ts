import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from './engines/engine.ts';
import { runInPage } from './run-in-page.ts';
import { ROOT } from './site.ts';

const FOLDER = join(ROOT, 'stories/nodes');

/** The gallery has a file of stories for each family of nodes. */
export const FAMILIES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.stories.tsx'))
  .filter((file) => readFileSync(join(FOLDER, file), 'utf8').includes("'gallery'"))
  .map((file) => file.replace('.stories.tsx', ''));

/** Draws a family's page and scrolls through it. Yields the stories that each screenful holds. */
export async function* screenfuls(engine: Engine, family: string, theme: string) {
  let left = await runInPage(engine, 'gallery.show', family, theme);
  while (left.length > 0) {
    const stories = await runInPage(engine, 'gallery.scrollTo', left);
    if (stories.length === 0) throw new Error(`The story ${left[0]} does not fit in the window.`);
    yield stories;
    left = left.filter((name) => !stories.some((story) => story.name === name));
  }
}
