import { ChatSession, Redactor, SecretStore } from '@fa-widget/core';
import { type Backends, type KeysBackend, promptedKeys } from '@fa-widget/runtime';
import { fakeSecrets, type Scenario } from '@fa-widget/testing';
import { Passwords } from '../recording/passwords.ts';
import { type Mask, secretsOf, STAND_IN } from '../recording/scenario-secrets.ts';

/** Every secret that a story has met. They stay in this page's memory, and outlast a reload of the widget. */
export class StorySecrets {
  /** Only its keys and its prompts are used. */
  readonly session;
  readonly #kept = fakeSecrets();
  readonly #known: Redactor;
  readonly passwords = new Passwords();
  readonly #scenario: Scenario;

  constructor(scenario: Scenario) {
    this.#scenario = scenario;
    this.session = new ChatSession({ secrets: new SecretStore({ initial: scenario.keys }) });
    this.#known = new Redactor(secretsOf(scenario));
  }

  readonly maskKeys: Mask = (value) =>
    this.#known.redactJson(this.session.secrets.redactJson(value));

  readonly mask: Mask = (value) => this.passwords.mask(this.maskKeys(value));

  /** Also masks what was typed on the way to a password. */
  readonly maskLog: Mask = (value) => this.passwords.maskTyped(this.maskKeys(value));

  /** The saved keys, as a scenario gives them. Their values come from `backends`. */
  get keys(): Scenario['keys'] {
    const names = this.session.secrets.names();
    return names.length > 0 ? Object.fromEntries(names.map((name) => [name, STAND_IN])) : undefined;
  }

  /** Unless the scenario scripts the prompt, the author answers it whenever `mayAsk` says so. */
  backends(mayAsk: () => boolean): Backends {
    const secrets: Backends['secrets'] = {
      get: (request, context) => this.#kept.get(request, context),
      set: (request, context) => {
        if (request.value) this.#known.add(request.value);
        return this.#kept.set(request, context);
      },
    };
    if (this.#scenario.secretPrompt) return { secrets };
    const prompted = promptedKeys(this.session.secrets, this.session.prompts);
    const keys: KeysBackend = {
      ...prompted,
      consent: () => this.#scenario.consent ?? true,
      request: (request, context) => (mayAsk() ? prompted.request!(request, context) : null),
    };
    return { secrets, keys };
  }
}
