import { truncate } from '@fa-widget/core';
import { StepError } from '../driver/find-control.ts';
import type { WidgetDriver, WidgetSnapshot } from '../driver/widget-driver.ts';
import type { Expectation } from './expectation-schema.ts';
import { recordExpectation, unmetExpectations } from './expectations.ts';
import type { Scenario } from './scenario-schema.ts';
import type { Step } from './step-schema.ts';

export interface ScenarioFailure {
  /** `step` could not be played, which ends the run. `expectation` was not met. */
  kind: 'step' | 'expectation';
  message: string;
  /** The step concerned, from 1. */
  step?: number;
}

export interface ScenarioResult extends WidgetSnapshot {
  /** Every step was played, every expectation met, and no error came that was not expected. */
  ok: boolean;
  failures: ScenarioFailure[];
  /** With `update`: the scenario with expectations that this run meets, unless it went wrong. */
  updated?: Scenario;
}

export interface PlayOptions {
  /** Records unmet expectations afresh, in place of failing them. */
  update?: boolean;
  /** Real milliseconds after which the widget is stopped and the run fails. Default: none. */
  timeout?: number;
  /** Wraps each step, as Storybook's `step` does. It must call `play`. */
  step?: (label: string, play: () => Promise<void>) => unknown;
}

/** Plays a scenario's steps on a driver, headless or in a page, and checks its expectations. */
export async function playScenario(
  driver: WidgetDriver,
  scenario: Scenario,
  { update = false, timeout, step: wrap = (_, play) => play() }: PlayOptions = {},
): Promise<ScenarioResult> {
  const failures: ScenarioFailure[] = [];
  const check = (expectation: Expectation | undefined, step?: number) => {
    const seen = driver.snapshot();
    if (update) return recordExpectation(expectation, seen);
    for (const message of unmetExpectations(expectation ?? {}, seen))
      failures.push({ kind: 'expectation', message: driver.redact(message), step });
    return expectation ?? {};
  };

  const deadline = Date.now() + (timeout ?? Infinity);
  const steps = [...(scenario.steps ?? [])];
  for (const [index, step] of steps.entries()) {
    const label = truncate(driver.redact(JSON.stringify(step)), 80, '…');
    try {
      await wrap(label, async () => {
        if ('expect' in step) steps[index] = { expect: check(step.expect, index + 1) };
        else await before(deadline, playStep(driver, step), driver);
      });
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      const message = `${label}: ${driver.redact(error.message)}`;
      failures.push({ kind: 'step', message, step: index + 1 });
      return { ok: false, ...driver.snapshot(), failures };
    }
  }

  await driver.awaitFirstRender();
  const expect = check(scenario.expect);
  const seen = driver.snapshot();
  // A scenario that only boots the widget has no mocks, and to say so is no fault of the widget's.
  const onlyBoots = !update && !scenario.expect && steps.length === 0;
  const errors = onlyBoots ? ownErrors(seen) : seen.errors;
  const ok = failures.length === 0 && (errors.length === 0 || expect.errors !== undefined);
  const updated = { ...scenario, ...(scenario.steps && { steps }), expect };
  return { ok, ...seen, failures, ...(update && ok && { updated }) };
}

/** The errors that a missing mock does not account for. */
export const ownErrors = ({ errors, unmockedErrors = [] }: WidgetSnapshot) =>
  errors.filter(({ message }) => !unmockedErrors.includes(message));

/** A long wait over a quick timer can take hours of real time. */
async function before(deadline: number, work: Promise<void>, driver: WidgetDriver) {
  if (deadline === Infinity) return work;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new StepError('The scenario ran out of real time. Wait less, or raise the timeout.'));
      driver.widget.dispose();
    }, deadline - Date.now());
  });
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

function playStep(driver: WidgetDriver, step: Exclude<Step, { expect: unknown }>): Promise<void> {
  if ('tap' in step) return driver.tap(step.tap, step);
  if ('type' in step) return driver.type(step.type, step);
  if ('toggle' in step) return driver.toggle(step.toggle, step);
  if ('pick' in step) return driver.pick(step.pick, step);
  if ('fire' in step) return driver.fire(step.fire, step);
  if ('key' in step) return driver.press(step.key, step);
  if ('event' in step) return driver.send(step.event, step.payload);
  if ('wait' in step) return driver.advance(step.wait);
  if ('theme' in step) return driver.setTheme(step.theme);
  return 'back' in step ? driver.back() : driver.restart();
}

/** Why a run is not ok, as texts for a person: errors, failures, and then likely causes. */
export function describeFailures(result: ScenarioResult): string[] {
  const { ok, errors, failures, diagnostics, calls } = result;
  if (ok) return [];
  const causes = new Set([
    ...diagnostics
      .filter(({ code }) => code === 'mock-missing' || code.startsWith('emit-'))
      .map(({ message, fix }) => `Note: ${message} ${fix}`),
    ...calls
      .filter(({ error }) => error?.code === 'permission-off')
      .map(({ method }) => `Note: ${method} was refused, as its permission is not in "allow".`),
  ]);
  return [
    ...errors.map(({ code, message }) => `${code}: ${message}`),
    ...failures.map(({ step, message }) => (step ? `Step ${step}, ${message}` : message)),
    ...causes,
  ];
}

/** Throws unless the run was ok, with a message that says why. For any test runner. */
export function assertPassed(result: ScenarioResult): void {
  if (!result.ok) throw new Error(describeFailures(result).join('\n\n'));
}
