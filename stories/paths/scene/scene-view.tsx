import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Toolbar } from '../../../.storybook/toolbar.ts';
import { BackstageLog, ModelLog, WidgetLog } from './logs.tsx';
import type { Path } from './path.ts';
import './scene.css';
import { Scene } from './scene.ts';
import { StepList } from './step-list.tsx';
import { UserScreen } from './user-screen.tsx';

/** The scenes on this page, for their play functions to find. */
export const scenes = new Set<Scene>();

interface Props extends Toolbar {
  id: string;
  path: Path;
}

/** The one layout of every path story. */
export function SceneView({ id, path, ...toolbar }: Props) {
  const { manual, theme } = toolbar;
  const [attempt, setAttempt] = useState(0);
  const [scene, setScene] = useState<Scene>();

  useEffect(() => {
    const next = new Scene(path);
    scenes.add(next);
    setScene(next);
    return () => {
      scenes.delete(next);
      next.dispose();
    };
  }, [path, manual, attempt]);

  return (
    <div className={`path sb-unstyled ${theme} ${manual ? 'manual' : ''}`}>
      <div className="summary">
        <p className="labels">
          <code>{id}</code>
          {path.limits?.map((name) => (
            <span key={name}>limit: {name}</span>
          ))}
        </p>
        <p className="shows">{path.shows}</p>
        {path.onFa && (
          <p className="on-fa">
            <b>Fa differs.</b> {path.onFa}
          </p>
        )}
      </div>
      {scene && (
        <div className="panes" key={scene.database}>
          {manual && <StepList {...{ id, path, scene }} restart={() => setAttempt(attempt + 1)} />}
          <Panes {...{ scene, toolbar }} />
        </div>
      )}
    </div>
  );
}

function Panes({ scene, toolbar }: { scene: Scene; toolbar: Toolbar }) {
  useSyncExternalStore(scene.subscribe, () => scene.version);
  return (
    <>
      <section className="user" style={{ flex: toolbar.width && `0 1 ${toolbar.width}px` }}>
        <h2>What the user sees</h2>
        <UserScreen {...{ scene, toolbar }} />
      </section>
      <div className="logs">
        <ModelLog inputs={scene.agent.received} />
        <WidgetLog reports={scene.reports} />
        {toolbar.manual && <BackstageLog scene={scene} />}
      </div>
    </>
  );
}
