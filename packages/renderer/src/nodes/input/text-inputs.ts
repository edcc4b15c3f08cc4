import { editActions, isEnabled, submitActions, type BoxOf } from '@fa-widget/tree';
import { css, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { html, literal } from 'lit/static-html.js';
import { textStyleCss } from '../../css/text-style.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';
import { disabledContent, disabledFill, faded, typeScale } from '../../theme/material.ts';
import { fitToText, growsWithText, isComposing } from '../../typing/index.ts';
import { captioned, errorOf, frameControl } from './captions.ts';
import { TypedText } from './typed-text.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;
type FieldBox = BoxOf<'textField'> | BoxOf<'textArea'> | BoxOf<'searchBar'>;

/** Safari on a phone zooms the page when a field with smaller text gets the focus. */
const LEAST_TOUCH_FONT_PX = 16;

/** With no last date, Chromium takes a year of six digits, which is not `YYYY-MM-DD`. */
const LAST_DATE = '9999-12-31';

const INPUT_MODES = {
  text: 'text',
  // With a decimal point: a phone's numeric keyboard has none, and an amount needs one.
  number: 'decimal',
  decimal: 'decimal',
  phone: 'tel',
  email: 'email',
  emailAddress: 'email',
  url: 'url',
  date: nothing,
  time: nothing,
};

const [INPUT, TEXT_AREA] = [literal`input`, literal`textarea`];

const wantsFocus = (box: FieldBox | undefined) =>
  box && 'autofocus' in box.props && box.props.autofocus;

const renderedValue = ({ props }: FieldBox) => props.initialValue ?? '';

class TextInput extends StatefulView<FieldBox> {
  readonly #typed = new TypedText();
  #field: Field | undefined;
  #isComposing = false;

  readonly #attach = (element?: Element) => {
    if (!element || element === this.#field) return;
    const field = (this.#field = element as Field);
    field.value = renderedValue(this.box);
    if (field instanceof HTMLTextAreaElement) growsWithText(field);
    field.addEventListener('compositionstart', () => (this.#isComposing = true));
    field.addEventListener('compositionend', () => (this.#isComposing = false));
    field.addEventListener('fa-restart', (event) => {
      const rendered = renderedValue(this.box);
      if (field.value === rendered) return;
      if ((event as CustomEvent<{ afresh: boolean }>).detail.afresh) this.#show(rendered);
      else this.stage.send(editActions(this.box.props, field.value));
    });
    field.addEventListener('blur', () => this.#show(this.#typed.left()));
    field.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent, field));
    field.addEventListener('input', () => {
      this.#typed.edited(field.value);
      this.stage.send(editActions(this.box.props, field.value));
    });
  };

  #show(text: string | undefined) {
    if (text !== undefined && this.#field && this.#field.value !== text) this.#field.value = text;
    fitToText(this.#field);
  }

  #onKey(event: KeyboardEvent, field: Field) {
    if (event.key !== 'Enter' || isComposing(event)) return;
    const { props } = this.box;
    const breaksLine = 'minLines' in props && (props.onSubmit === undefined || event.shiftKey);
    if (breaksLine) return;
    event.preventDefault();
    this.#typed.submitted();
    this.stage.send(submitActions(props, field.value));
  }

  /** A widget never takes the focus from the page, nor from the page that frames that one. */
  readonly #takeFocus = () => {
    const { host } = this.stage;
    const isInside = (host.getRootNode() as Document | ShadowRoot).activeElement === host;
    if (isInside && document.hasFocus()) this.#field?.focus();
  };

  protected override changed(before: FieldBox | undefined) {
    if (wantsFocus(this.box) && !wantsFocus(before)) queueMicrotask(this.#takeFocus);
    fitToText(this.#field);
    const value = renderedValue(this.box);
    if (!before || value === renderedValue(before)) return;
    this.#show(this.#typed.rendered(value, this.#isComposing));
  }

  protected template() {
    return captioned(this.box as BoxOf<'textField'>, this.#control());
  }

  #control() {
    const { box, stage } = this;
    const { props } = box;
    const isSearch = 'onSubmitted' in props;
    const unnamed = isSearch ? stage.strings.unnamedSearch : stage.strings.unnamedField;
    const textStyle = isSearch ? undefined : props.style;
    const look = isSearch ? ' search-bar' : textStyle ? '' : ' unstyled';
    const isSmall = (textStyle?.fontSize ?? Infinity) < LEAST_TOUCH_FONT_PX;
    // Never `type=password`: the browser would offer the page's saved passwords to the widget.
    const isObscure = 'obscure' in props && props.obscure;
    const classes = `field${look}${isSmall ? ' small-text' : ''}${isObscure ? ' obscure' : ''}`;
    const align = box.declaration.target === 'web' && textStyle?.textAlign;
    const style =
      textStyleCss(textStyle && { ...textStyle, gradient: undefined }) +
      (align ? `text-align:${align};` : '');
    const label = !isSearch && props.label;
    const isNamed = label || props.hint;
    // A browser falls back on the placeholder, but Testing Library and some screen readers do not.
    const hintAsName = !label && props.hint;
    const keyboard = isSearch ? undefined : props.keyboardType;
    const inputMode = keyboard ? INPUT_MODES[keyboard] : nothing;
    const error = errorOf(box as BoxOf<'textField'>);

    const isArea = 'minLines' in props;
    const lines = isArea
      ? `--_min-lines:${props.minLines};--_max-lines:${Math.max(props.minLines, props.maxLines)};`
      : '';
    const tag = isArea ? TEXT_AREA : INPUT;
    const inputType = keyboard === 'date' || keyboard === 'time' ? keyboard : 'text';

    return html`<${tag}
      ${frameControl(box, classes, style + lines)}
      ${ref(this.#attach)}
      type=${isArea ? nothing : inputType}
      max=${keyboard === 'date' && !isArea ? LAST_DATE : nothing}
      role=${isSearch ? 'searchbox' : nothing}
      autocomplete=${isArea ? nothing : 'off'}
      spellcheck=${isObscure ? 'false' : nothing}
      placeholder=${props.hint || nothing}
      aria-label=${hintAsName || nothing}
      data-own-name=${hintAsName || nothing}
      data-unnamed=${isNamed ? nothing : unnamed}
      inputmode=${inputMode}
      aria-invalid=${error.invalid}
      aria-describedby=${error.id}
      ?disabled=${!isEnabled(props)}
    ></${tag}>`;
  }
}

export const textInput = stateful(TextInput);

export const textInputStyles = css`
  .field {
    ${typeScale.bodyLarge}
    /* Fa asks for 12 px at the sides, and Material adds 4. */
    padding: 10px 16px;
    border-radius: 8px;
    outline: 1px solid ${faded('var(--_outline)', 50)};
    outline-offset: -1px;
    background: ${faded('var(--_surface-container-highest)', 30)};
    color: var(--_on-surface);
    caret-color: var(--_primary);
    unicode-bidi: plaintext;
    cursor: text;
    -webkit-user-select: text;
    user-select: text;
  }
  input.field:not(.y-fill) {
    min-height: 48px;
  }
  .field.unstyled {
    font-size: 14px;
  }
  @media (pointer: coarse) {
    .field:is(.unstyled, .small-text) {
      font-size: ${LEAST_TOUCH_FONT_PX}px !important;
    }
  }
  .field:focus {
    outline: 1.5px solid var(--_primary);
    outline-offset: -1.5px;
  }
  .field::placeholder {
    color: var(--_on-surface-variant);
    -webkit-text-security: none;
  }
  .field.field.field:disabled,
  .field:disabled::placeholder {
    outline-color: ${disabledFill};
    color: ${disabledContent} !important;
    cursor: default;
  }
  .obscure {
    -webkit-text-security: disc;
  }
  textarea.field {
    field-sizing: content; /* fallback: growsWithText */
    resize: none;
    scrollbar-width: thin;
  }
  textarea.field:not(.y-fill) {
    min-height: max(48px, var(--_min-lines) * 1lh + 20px);
    max-height: max(48px, var(--_max-lines) * 1lh + 20px);
  }
  input.field.search-bar {
    min-height: 56px;
    padding: 0 16px;
    border-radius: 999px;
    background: var(--_surface-container-high);
  }
  .search-bar:not(:focus) {
    outline: none;
  }
`;
