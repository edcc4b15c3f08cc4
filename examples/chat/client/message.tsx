import { getToolName, isToolUIPart } from 'ai';
import type { DynamicToolUIPart, ToolUIPart, UIMessage } from 'ai';
import type { ChatSession } from 'fa-widget-sdk';
import { FaWidget } from 'fa-widget-sdk/react';
import { useSyncExternalStore } from 'react';
import { backends } from './backends.ts';

/** Events and errors reach the model as user messages, but the user did not type them. */
const FROM_WIDGET = /^(\[widget |<system-notice>)/;

export function Message({ message, session }: { message: UIMessage; session: ChatSession }) {
  return message.parts.map((part, index) => {
    if (isToolUIPart(part)) return <ToolCall key={index} part={part} session={session} />;
    if (part.type !== 'text' || !part.text.trim()) return null;
    const isEvent = message.role === 'user' && FROM_WIDGET.test(part.text);
    return (
      <p key={index} className={isEvent ? 'event' : message.role}>
        {part.text}
      </p>
    );
  });
}

function ToolCall({
  part,
  session,
}: {
  part: ToolUIPart | DynamicToolUIPart;
  session: ChatSession;
}) {
  const widgetId = useSyncExternalStore(
    session.subscribe,
    () => session.widgetForToolCall(part.toolCallId)?.id,
  );
  if (widgetId) {
    return <FaWidget {...{ session, widgetId, backends }} permissions={['llm']} theme="auto" />;
  }

  const failed = part.state === 'output-error';
  const result = failed ? part.errorText : (part.output as string | undefined);
  return (
    <figure className={failed ? 'tool failed' : 'tool'}>
      <figcaption>
        <code>{getToolName(part)}</code> {failed ? 'failed' : result ? 'done' : 'waiting'}
      </figcaption>
      {result && <pre>{result}</pre>}
    </figure>
  );
}
