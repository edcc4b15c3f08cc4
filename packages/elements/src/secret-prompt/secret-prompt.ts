import { define } from '../internal/define.ts';
import { FaSecretPrompt } from './secret-prompt.component.ts';
import { secretPromptKit } from './secret-prompt.kit.ts';

define('fa-secret-prompt', FaSecretPrompt, secretPromptKit);

export { FaSecretPrompt };

declare global {
  interface HTMLElementTagNameMap {
    'fa-secret-prompt': FaSecretPrompt;
  }
}
