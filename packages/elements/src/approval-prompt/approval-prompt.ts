import { define } from '../internal/define.ts';
import { FaApprovalPrompt } from './approval-prompt.component.ts';
import { approvalPromptKit } from './approval-prompt.kit.ts';

define('fa-approval-prompt', FaApprovalPrompt, approvalPromptKit);

export { FaApprovalPrompt };

declare global {
  interface HTMLElementTagNameMap {
    'fa-approval-prompt': FaApprovalPrompt;
  }
}
