import { expectationSchema, jsonObject } from './expectation-schema.ts';
import { z } from './zod.ts';

const LONGEST_WAIT_MS = 366 * 24 * 60 * 60 * 1000;

export const milliseconds = z.number().nonnegative().max(LONGEST_WAIT_MS);
export const theme = z
  .union([z.enum(['light', 'dark']), jsonObject])
  .describe('light, dark or a jsr.theme map.');

const nth = z.int().positive().optional().describe('Which of several matches, from 1.');

/** Each kind of step, by the key that names it. */
export const STEP_SCHEMAS = {
  tap: z.strictObject({
    tap: z.string().describe('Taps the control that shows exactly this text.'),
    nth,
  }),
  type: z.strictObject({
    type: z.string().describe("Replaces a field's text with this."),
    into: z.string().optional().describe("The field's hint. Not needed if there is one field."),
    submit: z.boolean().optional().describe('Presses Enter afterwards.'),
    nth,
  }),
  toggle: z.strictObject({
    toggle: z.string().describe('Flips the checkbox or switch with this label.'),
    nth,
  }),
  pick: z.strictObject({
    pick: z
      .union([z.string(), z.number()])
      .describe("An option's label, a slider's value, a date (YYYY-MM-DD) or a time (HH:MM)."),
    from: z.string().optional().describe('The text beside the dropdown or slider.'),
    nth,
  }),
  fire: z.strictObject({
    fire: z.string().describe("Fires the event behind this prop of an embedder's component."),
    on: z
      .string()
      .optional()
      .describe("The component's type. Not needed if only one has the prop."),
    detail: z.unknown().optional().describe("The event's detail, which becomes the payload."),
    nth,
  }),
  key: z.strictObject({
    key: z.string().min(1).describe('Presses a key in an app: arrowLeft, space, enter, a…'),
    hold: milliseconds.optional().describe('Virtual milliseconds until it is released.'),
  }),
  event: z.strictObject({
    event: z.string().describe('Sends this action, as a control would.'),
    payload: z.unknown().optional(),
  }),
  wait: z.strictObject({ wait: milliseconds.describe('Advances virtual time by this many ms.') }),
  back: z.strictObject({ back: z.literal(true).describe('Offers an app a back action.') }),
  restart: z.strictObject({
    restart: z.literal(true).describe('Starts the widget again, with its storage.'),
  }),
  theme: z.strictObject({ theme }),
  expect: z.strictObject({ expect: expectationSchema.describe('What must be true by now.') }),
};

export const stepSchema = z.union(Object.values(STEP_SCHEMAS));

/** One thing that the user does, or a check along the way. */
export type Step = z.infer<typeof stepSchema>;
