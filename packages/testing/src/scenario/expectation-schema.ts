import { BRIDGE_METHODS, ERROR_CODES } from '@fa-widget/runtime';
import { builtInOrOwn, z } from './zod.ts';

export const jsonObject = z.record(z.string(), z.unknown());
const texts = z.array(z.string());
const method = builtInOrOwn(BRIDGE_METHODS);

export const expectationSchema = z.strictObject({
  messages: texts.optional().describe('Every message sent to the agent, in order.'),
  texts: texts.optional().describe('Whole strings that the tree shows, in any order.'),
  absentTexts: texts.optional().describe('Whole strings that the tree does not show.'),
  state: z.unknown().optional().describe('Part of what the widget gave to jsr.exportState.'),
  storage: jsonObject.optional().describe('Part of the storage.'),
  calls: z
    .array(
      z.strictObject({
        method,
        args: jsonObject.optional().describe('Part of the arguments.'),
        status: z.enum(['pending', 'resolved', 'rejected']).optional(),
      }),
    )
    .optional()
    .describe('Bridge calls, in this order, perhaps with others between. [] means none at all.'),
  callCounts: z
    .record(method, z.int().nonnegative())
    .optional()
    .describe('How often each of these methods was called.'),
  sceneCommands: z
    .array(
      z.strictObject({
        command: z.string(),
        sceneId: z.string().optional(),
        args: z.array(z.unknown()).optional().describe("What follows the scene's id."),
      }),
    )
    .optional()
    .describe('jsr.scene3d commands, in this order, perhaps with others between.'),
  errors: z
    .array(
      z.strictObject({
        code: z.enum(Object.keys(ERROR_CODES)).optional(),
        message: z.string().optional().describe('Part of the message.'),
      }),
    )
    .optional()
    .describe('Every error, in order. Without this key there must be none.'),
  diagnostics: texts.optional().describe('The code of every diagnostic, in any order.'),
  console: texts.optional().describe('Texts that some console line contains.'),
});

/** What must be true of a widget. */
export type Expectation = z.infer<typeof expectationSchema>;
