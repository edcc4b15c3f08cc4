/** @jsxRuntime classic */
import { TARGETS } from '@fa-widget/core/target';
import { SURFACE_NAMES, SURFACES } from '@fa-widget/runtime/setup';
import React from 'react';
import type { Command, Report, Switches } from '../protocol.ts';

export interface BarProps {
  report: Report;
  send: (command: Command) => void;
}

const TARGET_CHIPS = {
  fa: { label: 'Fa', title: 'Only what the Fa app runs and draws' },
  web: { label: 'Web', title: 'Also the additions for a page' },
};

/** Each switch starts the widget again, with its storage. */
export function SwitchBar({ report, send }: BarProps) {
  const { allow, surface, target, fakes } = report.switches;
  const chip = (label: string, on: boolean, switches: Partial<Switches>, title?: string) => (
    <button
      key={label}
      type="button"
      className="chip"
      title={title}
      aria-pressed={on}
      disabled={report.steps === undefined}
      onClick={() => send({ type: 'switch', switches })}
    >
      {label}
    </button>
  );
  return (
    <div className="switches">
      <div role="group" aria-label="Surface">
        <span className="label">Surface</span>
        {SURFACE_NAMES.map((name) =>
          chip(SURFACES[name].label, name === surface, { surface: name }),
        )}
      </div>
      <div role="group" aria-label="Target">
        <span className="label">Target</span>
        {TARGETS.map((name) =>
          chip(
            TARGET_CHIPS[name].label,
            name === target,
            { target: name },
            TARGET_CHIPS[name].title,
          ),
        )}
      </div>
      <div role="group" aria-label="Services">
        <span className="label">Services</span>
        {chip('Sample data', fakes, { fakes: !fakes }, 'Fakes answer the calls that have no mock')}
      </div>
      <div role="group" aria-label="Permissions">
        <span className="label">Permissions</span>
        {report.permissions.map((flag) => {
          const on = allow.includes(flag);
          const others = allow.filter((other) => other !== flag);
          return chip(flag, on, { allow: on ? others : [...others, flag] });
        })}
      </div>
    </div>
  );
}
