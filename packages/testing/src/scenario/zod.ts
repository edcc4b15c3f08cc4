import { z } from 'zod';

// Otherwise zod tries `eval` for each schema, which a strict Content Security Policy reports.
z.config({ jitless: true });

export { z };
