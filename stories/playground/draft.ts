import { TARGETS } from '@fa-widget/core/target';
import { SURFACE_NAMES } from '@fa-widget/runtime/setup';
import { z } from 'zod';

/** What the editor holds. */
export const draftSchema = z.object({ source: z.string(), target: z.enum(TARGETS) });

/** A draft and what it is started with. Permissions are no part of it, so no link can carry any. */
export const sketchSchema = draftSchema.extend({
  heading: z.string().optional(),
  heightHint: z.number().optional(),
  initialState: z.record(z.string(), z.json()).optional(),
  surface: z.enum(SURFACE_NAMES).optional(),
});

export type Draft = z.infer<typeof draftSchema>;
export type Sketch = z.infer<typeof sketchSchema>;

export const storageKeyOf = (name: string) => `fa-playground:${name}`;

/** Absent if none is kept, or if it cannot be read. */
export function loadDraft(name: string): Draft | undefined {
  try {
    return draftSchema.parse(JSON.parse(localStorage.getItem(storageKeyOf(name)) ?? ''));
  } catch {
    return undefined;
  }
}

/** Returns whether the browser took it. */
export function saveDraft(name: string, { source, target }: Draft): boolean {
  try {
    localStorage.setItem(storageKeyOf(name), JSON.stringify({ source, target }));
    return true;
  } catch {
    return false;
  }
}
