import { listed } from '../driver/listed.ts';

const QUERY = /^(get|query|find)(All)?By(\w+)$/;
const CONTROLS = 'button, input, select, textarea, a[href], [role]';
const FIND_TIMEOUT_MS = 3000;
const FIND_INTERVAL_MS = 25;

type Scope = Element | ShadowRoot;
type Query = (...args: unknown[]) => HTMLElement[];

/**
 * Testing Library's queries, made to search the shadow roots under `container` too. Pass the
 * `within` of the Testing Library that your tests use. A failed query lists what was there.
 *
 * @example await withinWidget(element, within).findByRole('button', { name: 'Add' });
 */
export function withinWidget<Queries extends object>(
  container: Element,
  within: (element: HTMLElement) => Queries,
): Queries {
  const entries = Object.keys(within(container as HTMLElement)).flatMap((name) => {
    const [, verb, all, by] = QUERY.exec(name) ?? [];
    if (!verb) return [];
    const query = (matcher: unknown, options?: unknown) => {
      const found = scopesUnder(container).flatMap((scope) =>
        (within(scope as HTMLElement) as Record<string, Query>)[`queryAllBy${by}`]!(
          matcher,
          options,
        ),
      );
      const isMissing = found.length === 0 && verb !== 'query';
      if (!isMissing && (all || found.length <= 1)) return all ? found : (found[0] ?? null);
      const call = `${name}(${[matcher, options].filter(Boolean).map(show).join(', ')})`;
      throw new Error(`${call} found ${found.length || 'no'} elements.\n${contentsOf(container)}`);
    };
    const find = (matcher: unknown, options?: unknown, wait?: { timeout?: number }) =>
      retry(() => query(matcher, options), Date.now() + (wait?.timeout ?? FIND_TIMEOUT_MS));
    return [[name, verb === 'find' ? find : query] as const];
  });
  return Object.fromEntries(entries) as Queries;
}

async function retry<Found>(query: () => Found, deadline: number): Promise<Found> {
  for (;;) {
    try {
      return query();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, FIND_INTERVAL_MS));
  }
}

function scopesUnder(scope: Scope): Scope[] {
  const hosts = [scope, ...scope.querySelectorAll('*')];
  return [
    scope,
    ...hosts.flatMap((host) =>
      'shadowRoot' in host && host.shadowRoot ? scopesUnder(host.shadowRoot) : [],
    ),
  ];
}

const show = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) => (part instanceof RegExp ? String(part) : part));

function contentsOf(container: Element): string {
  const elements = scopesUnder(container).flatMap((scope) => [...scope.querySelectorAll('*')]);
  const texts = elements
    .filter((element) => !element.matches('style, script'))
    .flatMap((element) => [...element.childNodes])
    .flatMap((node) => (node.nodeType === node.TEXT_NODE && node.textContent?.trim()) || []);
  const controls = elements
    .filter((element) => element.matches(CONTROLS))
    .map((element) => {
      const named = element.getAttribute('aria-label') ?? element.getAttribute('placeholder');
      const name = named ?? (element.closest('label') ?? element).textContent?.trim();
      return `${element.getAttribute('role') ?? element.localName}: ${name}`;
    });
  return `Texts: ${listed(texts) || 'none'}\nControls: ${listed(controls) || 'none'}`;
}
