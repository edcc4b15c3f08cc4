import { getToolName, isToolUIPart } from 'ai';
import type { DynamicToolUIPart, ToolUIPart, UIMessage } from 'ai';
import type { ChatSession } from 'fa-widget-sdk';
import { sentMessages, type SentMessage } from 'fa-widget-sdk/adapters';
import { FaTree, FaWidget } from 'fa-widget-sdk/react';
import { useMemo, useSyncExternalStore } from 'react';
import { backends } from '../session-options.ts';

const PERMISSIONS = ['llm'];

const DOINGS: Record<string, string> = {
  dynamic_message: 'Making a widget',
  read_widget: 'Reading a widget',
  update_widget: 'Changing a widget',
  request_secret: 'Asking for a key',
  sign_booking: 'Signing the booking',
};

export function Message({ message, session }: { message: UIMessage; session: ChatSession }) {
  return message.parts.map((part, index) => {
    if (isToolUIPart(part)) return <ToolCall key={index} part={part} session={session} />;
    if (part.type !== 'text' || !part.text.trim()) return null;
    if (message.role !== 'user') return <Markdown key={index} text={part.text} />;
    return sentMessages(part).map((sent, at) => <Sent key={at} message={sent} session={session} />);
  });
}

/** Tables, maths and code, as a widget's `markdown` node draws them. It loads no remote picture. */
function Markdown({ text }: { text: string }) {
  const tree = useMemo(() => {
    const children = [{ type: 'markdown', data: text, selectable: true }];
    return { type: 'column', crossAxisAlignment: 'stretch', children };
  }, [text]);
  return <FaTree tree={tree} target="web" fit="scroll" />;
}

/** Events and errors reach the model as user messages, but the user did not type them. */
export function Sent({ message, session }: { message: SentMessage; session: ChatSession }) {
  const { kind, text, widgetId = '' } = message;
  const title = useSyncExternalStore(session.subscribe, () => session.widget(widgetId)?.title);
  if (kind === 'user')
    return (
      <p className="user" dir="auto">
        {text}
      </p>
    );
  return (
    <details className="note event">
      <summary>
        {kind === 'event' ? 'Sent from' : 'Reported a problem in'} {title ?? 'a widget'}
      </summary>
      <pre>{text}</pre>
    </details>
  );
}

function ToolCall({
  part,
  session,
}: {
  part: ToolUIPart | DynamicToolUIPart;
  session: ChatSession;
}) {
  const { toolCallId } = part;
  const hasTile = useSyncExternalStore(
    session.subscribe,
    () => !!(session.widgetForToolCall(toolCallId) ?? session.draft(toolCallId)),
  );
  if (hasTile) {
    return (
      <FaWidget {...{ session, toolCallId, backends }} permissions={PERMISSIONS} theme="auto" />
    );
  }

  const failed = part.state === 'output-error';
  const result = failed ? part.errorText : (part.output as string | undefined);
  const doing = DOINGS[getToolName(part)] ?? getToolName(part);
  if (!result) return <p className="note">{doing}…</p>;
  return (
    <details className="note">
      <summary>
        {doing}: {failed ? 'did not work' : 'done'}
      </summary>
      <pre>{result}</pre>
    </details>
  );
}
