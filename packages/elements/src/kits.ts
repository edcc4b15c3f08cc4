export { approvalPromptKit } from './approval-prompt/approval-prompt.kit.ts';
export { chatKit } from './chat/chat.kit.ts';
export { secretPromptKit } from './secret-prompt/secret-prompt.kit.ts';
export { widgetKit } from './widget/widget.kit.ts';
