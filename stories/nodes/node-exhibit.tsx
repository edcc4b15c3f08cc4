import type { NodeCommand } from '@fa-widget/core';
import type { Target } from '@fa-widget/core/target';
import type { FaTree as TreeElement, Resources } from '@fa-widget/renderer';
import { faLook } from '@fa-widget/renderer/fa-look';
import { DARK_THEME, LIGHT_THEME } from '@fa-widget/runtime/setup';
import { layOut, nodeTypes, type Action, type WrittenObject, type NodeType } from '@fa-widget/tree';
import { summaryOf } from '@fa-widget/tree/authoring';
import { diagnose } from '@fa-widget/tree/diagnostics';
import { FaTree } from 'fa-widget-sdk/react';
import { useCallback, useMemo, useState } from 'react';
import './gallery.css';
import { PropTable, WebOnly } from './prop-table.tsx';
import { withCode } from './with-code.tsx';

export interface Setting {
  /** Puts the node where it makes sense, such as in a row. */
  within?: (node: WrittenObject) => WrittenObject;
  /** The props that a widget would change in answer to an action. */
  respond?: (action: Action) => WrittenObject;
  /** Default: `web` for a node that only it has, and else `fa`. */
  target?: Target;
  height?: number;
  dir?: 'rtl';
  resources?: Resources;
  /** What the widget would have sent the node through calls. */
  commands?: () => NodeCommand[];
}

interface Props extends Setting {
  type: NodeType;
  props: WrittenObject;
  isDark: boolean;
  hasFaLook: boolean;
  width?: number;
  /** From the toolbar. It wins over the example's own. */
  chosenTarget?: Target;
}

const WIDTH = 400;
const ACTIONS_SHOWN = 6;

/** A node, drawn beside what it sends and above its props. */
export function NodeExhibit({
  type,
  props,
  isDark,
  hasFaLook,
  width = WIDTH,
  chosenTarget,
  ...setting
}: Props) {
  const { within = (node) => node, respond, height = 200, resources, commands } = setting;
  const { target: ownTarget = nodeTypes[type].webOnly ? 'web' : 'fa' } = setting;
  const target = chosenTarget ?? ownTarget;
  const [actions, setActions] = useState<Action[]>([]);
  const [answer, setAnswer] = useState<{ to: WrittenObject; changes: WrittenObject }>();
  const theme = isDark ? DARK_THEME : LIGHT_THEME;
  const look = useMemo(() => (hasFaLook ? faLook(theme) : undefined), [hasFaLook, theme]);
  const node = { type, ...props, ...(answer?.to === props && answer.changes) };
  const tree = within(node);
  const diagnostics = diagnose(layOut(tree, { fit: 'loose', width, target }));

  const command = useCallback(
    (element: TreeElement | null) => commands?.().forEach((each) => element?.nodeCommand(each)),
    [commands],
  );

  function onAction({ detail }: CustomEvent<Action>) {
    setActions((earlier) => [...earlier, detail].slice(-ACTIONS_SHOWN));
    if (respond) setAnswer({ to: props, changes: respond(detail) });
  }

  return (
    <article className={isDark ? 'exhibit dark' : 'exhibit'}>
      <h1>{type}</h1>
      <p>{withCode(summaryOf(type, target))}</p>
      <p>
        Drawn for the <code>{target}</code> target.{' '}
        {ownTarget === 'web' && (
          <>
            <WebOnly />{' '}
            {nodeTypes[type].webOnly
              ? 'Fa lacks this node.'
              : 'Fa lacks some of what this example uses.'}
          </>
        )}
      </p>
      <div className="panes">
        <div className="preview" dir={setting.dir} style={{ width, height }}>
          <FaTree
            {...{ tree, theme, look, resources, target }}
            ref={command}
            fit="loose"
            onFaAction={onAction}
          />
        </div>
        <div className="notes">
          <h2>Actions</h2>
          <div role="log" aria-label="Actions">
            {actions.length === 0 && <p>None yet.</p>}
            {actions.map(({ actionId, payload }, index) => (
              <code key={index}>
                {actionId} {JSON.stringify(payload)}
              </code>
            ))}
          </div>
          {diagnostics.length > 0 && <h2>Diagnostics</h2>}
          {diagnostics.map(({ code, message, fix }, index) => (
            <p key={index} className="diagnostic">
              <code>{code}</code> {message} {fix}
            </p>
          ))}
          <details>
            <summary>The node as JSON</summary>
            <pre>{JSON.stringify(node, null, 2)}</pre>
          </details>
        </div>
      </div>
      <PropTable declaration={nodeTypes[type]} />
    </article>
  );
}
