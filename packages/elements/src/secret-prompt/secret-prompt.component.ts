import { Attachment } from '../internal/attachment.ts';
import { PromptElement, type Question } from '../internal/prompt-element.ts';
import { containEvents } from './contain-events.ts';
import type { SecretForm } from './secret-form.ts';
import type { secretPromptKit } from './secret-prompt.kit.ts';

type Kind = 'secret' | 'consent';

/**
 * Asks the user for a secret on behalf of a chat session, and whether a widget may read one. It
 * opens in the browser's top layer. The value goes to the session's secret store and nowhere else:
 * this element has no event, property or attribute that holds it.
 *
 * @tagname fa-secret-prompt
 *
 * @slot note - Your own words below the fields, such as where keys are kept.
 *
 * @csspart dialog - The sheet.
 * @csspart dialog-heading - Its heading.
 * @csspart dialog-content - What lies between the heading and the buttons.
 * @csspart dialog-actions - The row of buttons.
 * @csspart reason - Why the key is needed, in the asker's words.
 * @csspart input - Each of the two fields.
 * @csspart button - Each text button.
 * @csspart icon-button - The close button.
 *
 * @cssprop --fa-ui-backdrop - What dims the page behind the sheet.
 */
export class FaSecretPrompt extends PromptElement<Kind> {
  protected readonly kinds = ['secret', 'consent'] as const;
  #form?: SecretForm;

  constructor() {
    super();
    const onValueEvent = (event: Event) => this.#form?.onValueEvent(event);
    new Attachment(
      this,
      () => this,
      (_, signal) => containEvents(() => this.#valueField, onValueEvent, signal),
    );
  }

  get #valueField() {
    return this.shadowRoot?.querySelector<HTMLInputElement>('#value') ?? null;
  }

  protected override show(question: Question<Kind> | undefined): void {
    // Whoever still holds the old field must find nothing in it.
    if (this.#valueField) this.#valueField.value = '';
    this.#form = undefined;
    super.show(question);
  }

  protected override renderQuestion(question: Question<Kind>): unknown {
    const { SecretForm } = this.kit as typeof secretPromptKit;
    return (this.#form ??= new SecretForm(this, question)).render(this.text);
  }
}
