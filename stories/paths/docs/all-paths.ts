import { storyNameFromExport, toId } from 'storybook/internal/csf';
import { pathIdOf, pathOf } from '../scene/path.ts';

interface Story {
  input: { tags?: string[]; parameters: Record<string, unknown> };
  meta: { input: { title: string } };
}

const modules = import.meta.glob<Record<string, Story>>(['../**/*.stories.tsx', '!../scene/**'], {
  eager: true,
});

/** Every story that has a `path:` tag. */
export const ALL_PATHS = Object.values(modules)
  .flatMap((exports) => Object.entries(exports))
  .flatMap(([name, story]) => {
    // Storybook's build adds an export of its own.
    const id = 'input' in story ? pathIdOf(story.input.tags) : undefined;
    if (!id) return [];
    const { title } = story.meta.input;
    const storyId = toId(title, storyNameFromExport(name));
    return { id, title, storyId, ...pathOf(story.input.parameters) };
  });
