import { z } from 'zod';

// Otherwise zod tries `eval` for each schema, which a strict Content Security Policy reports.
z.config({ jitless: true });

export { z };

/** Editors offer the built-in names. `findProblems` checks them, since it knows the extensions too. */
export const builtInOrOwn = (names: readonly string[]) => z.union([z.enum(names), z.string()]);
