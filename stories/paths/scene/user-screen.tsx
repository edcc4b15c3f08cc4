import { FaChat, FaWidget } from 'fa-widget-sdk/react';
import { useCallback, useEffect, type SyntheticEvent } from 'react';
import type { Toolbar } from '../../../.storybook/toolbar.ts';
import { confineSheets } from './confine-sheets.ts';
import type { Scene } from './scene.ts';
import strictPageScript from './strict-page.ts?page-script';

interface Props {
  scene: Scene;
  toolbar: Toolbar;
}

/** A page of its own, since a policy cannot be taken back and must not reach other stories. */
const strictPage = (policy: string, theme: string) => `<!doctype html>
  <html lang="en">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="color-scheme" content="${theme}">
  <fa-widget heading="Lunch" height-hint="200" loading="eager" theme="${theme}"></fa-widget>`;

function Content({ scene, toolbar: { theme, locale } }: Props) {
  const { screen, setup, fakes, conversation } = scene;
  const backends = { ...fakes, ...setup.backends };
  const { permissions, options } = setup;
  const shared = { theme, locale, permissions, backends, options, diagnostics: true };
  const runStrictPage = ({ currentTarget }: SyntheticEvent<HTMLIFrameElement>) => {
    const page = currentTarget.contentDocument!;
    scene.watch(page.body);
    const script = page.createElement('script');
    page.head.append(Object.assign(script, { type: 'module', src: strictPageScript }));
  };

  switch (screen.kind) {
    case 'chat':
      return (
        <FaChat
          {...shared}
          conversation={conversation}
          apps={setup.apps}
          strings={{ emptyChat: '' }}
        />
      );
    case 'elsewhere':
      return <p className="elsewhere">{screen.text}</p>;
    case 'app':
      return (
        <FaWidget
          {...shared}
          source={screen.source}
          initialState={screen.initialState}
          surface="app"
          onFaClose={() => scene.show({ kind: 'elsewhere', text: 'The app has closed.' })}
        />
      );
    case 'launcher': {
      const app = { ...shared, source: screen.source, storage: scene.session.store };
      const setOpen = (isOpen: boolean) => {
        scene.screen = { ...screen, isOpen };
        scene.change({});
      };
      return (
        <div className="launcher">
          <FaWidget {...app} surface="tile" onFaOpen={() => setOpen(true)} />
          {screen.isOpen && <FaWidget {...app} onFaClose={() => setOpen(false)} />}
        </div>
      );
    }
    case 'strict-page':
      return (
        <iframe
          title="A page with a strict policy"
          srcDoc={strictPage(screen.policy, theme)}
          onLoad={runStrictPage}
        />
      );
  }
}

export function UserScreen({ scene, toolbar }: Props) {
  const adopt = useCallback(
    (pane: HTMLElement | null) => {
      if (pane) scene.watch((scene.pane = pane));
    },
    [scene],
  );
  useEffect(
    () => (toolbar.manual ? confineSheets(scene.pane) : undefined),
    [scene, toolbar.manual],
  );
  return (
    <div className="screen" ref={adopt}>
      <Content key={scene.page} {...{ scene, toolbar }} />
    </div>
  );
}
