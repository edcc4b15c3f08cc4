// The elements for a page with no bundler, which cannot leave out what it does not use. Their kits
// come in one download, when the first of them joins the page.
import { downloaded } from '@fa-widget/core';
import { FaApprovalPrompt } from './approval-prompt/approval-prompt.component.ts';
import { FaChat } from './chat/chat.component.ts';
import { define } from './internal/define.ts';
import { FaSecretPrompt } from './secret-prompt/secret-prompt.component.ts';
import { FaWidget } from './widget/widget.component.ts';

const kits = () => downloaded(import('./kits.ts'));

define('fa-approval-prompt', FaApprovalPrompt, async () => (await kits()).approvalPromptKit);
define('fa-secret-prompt', FaSecretPrompt, async () => (await kits()).secretPromptKit);
define('fa-widget', FaWidget, async () => (await kits()).widgetKit);
define('fa-chat', FaChat, async () => (await kits()).chatKit);

export { FaTree } from '@fa-widget/renderer';
export { defaultStrings } from './strings.ts';
export { FaApprovalPrompt, FaChat, FaSecretPrompt, FaWidget };
