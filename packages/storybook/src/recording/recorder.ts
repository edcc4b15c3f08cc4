import type { BridgeCall, KeyEvent } from '@fa-widget/runtime';
import type { Scenario, Step } from '@fa-widget/testing';
import { readKey } from '@fa-widget/testing/driver';
import type { Box } from '@fa-widget/tree';
import { nameStep, type SentAction } from './name-step.ts';
import { STAND_IN } from './scenario-secrets.ts';

interface Entry {
  /** The virtual milliseconds that passed before it. */
  wait: number;
  /** As a person would write it, and as the widget got it. */
  readable: Step[];
  exact: Step[];
  /** Names the field or slider, if the next edit of it replaces this one. */
  edits?: string;
}

/** Writes down what happens to one run of a widget that `setup` started. */
export class Recorder {
  readonly calls = new Map<number, BridgeCall>();
  readonly messages: string[] = [];
  readonly #entries: Entry[] = [];
  #waited = 0;
  #password?: { path: string; text: string };
  readonly #onPassword: (text: string, replaced?: string) => void;

  constructor(
    readonly setup: Scenario,
    /** Is told what a password field holds, each time that changes. */
    onPassword: (text: string, replaced?: string) => void,
  ) {
    this.#onPassword = onPassword;
  }

  get length(): number {
    return this.#entries.length;
  }

  passed(ms: number): void {
    this.#waited += ms;
  }

  /** A step that a scenario played. It accounts for the time that it took. */
  played(step: Step): void {
    this.#waited = 0;
    if (!('expect' in step)) this.did(step);
  }

  did(step: Step): void {
    this.#add({ readable: [step], exact: [step] });
  }

  /** The actions that one use of a control sent, while `root` was on show. */
  acted(sent: SentAction[], root: Box | undefined): void {
    const named = root && nameStep(root, sent);
    const exact = sent.map(({ actionId, payload }) => ({ event: actionId, payload }));
    if (!named) return this.#add({ readable: exact, exact });

    const { step, control } = named;
    const { path, props, type } = control.box;
    const entry: Pick<Entry, 'readable' | 'exact'> = { readable: [step], exact };
    if ('type' in step && props.obscure) {
      const last = this.#password?.path === path ? this.#password.text : undefined;
      this.#password = 'submit' in step ? undefined : { path, text: step.type };
      this.#onPassword(step.type, last);
      entry.readable = entry.exact = [{ ...step, type: STAND_IN }];
    }
    // Each keystroke is an edit, and the ones on the way to a secret would give most of it away.
    if (this.#entries.at(-1)?.edits === path) this.#waited += this.#entries.pop()!.wait;
    const isEdit = type === 'slider' || (control.kind === 'field' && !('submit' in step));
    this.#add({ ...entry, edits: isEdit ? path : undefined });
  }

  keyed({ key, down, repeat }: KeyEvent): void {
    if (repeat || !isPlayable(key)) return;
    if (down) return this.did({ key });
    const last = this.#entries.at(-1)?.exact[0];
    if (!last || !('key' in last) || last.key !== key || last.hold || !this.#waited) return;
    last.hold = this.#waited;
    this.#waited = 0;
  }

  /** Ways to write the steps so far, from the plainest to the most faithful. */
  drafts(): Step[][] {
    const pause = (wait: number) => (wait > 0 ? [{ wait }] : []);
    const timed = (form: 'readable' | 'exact') => [
      ...this.#entries.flatMap((entry) => [...pause(entry.wait), ...entry[form]]),
      ...pause(this.#waited),
    ];
    const untimed = this.#entries.flatMap(({ readable }) => readable);
    return structuredClone([untimed, timed('readable'), timed('exact')]);
  }

  #add(entry: Omit<Entry, 'wait'>): void {
    this.#entries.push({ ...entry, wait: this.#waited });
    this.#waited = 0;
  }
}

function isPlayable(key: string): boolean {
  try {
    return !!readKey(key);
  } catch {
    return false;
  }
}
