import { define } from '../internal/define.ts';
import { FaApprovalPrompt } from './approval-prompt.component.ts';

define('fa-approval-prompt', FaApprovalPrompt);

export { FaApprovalPrompt };

declare global {
  interface HTMLElementTagNameMap {
    'fa-approval-prompt': FaApprovalPrompt;
  }
}
