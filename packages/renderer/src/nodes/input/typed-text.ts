/**
 * Decides when a value that the widget renders replaces what the user has typed.
 *
 * Renders arrive late, so a widget that echoes each edit is always a little behind. An echo is
 * therefore never applied, and any other answer to an edit waits until the user leaves the field.
 * Clearing the field, or answering a submit, works at once.
 */
export class TypedText {
  #unanswered: string[] = [];
  #isSubmitted = false;
  #waiting: string | undefined;

  edited(value: string) {
    this.#unanswered.push(value);
    this.#isSubmitted = false;
    this.#waiting = undefined;
  }

  submitted() {
    this.#isSubmitted = true;
  }

  /** The text to show now, if any, for a rendered value that differs from the one before. */
  rendered(value: string, isComposing: boolean): string | undefined {
    const echoed = this.#unanswered.indexOf(value);
    this.#unanswered.splice(0, echoed + 1);
    this.#waiting = undefined;
    if (echoed >= 0) return undefined;
    if (isComposing || (this.#unanswered.length > 0 && !this.#isSubmitted && value !== '')) {
      this.#waiting = value;
      return undefined;
    }
    this.#unanswered = [];
    return value;
  }

  /** The text to show, if any, now that the field has lost the focus. */
  left(): string | undefined {
    const waiting = this.#waiting;
    this.#unanswered = [];
    this.#waiting = undefined;
    return waiting;
  }
}
