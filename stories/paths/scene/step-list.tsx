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

// Before any prompt is on the page, because a prompt keeps its keys from later listeners.
addEventListener(
  'keydown',
  ({ key, target }) => {
    if (key !== SHORTCUT || !(target instanceof Element)) return;
    target.closest('.path')?.querySelector<HTMLElement>('[aria-keyshortcuts]')?.click();
  },
  { capture: true },
);

function Action({ action, scene }: { action?: UserAction | HostAction; scene: Scene }) {
  if (action?.kind !== 'host') {
    return (
      <>
        <b>{action?.text ?? 'Look at the screen'}</b>
        {action?.button && <pre>{action.button.code}</pre>}
      </>
    );
  }
  const key = action.behindSheet ? SHORTCUT : undefined;
  return (
    <button aria-keyshortcuts={key} onClick={() => void action.perform(scene)}>
      {action.text} {key && `(press ${key})`}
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
            <Action {...{ action, scene }} />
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
