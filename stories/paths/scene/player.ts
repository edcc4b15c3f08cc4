import { within } from 'shadow-dom-testing-library';
import { expect, type UserEventObject } from 'storybook/test';
import { oneLine } from '../steps/quotes.ts';
import { describeOutcome } from './describe-value.ts';
import type { Scene } from './scene.ts';

const PATIENCE_MS = 20_000;
const POLL_MS = 15;

function* elementsIn(parent: ParentNode): Generator<Element> {
  for (const element of parent.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elementsIn(element.shadowRoot);
  }
}

const ownText = ({ childNodes }: Element) =>
  [...childNodes]
    .map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : ''))
    .join('');

export const visibleTexts = (screen: HTMLElement) =>
  [...elementsIn(screen)]
    .filter((element) => ownText(element).trim() && element.checkVisibility())
    .map((element) => oneLine(ownText(element)));

/** A tester's hands and eyes, for one play of a scene. */
export class Player {
  /** How many of the model's inputs have been checked. */
  inputsChecked = 0;
  /** How many reports there were before the latest action. */
  reportsBefore = 0;
  /** The label of the button that was pressed last in the probe widget. */
  tried = '';

  constructor(
    readonly scene: Scene,
    readonly user: UserEventObject,
    readonly signal: AbortSignal,
  ) {}

  /** The user's screen, which may be a page of its own. */
  get screen(): HTMLElement {
    const { pane } = this.scene;
    return pane.querySelector('iframe')?.contentDocument?.body ?? pane;
  }

  /** Each visible run of text. */
  texts(): string[] {
    return visibleTexts(this.screen);
  }

  /** The same, with each line of the chat that can be opened open. */
  unfoldedTexts(): string[] {
    const closed = this.all<HTMLDetailsElement>('[part=transcript] details:not([open])');
    for (const line of closed) line.open = true;
    const texts = this.texts();
    for (const line of closed) line.open = false;
    return texts;
  }

  all<Found extends HTMLElement>(selector: string): Found[] {
    return [...elementsIn(this.screen)].filter((element) => element.matches(selector)) as Found[];
  }

  /** The newest control with this role and name. */
  control(role: string, name: string): Promise<HTMLElement> {
    return this.#find(`${role} “${name}”`, () =>
      within(this.screen).queryAllByShadowRole(role, { name }),
    );
  }

  field(label: string): Promise<HTMLElement> {
    return this.#find(`field “${label}”`, () =>
      within(this.screen).queryAllByShadowLabelText(label),
    );
  }

  /** Waits for `read` to give `expected`, and then asserts that it does. */
  async expectSoon(read: () => unknown, expected: unknown): Promise<void> {
    const json = JSON.stringify(expected);
    const actual = await this.#poll(read, (value) => JSON.stringify(value) === json);
    // Chai shortens the values in its own message, and the report shows only the message.
    if (JSON.stringify(actual) !== json) throw new Error(describeOutcome(expected, actual));
    await expect(actual).toEqual(expected);
  }

  async #find(what: string, query: () => HTMLElement[]): Promise<HTMLElement> {
    const found = await this.#poll(query, ({ length }) => length > 0);
    if (found.length === 0) throw new Error(describeOutcome(`the ${what}`, this.texts()));
    return found.at(-1)!;
  }

  async #poll<Value>(read: () => Value | Promise<Value>, done: (value: Value) => boolean) {
    let end = performance.now() + PATIENCE_MS;
    for (;;) {
      // A page of its own first loads the SDK, which is no part of any step.
      if (this.screen.querySelector('fa-widget:not(:defined)'))
        end = performance.now() + PATIENCE_MS;
      this.signal.throwIfAborted();
      const value = await read();
      if (done(value) || performance.now() > end) return value;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
