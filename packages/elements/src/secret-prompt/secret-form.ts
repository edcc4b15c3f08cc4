import {
  isMaskable,
  MIN_MASKED_LENGTH,
  SECRET_NAME_PATTERN,
  secretValue,
  type Asker,
  type ChatSession,
} from '@fa-widget/core';
import { html, nothing, type LitElement } from 'lit';
import { isEscape } from '../internal/modal.ts';
import type { Question } from '../internal/prompt-element.ts';
import { sheet } from '../internal/sheet.ts';
import type { Strings } from '../strings.ts';

type Host = LitElement & { session: ChatSession | undefined };

const askedBy = (asker: Asker, text: Strings) =>
  asker.kind === 'widget' ? text.askedByWidget(asker.title) : text.askedByAgent;

/** The sheet of one question, and what the user has entered in it. */
export class SecretForm {
  readonly #host: Host;
  readonly #question: Question<'secret' | 'consent'>;
  #nameInvalid = false;
  /** The name in the field, once the user has changed it. */
  #typedName: string | undefined;
  /** A pasted value of several lines, which the field would join, and what the field shows of it. */
  #pasted: { exact: string; shown: string } | undefined;
  #namesElsewhere: string[] = [];
  #value: 'empty' | 'short' | 'maskable' = 'empty';

  constructor(host: Host, question: Question<'secret' | 'consent'>) {
    this.#host = host;
    this.#question = question;
    if (question.kind === 'secret') void this.#learnNames();
  }

  render(text: Strings): unknown {
    const question = this.#question;
    return question.kind === 'secret'
      ? this.#renderSecret(question, text)
      : this.#renderConsent(question, text);
  }

  async #learnNames(): Promise<void> {
    this.#namesElsewhere = (await this.#host.session?.secrets.namesElsewhere()) ?? [];
    if (this.#namesElsewhere.length > 0) this.#host.requestUpdate();
  }

  #field(id: 'name' | 'value') {
    return this.#host.shadowRoot!.querySelector<HTMLInputElement>(`#${id}`);
  }

  onValueEvent(event: Event): void {
    if (isEscape(event)) {
      event.preventDefault();
      this.#question.answer(null);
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
  }

  get #entered(): string {
    const { value } = this.#field('value')!;
    return value === this.#pasted?.shown ? this.#pasted.exact : secretValue(value);
  }

  #noteValue(): void {
    const value = this.#entered;
    this.#value = value === '' ? 'empty' : isMaskable(value) ? 'maskable' : 'short';
    this.#host.requestUpdate();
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
    this.#host.requestUpdate();
  };

  #save({ answer }: Question<'secret'>) {
    const name = this.#field('name')!.value.trim().toUpperCase();
    const value = this.#entered;
    if (value === '') return;
    if (SECRET_NAME_PATTERN.test(name)) return answer({ name, value });
    this.#nameInvalid = true;
    this.#field('name')!.focus();
    this.#host.requestUpdate();
  }

  #renderSecret(question: Question<'secret'>, text: Strings) {
    const { name, reason, asker } = question.request;
    const decline = () => question.answer(null);
    const whoSees = asker.kind === 'widget' ? text.widgetSees : text.agentNeverSees;
    const savedAs = this.#typedName ?? name;
    const replaces =
      this.#host.session?.secrets.names().includes(savedAs) ||
      this.#namesElsewhere.includes(savedAs);
    return sheet({
      icon: 'lock',
      heading: text.secretHeading,
      subheading: askedBy(asker, text),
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

  #renderConsent({ request, answer }: Question<'consent'>, text: Strings) {
    const refuse = () => answer(false);
    return sheet({
      icon: 'lock',
      heading: text.consentHeading,
      subheading: askedBy(request.asker, text),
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
}
