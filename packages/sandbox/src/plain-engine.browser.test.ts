// The sandbox's suites again, on a page that has neither workers nor WebAssembly.
import { beforeAll, expect, test, vi } from 'vitest';
import { allowPlainEngine } from './plain-engine.ts';
import { COUNTER } from './test/offenders.ts';
import { runWidget } from './test/run-widget.ts';
import './test/suites/guest-api.ts';
import './test/suites/clock.ts';
import './test/suites/errors.ts';
import './test/suites/containment.ts';
import './test/suites/view.ts';
import './test/suites/language.ts';

// The first build translates QuickJS.
beforeAll(() => import('virtual:fa-sandbox-module/plain'), 180_000);

beforeAll(() => {
  vi.stubGlobal('WebAssembly', undefined);
  vi.stubGlobal('Worker', function () {
    throw new DOMException('Refused by the policy', 'SecurityError');
  });
  allowPlainEngine();
  return () => vi.unstubAllGlobals();
});

test.each([
  'const list = Array(5e5).fill(1); for (;;) list.indexOf(2);',
  'const list = Array(1e5).fill("a"); for (;;) try { list.sort(); } catch {}',
  '"a".repeat(5e6).indexOf("a".repeat(1e6) + "b")',
  'Array.prototype.includes.call({length: 2 ** 50}, 1)',
])(
  'a built-in that escapes the interrupt is stopped, and no neighbour restarts: %s',
  async (hang) => {
    const neighbour = await runWidget(COUNTER);
    const culprit = await runWidget(hang, { limits: { turnMs: 200 } });
    await neighbour.send('go');
    expect(culprit.errors).toMatchObject([{ code: 'limit-time', fatal: true }]);
    expect([neighbour.restarts, neighbour.storage.get('count')]).toEqual([0, 1]);
  },
);
