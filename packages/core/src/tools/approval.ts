import type { ApprovalTier, CallbackContext, Tool } from './tool.ts';

export type ApprovalMode = 'always-ask' | 'write' | 'yolo' | 'unattended';
export type ApprovalRule = 'allow' | 'prompt' | 'deny';

/** `always` lasts for the rest of the chat. */
export type ApprovalAnswer = 'once' | 'always' | 'deny';

export interface ApprovalRequest {
  toolName: string;
  tier: ApprovalTier;
  arguments: Record<string, unknown>;
  /** Why the user is being asked. */
  reason: string;
}

export interface ApprovalOptions {
  /** The default is `yolo`, which never asks. */
  mode?: ApprovalMode;
  /** By tool name. A rule beats the mode. `origin` says where it came from. */
  rules?: Record<string, ApprovalRule | { rule: ApprovalRule; origin?: string }>;
  /** Asks the user. Resolves `null` if there is no screen to ask on. */
  prompt?: (request: ApprovalRequest, context: CallbackContext) => Promise<ApprovalAnswer | null>;
}

/** For a caller that keeps a waiting call across a reload. */
interface Asking {
  /** The call was waiting for its approval, so it asks even if the mode has changed since. */
  again?: boolean;
  /** Told when the user is asked, and awaited when they have allowed the call. */
  onWaiting?: (isWaiting: boolean) => unknown;
}

const ASKED_BEFORE = 'This call was waiting for approval when the chat was last open';

/** Decides which tool calls run, which ask first, and which are refused. */
export class ApprovalPolicy {
  /** May be changed at any time, and applies from the next call. */
  mode: ApprovalMode;
  /** The tools for which the user chose "Always allow". */
  readonly alwaysAllowed = new Set<string>();
  readonly #rules: Map<string, { rule: ApprovalRule; origin?: string }>;
  readonly #prompt: ApprovalOptions['prompt'];

  constructor({ mode = 'yolo', rules = {}, prompt }: ApprovalOptions = {}) {
    this.mode = mode;
    this.#prompt = prompt;
    this.#rules = new Map(
      Object.entries(rules).map(([name, rule]) => [
        name,
        typeof rule === 'string' ? { rule } : rule,
      ]),
    );
  }

  // Vue puts no proxy round an object with a tag. Through one, private members are out of reach.
  protected get [Symbol.toStringTag](): string {
    return 'ApprovalPolicy';
  }

  /** Resolves the text that refuses the call, or `undefined` if it may run. */
  async refusal(
    { name, tier = 'exec' }: Tool,
    args: Record<string, unknown>,
    context: CallbackContext,
    { again, onWaiting }: Asking = {},
  ): Promise<string | undefined> {
    if (this.#rules.get(name)?.rule === 'deny') {
      return `Tool "${name}" is denied by the configured approval policy.`;
    }
    const reason = this.#reasonToAsk(name, tier) ?? (again && ASKED_BEFORE);
    if (!reason) return undefined;

    onWaiting?.(true);
    const answer = await this.#prompt?.({ toolName: name, tier, arguments: args, reason }, context);
    if (answer == null) {
      return `Tool "${name}" requires approval (${reason}), but no approval UI is available. The call was denied.`;
    }
    if (answer !== 'once' && answer !== 'always') return `The user denied the "${name}" tool call.`;
    if (context.signal.aborted) return undefined;
    if (answer === 'always') this.alwaysAllowed.add(name);
    await onWaiting?.(false);
    return undefined;
  }

  #reasonToAsk(name: string, tier: ApprovalTier): string | undefined {
    const { rule, origin } = this.#rules.get(name) ?? {};
    if (rule === 'prompt') {
      return `Tool "${name}" is set to always ask for approval${origin ? ` (from: ${origin})` : ''}`;
    }
    if (rule === 'allow' || this.alwaysAllowed.has(name)) return undefined;
    if (this.mode === 'always-ask')
      return 'Mode "always-ask" requires approval for every tool call';
    if (this.mode === 'write' && tier !== 'read') {
      return `Mode "write" requires approval for ${tier} tools`;
    }
    return undefined;
  }
}
