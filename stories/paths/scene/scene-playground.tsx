import { useEffect } from 'react';
import type { Toolbar } from '../../../.storybook/toolbar.ts';
import { storageKeyOf } from '../../playground/draft.ts';
import { Playground } from '../../playground/playground.tsx';
import poll from '../widgets/poll.js?raw';
import type { Scene } from './scene.ts';

/** The Playground with the calendar permitted. It leaves no draft and no link behind. */
export default function ScenePlayground({ scene, toolbar }: { scene: Scene; toolbar: Toolbar }) {
  const name = scene.database;
  useEffect(
    () => () => {
      localStorage.removeItem(storageKeyOf(name));
      history.replaceState(history.state, '', location.pathname + location.search);
    },
    [name],
  );
  return (
    <Playground
      source={poll}
      target="web"
      heading="Lunch"
      heightHint={130}
      permissions={['calendar']}
      storyId={name}
      toolbar={toolbar}
    />
  );
}
