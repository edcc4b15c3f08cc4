import { dynamicMessageTool } from '../tools/dynamic-message.ts';
import { editingTools } from '../tools/editing-tools.ts';
import { requestSecretTool } from '../tools/request-secret.ts';
import type { ToolContext } from '../tools/tool.ts';
import { readRequest } from '../tools/widget-request.ts';
import type { ChatSession } from './chat-session.ts';
import type { ChatWidgets } from './chat-widgets.ts';
import type { Presenter } from './presenter.ts';
import type { ChatSessionOptions } from './session-options.ts';
import type { WidgetEditor } from './widget-editor.ts';

interface SessionParts {
  presenter: Presenter;
  editor: WidgetEditor;
  widgets: () => ChatWidgets | undefined;
}

/** Binds the SDK's tools to a session, and `present`, by which an embedder's tool shows a widget. */
export function bindTools(
  session: ChatSession,
  { presenter, editor, widgets }: SessionParts,
  { nudge, shell, editing }: ChatSessionOptions,
): { tools: ChatSession['tools']; present: ToolContext['present'] } {
  const { limits, target } = session;
  return {
    tools: [
      dynamicMessageTool({
        limits,
        target,
        callback: (request, context) =>
          presenter.present(widgets(), { ...request, target }, context, 'present'),
      }),
      requestSecretTool({
        limits,
        nudge,
        shell,
        unattended: () => session.approval.mode === 'unattended',
        callback: (name, reason, context) =>
          session.requestSecret({ name, reason, asker: { kind: 'agent' } }, context),
      }),
      ...(editing ? editingTools(editor, limits) : []),
    ],
    present(sent, context) {
      // `sourceBytes` bounds what a model writes. This source is the embedder's own.
      const request = readRequest({ ...sent }, { ...limits, sourceBytes: Infinity });
      const authored = { ...request, target: sent.target ?? target };
      return presenter.present(widgets(), authored, context, 'authored');
    },
  };
}
