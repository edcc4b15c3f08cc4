import { existsSync } from 'node:fs';
import { type ConsoleLine, readPackage } from '@fa-widget/runtime';
import { bootWidget, playScenario, ScenarioError } from '@fa-widget/testing';
import { wiredActions } from '@fa-widget/testing/driver';
import { readWidget, type WidgetFolder, type WidgetLocation } from '@fa-widget/testing/node';
import { type Box, boxesOf, controlsOf, type PlacedControl } from '@fa-widget/tree';
import { type Case, fileOf, scenarioOf, widgetPath } from '../cases.ts';
import { packedFiles } from '../pack/packed-files.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { instrument, type Probe } from './instrument.ts';
import { Tally } from './tally.ts';

/** A probe, with the number of scenarios that reached it. */
export type CountedProbe = Probe & { hits: number };

export interface Coverage {
  widget: string;
  controls: ReturnType<Tally['summary']>;
  /** The action ids that the trees name. */
  handlers: ReturnType<Tally['summary']>;
  probes: CountedProbe[];
}

/** The options of one dropdown or tab bar are one control. */
function controlName({ box, kind, names: [name] }: PlacedControl): string {
  if (name && kind !== 'option' && box.type !== 'table')
    return `${box.type} ${JSON.stringify(name)}`;
  return `${box.type} at ${box.path}`;
}

const isLive = (control: PlacedControl) => !('actions' in control) || control.actions.length > 0;

/** `jsr.view` ends its ids with a hash of the handler's place. */
const handlerName = (actionId: string) => actionId.replace(/ #\w+$/, '');

/**
 * Plays a widget's scenarios once more, on a copy that notes what it reaches. So the tests' own
 * verdict never rests on changed code. A widget that cannot be read gives `undefined`.
 */
export async function measureCoverage(
  widget: WidgetLocation,
  cases: Case[],
  flags: PlayFlags,
): Promise<Coverage | undefined> {
  const probes: Probe[] = [];
  const copy = instrumented(readWidget(widget), probes);
  if (!copy) return undefined;
  const controls = new Tally();
  const handlers = new Tally();
  const hits = probes.map(() => 0);
  const observer = {
    saw(root: Box) {
      for (const control of controlsOf(root).filter(isLive)) controls.see(controlName(control));
      for (const box of boxesOf(root))
        for (const [, actionId] of wiredActions(box)) handlers.see(handlerName(actionId));
    },
    operated(control: PlacedControl) {
      if (isLive(control)) controls.use(controlName(control));
    },
  };

  for (const next of cases) {
    const scenario = readable(next, flags);
    if (!scenario) continue;
    const reached = new Set<number>();
    const note = ({ text }: ConsoleLine) =>
      text.split(' ').forEach((id) => reached.add(Number(id)));
    const options = { ...playOptions(flags), update: false, observer };
    const driver = await bootWidget(copy, scenario, options);
    driver.widget.log().console.forEach(note);
    driver.widget.on('console', note);
    driver.widget.on('action', ({ actionId }) => handlers.use(handlerName(actionId)));
    await playScenario(driver, scenario, options).finally(() => driver.dispose());
    for (const id of reached) hits[id]!++;
  }

  const placed = probes.map((probe, id) => ({
    ...probe,
    file: fileOf(widget, probe.file)!,
    hits: hits[id]!,
  }));
  // A bundle also holds libraries, and helpers that have no file.
  const own = [...new Set(placed.map(({ file }) => file))].filter(
    (file) => existsSync(file) && !file.includes('node_modules'),
  );
  return {
    widget: widgetPath(widget),
    controls: controls.summary(),
    handlers: handlers.summary(),
    probes: placed.filter(({ file }) => own.includes(file)),
  };
}

function instrumented({ name, files }: WidgetFolder, probes: Probe[]): WidgetFolder | undefined {
  if (readPackage(files).findings.some(({ fatal }) => fatal)) return undefined;
  try {
    return { name, files: packedFiles(files, (source) => instrument(source, probes)) };
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A scenario that cannot be read has failed already, and covers nothing. */
function readable(next: Case, flags: PlayFlags) {
  try {
    return scenarioOf(next, flags);
  } catch (error) {
    if (error instanceof ScenarioError) return undefined;
    throw error;
  }
}
