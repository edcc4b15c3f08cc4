import type { Moves } from '../protocol.ts';
import type { CatalogWidget } from './catalog.ts';

const storiesIn = (widgets: CatalogWidget[]) =>
  widgets.flatMap(({ id, location: { folder }, stories }) =>
    stories.map(({ exportName, name, file }) => ({
      id: `${id}--${exportName.slice(1).replaceAll('_', '-')}`,
      place: file ?? folder,
      folder,
      name,
    })),
  );

/** Where to go from each story that a change on disk has renamed or deleted. */
export function movesBetween(earlier: CatalogWidget[], later: CatalogWidget[]): Moves {
  const [before, after] = [storiesIn(earlier), storiesIn(later)];
  const places = new Set(before.map(({ place }) => place));
  const added = after.filter(({ place }) => !places.has(place));
  return before.flatMap(({ id, place, folder, name }) => {
    const siblings = after.filter((story) => story.folder === folder);
    const renamed =
      after.find((story) => story.place === place) ??
      added.find((story) => (siblings.length > 0 ? story.folder === folder : story.name === name));
    const to = (renamed ?? siblings[0] ?? after[0])?.id;
    return to === id ? [] : [{ from: id, to, isRenamed: !!renamed }];
  });
}
