import type { Extensions } from '../extensions/extensions.ts';
import type { ChatLimits } from '../limits.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { WidgetStore } from '../store/widget-store.ts';
import type { Target } from '../target.ts';
import type { ApprovalOptions } from '../tools/approval.ts';
import type { ChatSession } from './chat-session.ts';
import type { Deliver } from './outbox.ts';
import type { TrialBoot } from './trial-boot.ts';

export interface ChatSessionOptions {
  /** The chat to open, with its saved widgets. The default is a new one; `null` opens none. */
  chatId?: string | null;
  /** Records that you saved yourself, to replay in place of the store's. */
  records?: readonly unknown[];
  /** Starts a run for messages that arrive while the agent is idle. See also `connect`. */
  deliver?: Deliver;
  /** What new widgets are written for. The default is `web`; `fa` is exactly what the Fa app runs. */
  target?: Target;
  /** Your own components and services, for every widget of the session and for the model. */
  extensions?: Extensions;
  /** The `Backends` of every widget of the session. The model is told of the services they give. */
  backends?: object;
  /** Writes the part of `systemPrompt()` that teaches widgets, in place of the built-in guide. */
  guide?: (session: ChatSession) => string;
  store?: WidgetStore;
  secrets?: SecretStore;
  approval?: Omit<ApprovalOptions, 'prompt'>;
  /** Checks each widget's source before it is presented. `false` turns that off. */
  trialBoot?: TrialBoot | false;
  /** On by default. `false` only loads each source, and does not draw it or work its controls. */
  review?: boolean;
  /** Adds the tools `read_widget` and `update_widget`. Off by default. */
  editing?: boolean;
  /** Tells the model that it can use secrets in shell commands. Off by default. */
  shell?: boolean;
  /** Replaces `credentialHuntNudge`. */
  nudge?: string;
  limits?: Partial<ChatLimits>;
}
