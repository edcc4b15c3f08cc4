import {
  Listeners,
  type AgentRun,
  type ChatAgent,
  type OutgoingMessage,
  type Tool,
  type ToolResult,
} from '@fa-widget/core';

export interface ScriptedCall {
  tool: string;
  /** Passed on as they are, so they may be wrong on purpose. */
  args?: unknown;
}

export interface ScriptContext {
  /** The newest message that the model was given. */
  message: string;
  /** The results of the last step that called tools. */
  results: readonly ToolResult[];
  signal: AbortSignal;
  /** The run itself, for a step that streams its text, or marks its reply as cut. */
  run: AgentRun;
}

/**
 * What the model does next: say a text, call a tool, call several in one message, or take a list of
 * steps. A function decides when its turn comes, and holds the run open while it waits.
 */
export type ScriptStep =
  | string
  | ScriptedCall
  | { batch: readonly ScriptedCall[] }
  | readonly ScriptStep[]
  | ((context: ScriptContext) => ScriptStep | void | Promise<ScriptStep | void>);

export interface ScriptedAgentOptions {
  /** The reply once the script has run out. The default is to say nothing. */
  otherwise?: ScriptStep;
  /** Further tools. One with the name of a session's tool replaces it. */
  tools?: readonly Tool[];
  /** Ends a run after this many steps that call tools. */
  maxTurns?: number;
}

/** Something that the model was given: a user message of some kind, or a tool's result. */
export type ModelInput =
  | { kind: OutgoingMessage['kind']; text: string }
  | { kind: 'tool'; text: string; toolName: string; isError: boolean };

export interface ScriptedAgent extends ChatAgent {
  /** Exactly what the model has been given, in order. Replaced when it grows. */
  readonly received: readonly ModelInput[];
  readonly subscribe: (listener: () => void) => () => void;
}

const isList = (step: ScriptStep): step is readonly ScriptStep[] => Array.isArray(step);

/**
 * An agent that follows a script, one reply for each run, and makes real tool calls.
 *
 * @example scriptedAgent([{ tool: 'dynamic_message', args }, ({ message }) => `I got ${message}`]);
 */
export function scriptedAgent(
  replies: readonly ScriptStep[],
  { otherwise = [], tools, maxTurns }: ScriptedAgentOptions = {},
): ScriptedAgent {
  const listeners = new Listeners();
  const seen = new Set<string>();
  let received: readonly ModelInput[] = [];
  let runCount = 0;

  function receive(inputs: ModelInput[]): void {
    if (inputs.length === 0) return;
    received = [...received, ...inputs];
    listeners.notify();
  }

  async function run(agentRun: AgentRun): Promise<void> {
    const { nextTurn, say, callTools, signal } = agentRun;
    const context: ScriptContext = { message: '', results: [], signal, run: agentRun };
    let transcriptLength = 0;

    function readMessages(): void {
      const entries = nextTurn();
      const messages = entries.filter((entry) => entry.role === 'user');
      const fresh = messages.filter(({ id }) => !seen.has(id));
      for (const { id } of fresh) seen.add(id);
      transcriptLength = entries.length;
      context.message = messages.at(-1)?.text ?? '';
      receive(fresh.map(({ kind, text }) => ({ kind, text })));
    }

    async function call(batch: readonly ScriptedCall[]): Promise<void> {
      context.results = await callTools(
        // Numbered by their place in the transcript, so that a restored chat repeats no id.
        batch.map(({ tool, args = {} }, index) => ({
          id: `call-${transcriptLength + index}`,
          name: tool,
          arguments: args,
        })),
      );
      receive(
        context.results.map(({ text, toolName, isError }) => ({
          kind: 'tool',
          text,
          toolName,
          isError,
        })),
      );
    }

    async function play(step: ScriptStep): Promise<void> {
      if (isList(step)) {
        for (const each of step) await play(each);
        return;
      }
      readMessages();
      if (typeof step === 'string') await say(step);
      else if (typeof step === 'function') await play((await step({ ...context })) ?? []);
      else await call('batch' in step ? step.batch : [step]);
    }

    readMessages();
    await play(replies[runCount++] ?? otherwise);
  }

  return {
    tools,
    maxTurns,
    run,
    subscribe: (listener) => listeners.add(listener),
    get received() {
      return received;
    },
  };
}
