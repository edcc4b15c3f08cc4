import { FaChat, FaWidget } from 'fa-widget-sdk/react';
import { lazy, Suspense, useCallback, useEffect, type SyntheticEvent } from 'react';
import type { Toolbar } from '../../../.storybook/toolbar.ts';
import poll from '../widgets/poll.js?raw';
import { confineSheets } from './confine-sheets.ts';
import ownPageScript from './own-page.ts?page-script';
import type { Scene } from './scene.ts';
import standaloneScript from './standalone-page.ts?page-script';

const ScenePlayground = lazy(() => import('./scene-playground.tsx'));
const WelcomeChat = lazy(async () => ({
  default: (await import('../../chat/welcome-chat.tsx')).WelcomeChat,
}));

interface Props {
  scene: Scene;
  toolbar: Toolbar;
}

const ownPage = (theme: string, policy = '') => `<!doctype html>
  <html lang="en">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="color-scheme" content="${theme}">
  <fa-widget heading="Lunch" height-hint="200" loading="eager" diagnostics theme="${theme}"></fa-widget>`;

function Content({ scene, toolbar }: Props) {
  const { theme, locale } = toolbar;
  const { screen, setup, fakes, conversation } = scene;
  const backends = { ...fakes, ...setup.backends };
  const { permissions, options } = setup;
  const shared = { theme, locale, permissions, backends, options, diagnostics: true };
  const runOwnPage = ({ currentTarget }: SyntheticEvent<HTMLIFrameElement>) => {
    const page = currentTarget.contentDocument!;
    scene.watch(page.body);
    if (screen.kind !== 'own-page') return;
    screen.prepare?.(page.defaultView!);
    const script = page.createElement('script');
    page.head.append(
      Object.assign(script, {
        type: 'module',
        src: screen.standalone ? standaloneScript : ownPageScript,
      }),
    );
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
    case 'playground':
      return <ScenePlayground {...{ scene, toolbar }} />;
    case 'first-screen':
      return <WelcomeChat {...toolbar} />;
    case 'own-page':
      return (
        <iframe
          title="A page with one widget"
          data-source={screen.source ?? poll}
          srcDoc={ownPage(theme, screen.policy)}
          onLoad={runOwnPage}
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
      <Suspense>
        <Content key={scene.page} {...{ scene, toolbar }} />
      </Suspense>
    </div>
  );
}
