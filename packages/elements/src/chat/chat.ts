import { define } from '../internal/define.ts';
import '../approval-prompt/approval-prompt.ts';
import '../secret-prompt/secret-prompt.ts';
import '../widget/widget.ts';
import { FaChat } from './chat.component.ts';
import { chatKit } from './chat.kit.ts';

define('fa-chat', FaChat, chatKit);

export { FaChat };

declare global {
  interface HTMLElementTagNameMap {
    'fa-chat': FaChat;
  }
}
