import { define } from '../internal/define.ts';
import { FaSecretPrompt } from './secret-prompt.component.ts';

define('fa-secret-prompt', FaSecretPrompt);

export { FaSecretPrompt };

declare global {
  interface HTMLElementTagNameMap {
    'fa-secret-prompt': FaSecretPrompt;
  }
}
