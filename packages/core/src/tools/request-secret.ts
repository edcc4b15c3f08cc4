import { withDefaultLimits, type ChatLimits } from '../limits.ts';
import {
  SECRET_LIST_HEADING,
  SECRET_NAME_PATTERN,
  SECRET_NAME_RULE,
} from '../secrets/secret-name.ts';
import { isLongerThan } from '../text.ts';
import { throwIfAborted, untilAborted } from './abort.ts';
import { textOutput, ToolError, type CallbackContext, type Tool } from './tool.ts';

export interface SecretGrant {
  /** As saved: the user may have edited the name that was asked for. */
  name: string;
  value: string;
  /** Whether the secret outlives this session. The default is `true`. */
  persisted?: boolean;
}

export interface RequestSecretOptions {
  /** Asks the user and stores the answer. Resolves `null` if they decline. */
  callback?: (
    name: string,
    reason: string,
    context: CallbackContext,
  ) => Promise<SecretGrant | null> | SecretGrant | null;
  /** Whether nobody is at the screen. Read at the moment of a decline. */
  unattended?: () => boolean;
  /** Replaces {@link credentialHuntNudge}. An empty string adds nothing. */
  nudge?: string;
  /** Whether the agent has a shell in which secrets are variables. The default is `false`. */
  shell?: boolean;
  limits?: Partial<ChatLimits>;
}

/** Follows a decline when the agent runs unattended. */
export const credentialHuntNudge =
  "Nobody is present to answer, so do not ask again and do not stop. Look where this task's credentials are normally provided: the service's usual environment variables, the project's own configuration, or its CLI's signed-in profile. Use only a credential that is meant for this task, and never print it. If there is none, do what can be done without it and name what is missing.";

export const REQUEST_SECRET = 'request_secret';

const NO_PROMPT =
  'This host cannot request secrets interactively (no secret prompt is installed). Ask the user to add the key in the settings Keys section instead.';

const IN_A_SHELL = 'Once it is saved, use it as $NAME in shell commands.';
const BY_NAME = "Once it is saved, the host's tools can use it by its name.";

const describe = (shell: boolean) =>
  [
    `Ask the user for a missing credential: an API key, token or password. Use it when something failed for lack of one, or the task plainly needs one. Do not ask for a name that is already in the system prompt's "${SECRET_LIST_HEADING}" list.`,
    "For name, give the service's customary variable name; the user may change it before saving. In reason, say what the credential is for; the user reads it.",
    `${shell ? IN_A_SHELL : BY_NAME} Its value stays out of the conversation. Never ask for a secret as chat text: this tool stores it safely and masks it in the transcript. Never print, echo or write out the value.`,
    'If the user declines, do not ask again straight away. Take another route, or explain what is blocked.',
  ].join('\n\n');

function granted({ name, persisted = true }: SecretGrant): string {
  return persisted
    ? `Secret ${name} saved and available as $${name}.`
    : `Secret ${name} is available as $${name} for this session only (the host could not persist it).`;
}

function readRequest({ name, reason }: Record<string, unknown>, limits: ChatLimits) {
  if (typeof name !== 'string' || !SECRET_NAME_PATTERN.test(name)) {
    throw new ToolError(SECRET_NAME_RULE);
  }
  if (isLongerThan(name, limits.secretNameLength)) {
    throw new ToolError(`name must be at most ${limits.secretNameLength} characters`);
  }
  if (typeof reason !== 'string' || !reason.trim()) {
    throw new ToolError('reason must be a non-empty string');
  }
  if (isLongerThan(reason, limits.reasonLength)) {
    throw new ToolError(`reason must be at most ${limits.reasonLength} characters`);
  }
  return { name, reason };
}

/** The `request_secret` tool, with which a model asks for a credential that it never sees. */
export function requestSecretTool(options: RequestSecretOptions = {}): Required<Tool> {
  const { callback, unattended, nudge = credentialHuntNudge, shell = false } = options;
  const limits = withDefaultLimits(options.limits);
  return {
    name: REQUEST_SECRET,
    label: REQUEST_SECRET,
    description: describe(shell),
    tier: 'read',
    executionMode: 'sequential',
    parameters: {
      type: 'object',
      properties: {
        name: {
          type: 'string',
          description:
            'The environment variable that will hold the credential, in UPPER_SNAKE, such as GITHUB_TOKEN. It pre-fills the prompt.',
        },
        reason: {
          type: 'string',
          description: 'What the credential is for. The user reads this in the prompt.',
        },
      },
      required: ['name', 'reason'],
    },
    async execute(args, context = {}) {
      throwIfAborted(context.signal);
      const { name, reason } = readRequest(args, limits);
      if (!callback) throw new ToolError(NO_PROMPT);
      const grant = await untilAborted(context, (inner) => callback(name, reason, inner));
      if (grant) return textOutput(granted(grant));
      const declined = `The user declined to provide ${name}.`;
      return textOutput(nudge && unattended?.() ? `${declined}\n${nudge}` : declined);
    },
  };
}
