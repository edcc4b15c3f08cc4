import { messageOf, wellFormed } from '../text.ts';
import { ABORTED_TEXT, untilAborted } from './abort.ts';
import type { ApprovalPolicy } from './approval.ts';
import { checkArguments, parseArguments } from './check-arguments.ts';
import type { Tool, ToolCall, ToolContext, ToolResult } from './tool.ts';

export interface RunOptions {
  tools: readonly Tool[];
  /** Without one, every call may run. */
  approval?: ApprovalPolicy;
  /** Masks secrets in each result. */
  redact?: (text: string) => string;
  signal?: AbortSignal;
  /** Passed on to each tool. A session gives its own. */
  present?: ToolContext['present'];
  /** The ids of calls that were waiting for approval before a reload. They ask, in any mode. */
  askAgain?: readonly string[];
  /** A call waits for approval, or has got it. The tool then starts once this has resolved. */
  onApproval?: (call: ToolCall, isWaiting: boolean) => unknown;
  onStart?: (call: ToolCall) => void;
  onResult?: (result: ToolResult) => void;
}

type Outcome = Pick<ToolResult, 'text' | 'isError'>;

const failure = (text: string): Outcome => ({ text, isError: true });
const ABORTED = failure(ABORTED_TEXT);

const UNCAUGHT_HINT =
  'This is an uncaught exception inside the harness tool implementation - not a command failure. The tool may be unavailable in this environment; skip it or use a different approach.';

/**
 * Runs the tool calls of one assistant message. Every call gets a result, in the calls' order,
 * whether it succeeded, threw, was refused or was aborted.
 */
export async function runToolCalls(
  calls: readonly ToolCall[],
  options: RunOptions,
): Promise<ToolResult[]> {
  const { tools, redact = (text) => text, onStart, onResult } = options;
  const toolFor = (call: ToolCall) => tools.find((tool) => tool.name === call.name);

  async function run(call: ToolCall): Promise<ToolResult> {
    onStart?.(call);
    const { text, isError } = await attempt(call, toolFor(call), options);
    const result = {
      toolCallId: call.id,
      toolName: call.name,
      text: wellFormed(redact(text)),
      isError,
    };
    onResult?.(result);
    return result;
  }

  if (!calls.some((call) => toolFor(call)?.executionMode === 'sequential')) {
    return Promise.all(calls.map(run));
  }
  const results: ToolResult[] = [];
  for (const call of calls) results.push(await run(call));
  return results;
}

async function attempt(
  call: ToolCall,
  tool: Tool | undefined,
  { approval, signal, present, askAgain, onApproval }: RunOptions,
): Promise<Outcome> {
  if (signal?.aborted) return ABORTED;
  if (!tool) return failure(`Tool ${call.name} not found`);
  const context = { signal, toolCallId: call.id, ...(present && { present }) };
  let started = false;
  try {
    const args = parseArguments(tool.name, call.arguments);
    const refusal = await untilAborted(context, (inner) =>
      approval?.refusal(tool, args, inner, {
        again: askAgain?.includes(call.id),
        onWaiting: (isWaiting) => onApproval?.(call, isWaiting),
      }),
    );
    if (refusal) return failure(refusal);
    const { content } = await untilAborted(context, (inner) => {
      started = true;
      return tool.execute(checkArguments(tool, args), inner);
    });
    return { text: content.map((block) => block.text).join('\n'), isError: false };
  } catch (error) {
    if (signal?.aborted && !started) return ABORTED;
    // By name, so that a ToolError from a second copy of this package counts too.
    const expected = error instanceof Error && error.name === 'ToolError';
    const hint = expected ? '' : `\n${UNCAUGHT_HINT}`;
    return failure(`Tool error (${tool.name}): ${messageOf(error)}${hint}`);
  }
}
