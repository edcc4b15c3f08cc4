import {
  isMaskable,
  MIN_MASKED_LENGTH,
  SECRET_NAME_PATTERN,
  secretValue,
  type Asker,
} from '@fa-widget/core';
import { html, nothing } from 'lit';
import { Attachment } from '../internal/attachment.ts';
import { PromptElement, type Question } from '../internal/prompt-element.ts';
import { containEvents } from './contain-events.ts';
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
  #nameInvalid = false;
  /** The name in the field, once the user has changed it. */
  #typedName: string | undefined;
  /** A pasted value of several lines, which the field would join, and what the field shows of it. */
  #pasted: { exact: string; shown: string } | undefined;
  #namesElsewhere: string[] = [];
  #value: 'empty' | 'short' | 'maskable' = 'empty';

  constructor() {
    super();
    new Attachment(
      this,
      () => this,
      (_, signal) => containEvents(() => this.#field('value'), this.#onValueEvent, signal),
    );
  }

  get #kit() {
    return this.kit as typeof secretPromptKit;
  }

  #field(id: 'name' | 'value') {
    return this.shadowRoot?.querySelector<HTMLInputElement>(`#${id}`) ?? null;
  }

  protected override show(question: Question<Kind> | undefined): void {
    // Whoever still holds the old field must find nothing in it.
    const field = this.#field('value');
    if (field) field.value = '';
    this.#value = 'empty';
    this.#pasted = this.#typedName = undefined;
    this.#nameInvalid = false;
    this.#namesElsewhere = [];
    super.show(question);
    if (question?.kind === 'secret') void this.#learnNames(question);
  }

  async #learnNames(question: Question<Kind>): Promise<void> {
    const names = await this.session?.secrets.namesElsewhere();
    if (!names?.length || this.question !== question) return;
    this.#namesElsewhere = names;
    this.requestUpdate();
  }

  readonly #onValueEvent = (event: Event) => {
    if (this.#kit.isEscape(event)) {
      event.preventDefault();
      this.question?.answer(null);
    } else if (event.type === 'input') {
      this.#noteValue();
    } else if (
      event.type === 'beforeinput' &&
      this.#pasted &&
      (event as InputEvent).inputType !== 'insertLineBreak'
    ) {
      // An edit of the joined lines would lose their breaks unseen, so it starts the value afresh.
      this.#pasted = undefined;
      this.#field('value')!.value = '';
      this.#noteValue();
    } else if (event.type === 'paste' || event.type === 'drop') {
      const { clipboardData, dataTransfer } = event as ClipboardEvent & DragEvent;
      const exact = secretValue((clipboardData ?? dataTransfer)?.getData('text/plain') ?? '');
      if (!/[\r\n]/.test(exact)) return;
      event.preventDefault();
      const field = Object.assign(this.#field('value')!, { value: exact });
      this.#pasted = { exact, shown: field.value };
      this.#noteValue();
    }
  };

  get #entered(): string {
    const { value } = this.#field('value')!;
    return value === this.#pasted?.shown ? this.#pasted.exact : secretValue(value);
  }

  #noteValue(): void {
    const value = this.#entered;
    this.#value = value === '' ? 'empty' : isMaskable(value) ? 'maskable' : 'short';
    this.requestUpdate();
  }

  readonly #onNameInput = (event: InputEvent) => {
    const field = event.target as HTMLInputElement;
    const { value, selectionStart, selectionEnd } = field;
    if (!event.isComposing && value !== value.toUpperCase()) {
      field.value = value.toUpperCase();
      field.setSelectionRange(selectionStart, selectionEnd);
    }
    this.#typedName = value.trim().toUpperCase();
    this.#nameInvalid = false;
    this.requestUpdate();
  };

  #save({ answer }: Question<'secret'>) {
    const name = this.#field('name')!.value.trim().toUpperCase();
    const value = this.#entered;
    if (value === '') return;
    if (SECRET_NAME_PATTERN.test(name)) return answer({ name, value });
    this.#nameInvalid = true;
    this.#field('name')!.focus();
    this.requestUpdate();
  }

  #askedBy(asker: Asker) {
    return asker.kind === 'widget' ? this.text.askedByWidget(asker.title) : this.text.askedByAgent;
  }

  #renderSecret(question: Question<'secret'>) {
    const { text } = this;
    const { name, reason, asker } = question.request;
    const decline = () => question.answer(null);
    const whoSees = asker.kind === 'widget' ? text.widgetSees : text.agentNeverSees;
    const savedAs = this.#typedName ?? name;
    const replaces =
      this.session?.secrets.names().includes(savedAs) || this.#namesElsewhere.includes(savedAs);
    return this.#kit.sheet({
      icon: 'lock',
      heading: text.secretHeading,
      subheading: this.#askedBy(asker),
      closeLabel: text.close,
      dismiss: decline,
      submit: () => this.#save(question),
      content: html`
        ${
          reason.trim()
            ? html`<p
                class="quoted"
                part="reason"
                dir="auto"
                tabindex="0"
                .textContent=${reason}
              ></p>`
            : nothing
        }
        <div class="field">
          <label for="name">${text.keyName}</label>
          <input
            id="name"
            part="input"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            aria-invalid=${this.#nameInvalid}
            aria-describedby=${this.#nameInvalid ? 'name-error' : nothing}
            .value=${name}
            @input=${this.#onNameInput}
          />
          ${
            this.#nameInvalid
              ? html`<p id="name-error" class="invalid" role="alert">${text.keyNameInvalid}</p>`
              : nothing
          }
        </div>
        <div class="field" tabindex="-1" autofocus>
          <label for="value">${text.keyValue}</label>
          <input
            id="value"
            part="input"
            type="password"
            dir="ltr"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-describedby="value-note"
          />
          <div id="value-note" class="note" aria-live="polite">
            ${replaces ? html`<p class="replaces">${text.keyReplaced(savedAs)}</p>` : nothing}
            <p>${whoSees}</p>
            ${
              this.#value === 'short'
                ? html`<p>${text.keyValueShort(MIN_MASKED_LENGTH)}</p>`
                : nothing
            }
          </div>
        </div>
        <slot name="note"></slot>
      `,
      actions: html`
        <button type="button" class="button" part="button" @click=${decline}>${text.notNow}</button>
        <button class="button primary" part="button" ?disabled=${this.#value === 'empty'}>
          ${text.save}
        </button>
      `,
    });
  }

  #renderConsent({ request, answer }: Question<'consent'>) {
    const { text } = this;
    const refuse = () => answer(false);
    return this.#kit.sheet({
      icon: 'lock',
      heading: text.consentHeading,
      subheading: this.#askedBy(request.asker),
      closeLabel: text.close,
      dismiss: refuse,
      submit: () => answer(true),
      content: html`
        <code class="quoted key">${request.name}</code>
        <p class="note" tabindex="-1" autofocus>${text.consentDetail}</p>
      `,
      actions: html`
        <button type="button" class="button" part="button" @click=${refuse}>
          ${text.dontAllow}
        </button>
        <button class="button primary" part="button">${text.allow}</button>
      `,
    });
  }

  protected override renderQuestion(question: Question<Kind>): unknown {
    return question.kind === 'secret'
      ? this.#renderSecret(question)
      : this.#renderConsent(question);
  }
}
