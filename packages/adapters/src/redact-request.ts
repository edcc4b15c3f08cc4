import { isObject, type Redaction } from '@fa-widget/core';

/** The fields of a request that hold the conversation, in any of the supported APIs. */
const CONVERSATION = /^(messages|input|prompt|system|instructions)$/;

/** Fields that a provider reads as structure. A short secret such as `user` must not break them. */
const STRUCTURE =
  /^(role|type|status|name|toolName|id|\w+_id|\w+Id|media_type|mediaType|signature|encrypted_content|providerOptions|cache_control)$/;

const CALL_TYPES: unknown[] = ['tool-call', 'tool_use', 'server_tool_use'];
const JSON_RESULT_TYPES: unknown[] = ['json', 'error-json'];

/** What the model itself wrote as a tool's arguments, or the bytes of a file. */
function isLeftAlone(key: string, { type }: Record<string, unknown>): boolean {
  if (key === 'input') return CALL_TYPES.includes(type);
  if (key === 'data') return type !== 'text';
  return key === 'arguments' || key === 'file_data' || key === 'image';
}

function mask(value: unknown, secrets: Redaction): unknown {
  if (typeof value === 'string') {
    return /^data:[^,\s]*;base64,[\w+/=]*$/.test(value) ? value : secrets.redact(value);
  }
  if (Array.isArray(value)) return value.map((item) => mask(item, secrets));
  if (!isObject(value) || value instanceof URL || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      if (STRUCTURE.test(key) || isLeftAlone(key, value)) return [key, item];
      const isData = key === 'value' && JSON_RESULT_TYPES.includes(value.type);
      return [key, isData ? secrets.redactJson(item) : mask(item, secrets)];
    }),
  );
}

/**
 * A copy of a request to a model, with secrets masked in its system, user, assistant, thinking and
 * tool text. Takes the bodies of OpenAI's and Anthropic's APIs, and the AI SDK's call options.
 */
export function redactRequest<Request extends object>(
  request: Request,
  secrets: Redaction,
): Request {
  return Object.fromEntries(
    Object.entries(request).map(([key, value]) => [
      key,
      CONVERSATION.test(key) ? mask(value, secrets) : value,
    ]),
  ) as Request;
}
