/** `fa` is exactly what the Fa app runs. `web` is that, and the additions for a page. */
export const TARGETS = ['fa', 'web'] as const;

export type Target = (typeof TARGETS)[number];

export const isTarget = (value: unknown): value is Target => TARGETS.includes(value as Target);
