import { ABORTED_TEXT, isObject, type ToolCall, type ToolResult } from '@fa-widget/core';
import { toolNameOf, type Message, type Part } from './chat-types.ts';

const CUT_OFF_TEXT =
  'The arguments of this call were cut off or were not valid JSON, so it did not run. If it is still needed, call it again, and keep it shorter.';
const UNAPPROVED_TEXT = 'The user went on without approving this call, so it did not run.';

function unmarked(part: Part): Part {
  const copy = { ...part };
  delete copy.awaitsApproval;
  return copy;
}

const failed = (part: Part, errorText: string) => ({
  ...unmarked(part),
  state: 'output-error',
  errorText,
});

/** Waits for an output or an approval, from the browser or from the user. */
export const isWaiting = ({ state, providerExecuted }: Part): boolean =>
  state === 'approval-requested' || (state === 'input-available' && !providerExecuted);

/** The calls of a message that are whole and that the browser has yet to answer. */
export const openCalls = (message: Message | undefined): ToolCall[] =>
  (message?.parts ?? [])
    .filter((part) => part.state === 'input-available' && isWaiting(part))
    .map((part) => ({ id: part.toolCallId!, name: toolNameOf(part), arguments: part.input }));

/** Arguments that never became an object make a call that no provider takes back. */
function mendArguments(part: Part): Part {
  const hasFailed = part.state === 'output-error' && !isObject(part.input ?? part.rawInput);
  if (!part.toolCallId || (part.state !== 'input-streaming' && !hasFailed)) return part;
  // Half a source is of no use to the model, and would be paid for in every later request.
  const mended = { ...failed(part, CUT_OFF_TEXT), input: {} };
  delete mended.rawInput;
  return mended;
}

function close(open: Part): Part {
  const part = mendArguments(open);
  const { state, approval } = part;
  if (state === 'input-available') return failed(part, ABORTED_TEXT);
  if (!approval || (state !== 'approval-requested' && state !== 'approval-responded')) return part;
  if (approval.approved) return failed(part, ABORTED_TEXT);
  const denial = state === 'approval-requested' && { approved: false, reason: UNAPPROVED_TEXT };
  return { ...part, state: 'output-denied', approval: { ...approval, ...denial } };
}

/** The same message if no part changes. */
function mapParts(message: Message, change: (part: Part) => Part): Message {
  const parts = message.parts.map(change);
  return parts.every((part, index) => part === message.parts[index])
    ? message
    : { ...message, parts };
}

/** Gives every call of the message arguments and a result, as a provider demands. */
const closeCalls = (message: Message): Message => mapParts(message, close);

/** The same, but for a call that is whole and waits for its approval or for the approved run. */
export const interruptCalls = (message: Message): Message =>
  mapParts(message, (part) => (part.approval ? part : close(part)));

export const mendCalls = (message: Message): Message => mapParts(message, mendArguments);

/** A transcript that can be sent: only its last message may hold a call that the server will run. */
export const sendable = (messages: readonly Message[]): Message[] =>
  messages.map((message, index) =>
    index < messages.length - 1
      ? closeCalls(message)
      : mapParts(message, (part) => (part.state === 'approval-responded' ? part : close(part))),
  );

/** Not `addToolOutput`, which would answer the oldest call with this id and all its namesakes. */
export const withResult = (message: Message, { toolCallId, text, isError }: ToolResult): Message =>
  mapParts(message, (part) => {
    if (part.toolCallId !== toolCallId || part.state !== 'input-available') return part;
    return isError
      ? failed(part, text)
      : { ...unmarked(part), state: 'output-available', output: text };
  });

/** Notes on a call whether the session's approval prompt is open for it. */
export const withApprovalWait = (message: Message, id: string, awaitsApproval: boolean): Message =>
  mapParts(message, (part) => {
    if (part.toolCallId !== id || part.state !== 'input-available') return part;
    return awaitsApproval ? { ...part, awaitsApproval } : unmarked(part);
  });

export const awaitingApproval = (message: Message | undefined): string[] =>
  (message?.parts ?? []).filter((part) => part.awaitsApproval).map((part) => part.toolCallId!);
