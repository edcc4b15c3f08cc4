import { isObject, type Redaction } from '@fa-widget/core';
import { isDataUrl, isTextType, maskDataUrl, maskTextFile } from './text-files.ts';

type Fields = Record<string, unknown>;

/** The fields of a request that hold the conversation, in any of the supported APIs. */
const CONVERSATION = /^(messages|input|prompt|system|instructions)$/;

/** Fields that a provider reads as structure. A short secret such as `user` must not break them. */
const STRUCTURE =
  /^(role|type|kind|state|status|name|toolName|id|\w+_id|\w+Id|media_type|mediaType|signature|encrypted_content|providerOptions|\w*[pP]roviderMetadata|cache_control)$/;

const FILE_FIELDS = ['data', 'file_data', 'image'];
const CALL_TYPES: unknown[] = ['tool-call', 'tool_use', 'server_tool_use'];
const JSON_RESULT_TYPES: unknown[] = ['json', 'error-json'];

/** A provider refuses thinking that no longer matches its signature. */
function isSpoiltThinking(block: unknown, secrets: Redaction): boolean {
  if (!isObject(block) || (block.type !== 'thinking' && block.type !== 'reasoning')) return false;
  const text = block.thinking ?? block.text;
  if (typeof text !== 'string' || secrets.redact(text) === text) return false;
  const provided = JSON.stringify(block.providerOptions ?? block.providerMetadata ?? {});
  return !!block.signature || /signature":/i.test(provided);
}

/** Also a message that holds nothing else, since an empty one is refused too. */
function isDropped(item: unknown, secrets: Redaction): boolean {
  const blocks: unknown = isObject(item) && item.content;
  return Array.isArray(blocks) && blocks.length > 0
    ? blocks.every((block) => isSpoiltThinking(block, secrets))
    : isSpoiltThinking(item, secrets);
}

function maskFile(data: unknown, part: Fields, secrets: Redaction): unknown {
  if (typeof data === 'string' || data instanceof Uint8Array) {
    if (isTextType(part.mediaType ?? part.media_type)) return maskTextFile(data, secrets);
    return typeof data === 'string' && isDataUrl(data) ? maskDataUrl(data, secrets) : data;
  }
  // From version 7, the AI SDK says in an object which form the data has.
  if (!isObject(data)) return data;
  if (data.type === 'text') return redactMessages(data, secrets);
  return data.type === 'data' ? { ...data, data: maskFile(data.data, part, secrets) } : data;
}

function maskField(key: string, value: unknown, owner: Fields, secrets: Redaction): unknown {
  const type = String(owner.type);
  const isOwnCall = key === 'arguments' || (key === 'input' && CALL_TYPES.includes(type));
  if (STRUCTURE.test(key) || isOwnCall) return value;
  if (FILE_FIELDS.includes(key) && type !== 'text' && !type.startsWith('data-')) {
    return maskFile(value, owner, secrets);
  }
  const isData =
    (key === 'value' && JSON_RESULT_TYPES.includes(type)) ||
    (key === 'output' && 'state' in owner) ||
    (key === 'data' && type.startsWith('data-'));
  return isData ? secrets.redactJson(value) : redactMessages(value, secrets);
}

/** A copy of messages, or of any part of one, with its text masked and its structure whole. */
export function redactMessages(value: unknown, secrets: Redaction): unknown {
  if (typeof value === 'string') {
    return isDataUrl(value) ? maskDataUrl(value, secrets) : secrets.redact(value);
  }
  if (Array.isArray(value)) {
    return value
      .filter((item) => !isDropped(item, secrets))
      .map((item) => redactMessages(item, secrets));
  }
  if (!isObject(value) || value instanceof URL || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, maskField(key, item, value, secrets)]),
  );
}

/**
 * A copy of a request to a model, with secrets masked in its system, user, assistant, thinking and
 * tool text and in its text files. Signed thinking that holds a secret is left out whole. Takes the
 * bodies of OpenAI's and Anthropic's APIs, and the AI SDK's call options.
 */
export function redactRequest<Request extends object>(
  request: Request,
  secrets: Redaction,
): Request {
  return Object.fromEntries(
    Object.entries(request).map(([key, value]) => [
      key,
      CONVERSATION.test(key) ? redactMessages(value, secrets) : value,
    ]),
  ) as Request;
}
