/** @jsxRuntime classic */
import React, { type SyntheticEvent, useEffect, useState } from 'react';
import { useChannel, useStorybookApi, useStorybookState } from 'storybook/manager-api';
import { EVENTS, type RecordOutcome } from '../protocol.ts';
import type { BarProps } from './switch-bar.tsx';

function download({ file, text }: { file: string; text: string }) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: file }).click();
  URL.revokeObjectURL(href);
}

export function RecordBar({ report: { playing, steps }, send }: BarProps) {
  const api = useStorybookApi();
  const { index } = useStorybookState();
  const [name, setName] = useState('');
  const [outcome, setOutcome] = useState<RecordOutcome | 'saving'>();
  useChannel({
    [EVENTS.recorded]: (given: RecordOutcome) => {
      setOutcome(given);
      if ('download' in given) download(given.download);
      if (!('error' in given)) setName('');
    },
  });
  // An outcome speaks of one widget, and goes with it.
  const widget = api.getCurrentStoryData()?.title;
  useEffect(() => setOutcome(undefined), [widget]);

  const record = (event: SyntheticEvent) => {
    event.preventDefault();
    setOutcome('saving');
    send({ type: 'record', name });
  };
  const isIdle = !playing && steps !== undefined;
  const ended = outcome === 'saving' ? undefined : outcome;

  return (
    <form className="record" onSubmit={record}>
      <p role="status" hidden={!ended} className={ended && toneOf(ended)}>
        {ended && describe(ended)}
        {ended && 'storyId' in ended && index?.[ended.storyId] && (
          <button type="button" className="link" onClick={() => api.selectStory(ended.storyId)}>
            Play it
          </button>
        )}
      </p>
      <input
        aria-label="Scenario name"
        placeholder="Scenario name"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button
        className="button primary"
        title="Save what has happened since the widget started, as a scenario"
        disabled={!isIdle || outcome === 'saving'}
        // A quick save is over before the second click of a double click.
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        Record
      </button>
      <span className="label">
        {playing ? 'Playing…' : isIdle && `${steps} ${steps === 1 ? 'step' : 'steps'} so far`}
      </span>
      <button
        type="button"
        className="button"
        title="Start the widget from the scenario's storage, and play no steps"
        disabled={steps === undefined}
        onClick={() => send({ type: 'reset' })}
      >
        Start over
      </button>
    </form>
  );
}

const toneOf = (outcome: RecordOutcome) => ('error' in outcome ? 'bad' : outcome.warning && 'warn');

function describe(outcome: RecordOutcome): string {
  if ('error' in outcome) return outcome.error;
  const saved =
    'download' in outcome
      ? `Downloaded ${outcome.download.file}. Put it in the widget's folder.`
      : `Saved ${outcome.file}.`;
  return `${saved} ${outcome.warning ?? ''} `;
}
