/** @jsxRuntime classic */
import React, { type KeyboardEvent, useEffect, useState } from 'react';
import { useChannel, useStorybookApi, useStorybookState } from 'storybook/manager-api';
import { type Command, EVENTS, type Report, STORY_TAG } from '../protocol.ts';
import { Frame } from './panel.styles.ts';
import { RecordBar } from './record-bar.tsx';
import { SwitchBar } from './switch-bar.tsx';
import { VIEWS } from './views.tsx';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Panel() {
  const { storyId } = useStorybookState();
  const isScenario = useStorybookApi().getCurrentStoryData()?.tags.includes(STORY_TAG);
  const [report, setReport] = useState<Report>();
  const [viewIndex, setViewIndex] = useState(0);
  const [chosen, setChosen] = useState<string>();
  const emit = useChannel({
    [EVENTS.report]: ([json]: [string]) => setReport(JSON.parse(json) as Report),
  });
  const send = (command: Command) => emit(EVENTS.command, command);
  const choose = (path: string | undefined) => {
    setChosen(path);
    send({ type: 'highlight', path });
  };
  useEffect(() => {
    setChosen(undefined);
    send({ type: 'report' });
  }, [storyId]);

  if (!isScenario || !report) {
    return (
      <Frame>
        <p className="empty">
          {isScenario ? 'Starting the widget…' : "Choose a widget's scenario to look inside it."}
        </p>
      </Frame>
    );
  }

  const open = (index: number) => {
    setViewIndex(index);
    choose(undefined);
  };
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent) => {
    const move = ARROWS[key];
    if (!move) return;
    const next = (viewIndex + move + VIEWS.length) % VIEWS.length;
    open(next);
    (currentTarget.children[next] as HTMLElement).focus();
  };
  const { name, empty, count, View } = VIEWS[viewIndex]!;
  const toggle = (path: string) => choose(path === chosen ? undefined : path);

  return (
    <Frame role="region" aria-label="Widget" aria-busy={report.storyId !== storyId}>
      <SwitchBar report={report} send={send} />
      <div className="tabs" role="tablist" aria-label="What the widget did" onKeyDown={onKeyDown}>
        {VIEWS.map((view, index) => (
          <button
            key={view.name}
            type="button"
            role="tab"
            aria-selected={index === viewIndex}
            tabIndex={index === viewIndex ? 0 : -1}
            onClick={() => open(index)}
          >
            {view.name}
            {view.count(report) > 0 && (
              <span className={`count ${view.tone?.(report) ?? ''}`}>{view.count(report)}</span>
            )}
          </button>
        ))}
      </div>
      <div className="view" role="tabpanel" aria-label={name} tabIndex={0}>
        {count(report) > 0 ? (
          <View report={report} chosen={chosen} choose={toggle} />
        ) : (
          <p className="empty">{empty}</p>
        )}
      </div>
      <RecordBar report={report} send={send} />
    </Frame>
  );
}
