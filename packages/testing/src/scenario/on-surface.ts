import { SURFACES, type WidgetSurface } from '@fa-widget/runtime';
import type { Scenario } from './scenario-schema.ts';

const isTile = (surface?: WidgetSurface) => !!surface && SURFACES[surface].launcher;

/** A tile has its own script and size, so only the setup carries over between it and its app. */
export function onSurface(scenario: Scenario, surface = scenario.surface): Scenario {
  const moved = { ...scenario, ...(surface && { surface }) };
  if (isTile(surface) === isTile(scenario.surface)) return moved;
  for (const key of ['steps', 'expect', 'viewport'] as const) delete moved[key];
  return moved;
}
