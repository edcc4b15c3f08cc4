import { TARGETS } from '@fa-widget/core';
import { BRIDGE_METHODS, OLDER_NAMES, PERMISSIONS, SURFACE_NAMES } from '@fa-widget/runtime';
import { expectationSchema, jsonObject } from './expectation-schema.ts';
import { milliseconds, stepSchema, theme } from './step-schema.ts';
import { builtInOrOwn, z } from './zod.ts';

export const answerSchema = z.strictObject({
  $resolve: z.unknown().optional().describe('Resolves with this value.'),
  $reject: z.string().optional().describe('Rejects with this message.'),
  $delay: milliseconds.optional().describe('Answers after this many virtual ms.'),
  get $sequence() {
    const description = 'One answer for each call in turn. The last repeats.';
    return z.array(answer).min(1).optional().describe(description);
  },
});

// Any JSON is an answer. The first branch gives editors its keys, and `checkAnswer` enforces it.
const answer: z.ZodType<unknown> = z.union([answerSchema, z.unknown()]);

const secretAnswer = z.union([
  z.enum(['decline', 'never']),
  z.strictObject({
    value: z.string().min(1).describe('What the user types. Never a real secret.'),
    name: z.string().optional().describe('The name, if the user changes it.'),
  }),
]);

const accepts = (check: (text: string) => unknown) => (text: string) => {
  try {
    check(text);
    return true;
  } catch {
    return false;
  }
};

const A_TIME =
  'must be a time with its offset, such as "2027-03-08T09:00:00Z", or epoch milliseconds';

const pixels = z.number().min(1).max(10_000).optional();

export const scenarioSchema = z.strictObject({
  $schema: z.string().optional(),
  description: z.string().optional().describe('What this scenario shows.'),
  title: z.string().optional().describe("Default: the manifest's name, else the folder's."),
  heightHint: z.number().positive().optional().describe('The height of the chat tile.'),
  initialState: jsonObject.optional().describe('The storage at the start.'),
  allow: z
    .array(builtInOrOwn(PERMISSIONS))
    .optional()
    .describe("The permissions that are on. Default: the manifest's, else none."),
  surface: z.enum(SURFACE_NAMES).optional().describe('Default: app if there is a manifest.'),
  target: z.enum(TARGETS).optional().describe('web adds to what the Fa app runs. Default: fa.'),
  theme: theme.optional(),
  locale: z
    .string()
    .refine(accepts(Intl.getCanonicalLocales), 'must be a language tag, such as "de" or "pt-BR"')
    .optional()
    .describe('A language tag. Default: en.'),
  viewport: z
    .strictObject({ width: pixels, height: pixels })
    .optional()
    .describe("The size of the widget's box."),
  startTime: z
    .union([z.iso.datetime({ offset: true, error: A_TIME }), z.int().min(-8e15).max(8e15)], A_TIME)
    .optional()
    .describe('When the virtual clock starts.'),
  timeZone: z
    .string()
    .refine(
      accepts((timeZone) => Intl.DateTimeFormat('en', { timeZone })),
      'must be an IANA time zone, such as "Europe/Berlin"',
    )
    .optional()
    .describe('An IANA time zone. Default: UTC.'),
  seed: z.int().optional().describe('Seeds Math.random. Default: 1.'),
  keys: z
    .record(z.string(), z.string())
    .optional()
    .describe('Made-up keys that the host has saved, by name.'),
  secretPrompt: z
    .union([secretAnswer, z.array(secretAnswer).min(1)])
    .optional()
    .describe('What the user does at each secret prompt. The last repeats. Default: decline.'),
  consent: z.boolean().optional().describe('Whether the user lets keys.get read. Default: true.'),
  mock: z
    .strictObject({
      fetch: z.record(z.string(), answer).optional().describe('JSON bodies by exact URL.'),
      fa: z
        .record(builtInOrOwn([...BRIDGE_METHODS, ...OLDER_NAMES.keys()]), answer)
        .optional()
        .describe('Answers by method, such as calendar.events or a service of your own.'),
      fakes: z.boolean().optional().describe('Fake services with sample data answer the rest.'),
    })
    .optional(),
  steps: z.array(stepSchema).optional().describe('What the user does, in order.'),
  expect: expectationSchema.optional().describe('What must be true at the end.'),
});

/** One scripted use of a widget: the content of a `case.json`. */
export type Scenario = z.infer<typeof scenarioSchema>;

/** The JSON Schema of `case.json`. */
export const scenarioJsonSchema = () => ({
  title: 'Fa widget scenario',
  ...z.toJSONSchema(scenarioSchema, { target: 'draft-7' }),
});
