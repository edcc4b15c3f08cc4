// The script of the page that `test --browser` and `shot` open. The standalone entry loads first.
import type { Extensions } from '@fa-widget/core';
import type { FaTree, FaWidget } from '@fa-widget/elements';
import { DARK_THEME, LIGHT_THEME } from '@fa-widget/runtime/setup';
import { eventUser, mountWidget, type PageUser, playScenario, StepError } from '@fa-widget/testing';
import type { PageGlobals, PlayRequest, TreeRequest, UserAction } from '../page-protocol.ts';
import { unfold } from './unfold.ts';

const TREE_WIDTH = 400;
const TREE_HEIGHT = 720;

const page = globalThis as unknown as PageGlobals;

async function act(target: Element, action: UserAction): Promise<void> {
  page.faTarget = target;
  const obstacle = await page.faUser(action);
  if (obstacle) throw new StepError(`A user could not do this: ${obstacle}`);
}

const user: PageUser = {
  click: (target) => act(target, { kind: 'click' }),
  fill: (target, value) => act(target, { kind: 'fill', value }),
  select: (target, index) => act(target, { kind: 'select', index }),
  // Playwright's keyboard is American, and other characters have no key on it.
  key: (target, key, down) =>
    key.code
      ? act(target, { kind: 'key', key: key.browserKey, down })
      : eventUser.key(target, key, down),
};

function show<Subject extends FaWidget | FaTree>(subject: Subject): Subject {
  subject.id = 'subject';
  document.body.replaceChildren(subject);
  return subject;
}

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

let extensions: Extensions | undefined;

page.faConfigure = async (config) => {
  ({ extensions } = config);
  await config.defineElements?.();
};

page.faPlay = async (request) => {
  const { name, files, scenario, options } = JSON.parse(request) as PlayRequest;
  const entries = Object.entries(files).map(([path, data]) => [path, bytesOf(data)] as const);
  const element = show(document.createElement('fa-widget'));
  const source = { name, files: Object.fromEntries(entries) };
  const driver = await mountWidget(element, source, scenario, { ...options, extensions, user });
  if (options.outerWidth) element.style.width = `${options.outerWidth}px`;
  return JSON.stringify(await playScenario(driver, scenario, options));
};

page.faUnfold = () => unfold(document.getElementById('subject')!);

page.faShowTree = async (request) => {
  const {
    tree,
    width = TREE_WIDTH,
    height = TREE_HEIGHT,
    theme,
    target,
  } = JSON.parse(request) as TreeRequest;
  const colors = theme === 'dark' ? DARK_THEME : LIGHT_THEME;
  const element = show(document.createElement('fa-tree'));
  Object.assign(element.style, {
    width: `${width}px`,
    height: `${height}px`,
    background: colors.bg,
  });
  Object.assign(element, { tree, theme: colors, target, components: extensions?.components });
  await element.updateComplete;
};
