import { html, nothing } from 'lit';
import { PromptElement, type Question } from '../internal/prompt-element.ts';
import type { approvalPromptKit } from './approval-prompt.kit.ts';

/**
 * Asks the user whether a tool call may run, when a chat session's approval policy wants that.
 * Dismissing it denies the call.
 *
 * @tagname fa-approval-prompt
 *
 * @csspart dialog - The sheet.
 * @csspart dialog-heading - Its heading.
 * @csspart dialog-content - What lies between the heading and the buttons.
 * @csspart dialog-actions - The row of buttons.
 * @csspart arguments - The call's arguments.
 * @csspart button - Each text button.
 * @csspart icon-button - The close button.
 *
 * @cssprop --fa-ui-backdrop - What dims the page behind the sheet.
 */
export class FaApprovalPrompt extends PromptElement<'approval'> {
  protected readonly kinds = ['approval'] as const;

  get #kit() {
    return this.kit as typeof approvalPromptKit;
  }

  protected override renderQuestion({ request, answer }: Question<'approval'>): unknown {
    const { text } = this;
    const deny = () => answer('deny');
    const shown = this.#kit.argumentsText(request.arguments);
    return this.#kit.sheet({
      icon: 'shield',
      heading: text.approvalHeading(request.toolName),
      subheading: text.approvalTier[request.tier],
      closeLabel: text.close,
      dismiss: deny,
      submit: () => answer('once'),
      content: html`
        ${shown ? html`<pre class="quoted" part="arguments" dir="ltr" tabindex="0">${shown}</pre>` : nothing}
        <p class="note" tabindex="-1" autofocus>${text.approvalReason(request.reason)}</p>
      `,
      actions: html`
        <button type="button" class="button" part="button" @click=${deny}>${text.deny}</button>
        <button type="button" class="button" part="button" @click=${() => answer('always')}>
          ${text.alwaysAllow}
        </button>
        <button class="button primary" part="button">${text.allowOnce}</button>
      `,
    });
  }
}
