import { useState } from 'react';
import { describeOutcome } from './describe-value.ts';
import { nameOf, tasksOf, type Check, type Path, type Task } from './path.ts';
import type { Scene } from './scene.ts';
import { VerdictForm } from './verdict-form.tsx';

interface Props {
  id: string;
  path: Path;
  scene: Scene;
  restart: () => void;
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

function Action({ task, scene }: { task: Task; scene: Scene }) {
  const { action } = task;
  if (action?.kind !== 'host') {
    return (
      <>
        <b>{nameOf(task)}</b>
        {action?.button && <pre>{action.button.code}</pre>}
      </>
    );
  }
  const key = action.behindSheet ? SHORTCUT : undefined;
  return (
    <button aria-keyshortcuts={key} onClick={() => void action.perform(scene)}>
      {action.text} {key && `(or ${key})`}
    </button>
  );
}

/** Reads on request, since a read of a store or a database may itself change the scene. */
function Evidence({ evidence, scene }: Required<Pick<Check, 'evidence'>> & { scene: Scene }) {
  const [found, setFound] = useState<string>();
  async function look() {
    try {
      setFound(describeOutcome(evidence.expected, await evidence.read(scene)));
    } catch (error) {
      setFound(`It cannot be read now: ${String(error)}`);
    }
  }
  return (
    <div className="evidence">
      <button onClick={() => void look()}>{found ? 'Look again' : 'Look'}</button>
      <pre aria-live="polite">{found}</pre>
    </div>
  );
}

/** The steps and their expected results, for a tester to go through by hand. */
export function StepList({ id, path, scene, restart }: Props) {
  return (
    <section className="steps">
      <h2>
        Steps <button onClick={restart}>Start again</button>
      </h2>
      <ol tabIndex={0} aria-label="Steps">
        {tasksOf(path.steps).map((task, index) => (
          <li key={index}>
            <Action {...{ task, scene }} />
            {task.checks.map(({ text, quote, evidence }, index) => (
              <div key={index}>
                <label>
                  <input type="checkbox" />
                  <span>
                    {text} {quote && <q>{quote}</q>}
                  </span>
                </label>
                {evidence && <Evidence {...{ evidence, scene }} />}
              </div>
            ))}
          </li>
        ))}
      </ol>
      <VerdictForm id={id} />
    </section>
  );
}
