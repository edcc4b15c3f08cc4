import type { Message, Part } from './chat-types.ts';
import { isWaiting } from './open-calls.ts';

const isBlank = ({ type, text }: Part) =>
  type === 'step-start' || (type === 'text' && !text?.trim());

const lastStepAt = ({ parts }: Message) =>
  Math.max(
    0,
    parts.findLastIndex(({ type }) => type === 'step-start'),
  );

const lastCalls = (message: Message) =>
  message.parts
    .slice(lastStepAt(message))
    .filter((part) => part.toolCallId && !part.providerExecuted);

/** Whether the message ends with calls, all answered or approved, of which the model has not heard. */
export const isReadyToGoOn = (message: Message | undefined): boolean =>
  !!message &&
  !message.parts.some(isWaiting) &&
  (lastCalls(message).length > 0 || isApproved(message));

export const isApproved = ({ parts }: Message): boolean =>
  parts.some(({ state }) => state === 'approval-responded');

/** Without the blank end of a reply that was broken off, which providers refuse. */
export function withoutBlankEnd(message: Message): Message {
  const end = message.parts.findLastIndex((part) => !isBlank(part)) + 1;
  return end === message.parts.length
    ? message
    : { ...message, parts: message.parts.slice(0, end) };
}

/** Without the text that the model is to write again. A step with calls stays: they may have run. */
export const withoutLastText = (message: Message): Message =>
  message.parts.slice(lastStepAt(message)).some(({ toolCallId }) => toolCallId)
    ? message
    : { ...message, parts: message.parts.slice(0, lastStepAt(message)) };
