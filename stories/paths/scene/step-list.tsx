import { useEffect } from 'react';
import type { Check, HostAction, Path, UserAction } from './path.ts';
import type { Scene } from './scene.ts';

interface Props {
  path: Path;
  scene: Scene;
  restart: () => void;
}

/** Each action with the checks that follow it. Checks that come first are about the start. */
function tasksOf({ steps }: Path) {
  const tasks: { action?: UserAction | HostAction; checks: Check[] }[] = [];
  for (const step of steps) {
    if (step.kind !== 'check') tasks.push({ action: step, checks: [] });
    else (tasks.at(-1) ?? (tasks[0] = { checks: [] })).checks.push(step);
  }
  return tasks;
}

const SHORTCUT = 'F2';

function HostButton({ action, scene }: { action: HostAction; scene: Scene }) {
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === SHORTCUT && scene.pane.matches(':focus-within')) void action.perform(scene);
    };
    if (action.behindSheet) addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [action, scene]);
  return (
    <button onClick={() => void action.perform(scene)}>
      {action.text} {action.behindSheet && `(press ${SHORTCUT})`}
    </button>
  );
}

/** The steps and their expected results, for a tester to go through by hand. */
export function StepList({ path, scene, restart }: Props) {
  return (
    <section className="steps">
      <h2>
        Steps <button onClick={restart}>Start again</button>
      </h2>
      <ol tabIndex={0} aria-label="Steps">
        {tasksOf(path).map(({ action, checks }, index) => (
          <li key={index}>
            {action?.kind === 'host' ? (
              <HostButton {...{ action, scene }} />
            ) : (
              <b>{action?.text ?? 'Look at the screen'}</b>
            )}
            {checks.map(({ text, quote }, index) => (
              <label key={index}>
                <input type="checkbox" />
                <span>
                  {text} {quote && <q>{quote}</q>}
                </span>
              </label>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
