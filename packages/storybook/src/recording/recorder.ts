import { isObject } from '@fa-widget/core';
import type { BridgeCall, KeyEvent } from '@fa-widget/runtime';
import type { Scenario, Step } from '@fa-widget/testing';
import { readKey } from '@fa-widget/testing/driver';
import type { Box, PlacedControl } from '@fa-widget/tree';
import { findUse, isObscure, isSameInput, type SentAction, type Use } from './name-step.ts';
import type { Passwords } from './passwords.ts';
import { type Mask, maskValues } from './scenario-secrets.ts';

interface Entry {
  /** The virtual milliseconds that passed before it. */
  wait: number;
  /** As a person would write it. Absent if it has no name. */
  step?: Step;
  /** As the widget got it, if it was done by hand. */
  sent?: SentAction[];
  isApproximate?: boolean;
  /** The field or slider, if the next edit of it replaces this one. */
  edits?: PlacedControl;
  /** What it types, if that is a password. */
  password?: string;
}

/** One step of a recording: `step`, or else `events`. */
export interface Move {
  wait: number;
  step?: Step;
  events: Step[];
  /** Only `events` say where the tap landed. */
  isApproximate: boolean;
}

/** Writes down what happens to one run of a widget that `setup` started. */
export class Recorder {
  readonly calls = new Map<number, BridgeCall>();
  readonly messages: string[] = [];
  readonly #entries: Entry[] = [];
  #waited = 0;
  /** A field that can show its text holds a password all the same. */
  #lastObscure?: PlacedControl;

  constructor(
    readonly setup: Scenario,
    readonly passwords: Passwords,
  ) {}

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
    this.#add({ step });
  }

  /** The actions that one use of a control sent, while `root` was on show. Returns a password. */
  acted(sent: SentAction[], root: Box | undefined): string | undefined {
    const use = root && findUse(root, sent);
    if (!use) return void this.#add({ sent });

    const { control, submit, isApproximate } = use;
    const isInput = control.kind === 'field' || control.box.type === 'slider';
    const edited = this.#entries.at(-1)?.edits;
    // Each keystroke is an edit, and the ones on the way to a secret would give most of it away.
    const begun = edited && isSameInput(edited, control) ? this.#entries.pop() : undefined;
    this.#waited += begun?.wait ?? 0;
    const password = this.#isPassword(control) ? String(use.value) : undefined;
    if (password !== undefined) this.passwords.note(password, begun?.password !== undefined);
    const edits = isInput && !submit ? control : undefined;
    this.#add({ step: stepOf(use, begun?.step), sent, isApproximate, edits, password });
    return password;
  }

  keyed({ key, down, repeat }: KeyEvent): void {
    if (repeat || !isPlayable(key)) return;
    if (down) return this.did({ key });
    const last = this.#entries.at(-1)?.step;
    if (!last || !('key' in last) || last.key !== key || last.hold || !this.#waited) return;
    last.hold = this.#waited;
    this.#waited = 0;
  }

  /** All so far, with a stand-in for each password. The last move is only the time since. */
  moves(mask: Mask): Move[] {
    const moves = this.#entries.map(({ wait, step, sent = [], isApproximate, password }) => {
      const value = password && this.passwords.standIn(password);
      const events = sent.map(({ actionId, payload }) => ({
        event: mask(actionId),
        payload: value && isObject(payload) ? { ...payload, value } : mask(payload),
      }));
      const written = step && (value ? { ...step, type: value } : maskValues(step, mask));
      return { wait, step: written, events, isApproximate: !!isApproximate };
    });
    return structuredClone([...moves, { wait: this.#waited, events: [], isApproximate: false }]);
  }

  #isPassword(control: PlacedControl): boolean {
    const last = this.#lastObscure;
    if (!isObscure(control)) return !!last && isSameInput(last, control);
    this.#lastObscure = control;
    return true;
  }

  #add(entry: Omit<Entry, 'wait'>): void {
    this.#entries.push({ ...entry, wait: this.#waited });
    this.#waited = 0;
  }
}

/** A label such as "Guests: 2" follows its control, so the name is the one that `begun` found. */
function stepOf({ step, control, value, submit }: Use, begun: Step | undefined): Step | undefined {
  const key = control.kind === 'field' ? 'type' : 'pick';
  const named = begun ? { ...begun, [key]: value } : step;
  return named && submit ? { ...named, submit } : named;
}

function isPlayable(key: string): boolean {
  try {
    return !!readKey(key);
  } catch {
    return false;
  }
}
