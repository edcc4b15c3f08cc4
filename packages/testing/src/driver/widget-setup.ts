import { SecretStore, tileHeight } from '@fa-widget/core';
import {
  type AppPackage,
  type Backends,
  type CallMock,
  type FetchBackend,
  type KeysBackend,
  OLDER_NAMES,
  resolveSurface,
  type StandaloneOptions,
  SURFACES,
  tileSize,
  type Viewport,
  type WidgetTheme,
} from '@fa-widget/runtime';
import type { Box, PlacedControl } from '@fa-widget/tree';
import { mockSecretPrompt } from '../agent/mock-secret-prompt.ts';
import { fakeBackends } from '../fakes/index.ts';
import type { Scenario } from '../scenario/scenario-schema.ts';
import { respondersByUrl } from './fetch-mocks.ts';
import { answerer } from './mock-answers.ts';

const DEFAULT_WIDTH = 400;

/** What a test may add to a scenario. */
export interface DriverOptions extends Pick<
  StandaloneOptions,
  'backends' | 'extensions' | 'limits'
> {
  /** Lets a `fetchJson` that has no mock, and in a page a remote picture, reach the network. */
  network?: boolean;
  /** @internal Hears of each tree that the driver sees, and of each control that it operates. */
  observer?: { saw(root: Box): void; operated(control: PlacedControl): void };
}

export type WidgetSetup = ReturnType<typeof widgetSetup>;

/** How a scenario has its widget run, whether headless or in an element. */
export function widgetSetup(
  scenario: Scenario,
  app: AppPackage | undefined,
  options: DriverOptions,
) {
  const { mock = {}, startTime, timeZone, seed, viewport } = scenario;
  const surface = resolveSurface(scenario.surface, app?.hasManifest);
  const platform = nativePlatform(app);
  const { fillHeight, launcher } = SURFACES[surface];
  const size = launcher
    ? tileSize(app?.manifest.tile)
    : { width: DEFAULT_WIDTH, height: fillHeight };
  const secrets = new SecretStore({ initial: scenario.keys });
  const unmocked = new Set<string>();
  const live = options.backends?.fetch ?? (options.network ? liveFetch : undefined);
  const backends: Backends = {
    ...(usesFakes(scenario, app) && fakeBackends()),
    openUrl: () => true,
    copy() {},
    download() {},
    keys: scriptedKeys(scenario, secrets),
    ...options.backends,
    fetch: mockedFetch(mock.fetch ?? {}, live, unmocked),
  };
  const mocks = Object.entries(mock.fa ?? {}).map(([method, given]): [string, CallMock] => {
    const answer = answerer(given);
    return [OLDER_NAMES.get(method) ?? method, (_, context) => answer(context)];
  });
  return {
    surface,
    backends,
    /** The URLs that were fetched in vain. */
    unmocked,
    observer: options.observer,
    theme: (scenario.theme ?? 'light') as 'light' | 'dark' | WidgetTheme,
    locale: scenario.locale ?? 'en',
    viewport: {
      width: viewport?.width ?? size.width,
      height: size.height
        ? (viewport?.height ?? size.height)
        : tileHeight(viewport?.height ?? scenario.heightHint),
    } satisfies Viewport,
    runtime: {
      secrets,
      platform,
      limits: options.limits,
      mocks: Object.fromEntries(mocks),
      clock: {
        startTime: typeof startTime === 'string' ? Date.parse(startTime) : startTime,
        timeZone,
        seed,
      },
    },
  };
}

/** An app that is not for the web is played as on its first platform, whose services are faked. */
function nativePlatform(app: AppPackage | undefined): string | undefined {
  const platforms = app?.manifest.platforms;
  return platforms?.includes('web') ? undefined : platforms?.[0];
}

export const usesFakes = ({ mock }: Scenario, app: AppPackage | undefined): boolean =>
  mock?.fakes ?? nativePlatform(app) !== undefined;

const liveFetch: FetchBackend = (url, init) => fetch(url, init);

function mockedFetch(
  bodies: Record<string, unknown>,
  live: FetchBackend | undefined,
  unmocked: Set<string>,
): FetchBackend {
  const responders = respondersByUrl(bodies);
  return async (url, init, context) => {
    const respond = responders.get(url);
    if (respond) return respond(context);
    if (live) return live(url, init, context);
    unmocked.add(url);
    throw new Error('the scenario has no mock for this URL');
  };
}

function scriptedKeys({ secretPrompt = [], consent = true }: Scenario, secrets: SecretStore) {
  const answers = [secretPrompt].flat();
  for (const answer of answers) if (typeof answer === 'object') secrets.mask(answer.value);
  const prompt = mockSecretPrompt(...answers);
  return {
    list: () => secrets.names(),
    get: ({ name }) => secrets.get(name),
    consent: () => consent,
    async request({ name, reason }, context) {
      const grant = await prompt(name, reason, context);
      if (grant) await secrets.set(grant.name, grant.value);
      return grant;
    },
  } satisfies KeysBackend;
}
