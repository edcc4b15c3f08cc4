import { defineExtensions } from '@fa-widget/core';
import { fakeBackends, parseScenario, runScenario } from '@fa-widget/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { runWidget } from '../index.ts';
import { outcomeOf, refusalOf, start, valueOf } from '../test/start.ts';

function shop(answer = ({ id }) => ({ id, status: 'shipped' })) {
  const call = vi.fn(answer);
  const args = z.object({
    id: z.string(),
    lines: z.array(z.object({ count: z.int() })).default([]),
  });
  const lookup = { description: 'Finds an order.', args, permission: 'orders', call };
  return { call, extensions: defineExtensions({ services: { 'orders.lookup': lookup } }) };
}

const LOOKUP = "jsr.hostCall('orders.lookup', { id: 'A1', stray: true })";

test('a service gets the checked arguments alone, and is logged by its name', async () => {
  const { call, extensions } = shop();
  const widget = await start({ extensions, permissions: ['orders'] });
  expect(await valueOf(widget, LOOKUP)).toEqual({ id: 'A1', status: 'shipped' });
  expect(call.mock.calls).toEqual([
    [
      { id: 'A1', lines: [] },
      expect.objectContaining({ widget: { id: widget.id, title: 'Demo' } }),
    ],
  ]);
  expect(widget.log().calls).toMatchObject([{ method: 'orders.lookup', status: 'resolved' }]);
});

test('its flag is off until it is granted', async () => {
  const { call, extensions } = shop();
  const widget = await start({ extensions });
  expect(await refusalOf(widget, LOOKUP)).toEqual([
    'permission-off',
    'orders permission is disabled for "Demo" (enable it in the app permissions)',
  ]);
  expect(call).not.toHaveBeenCalled();
  widget.setPermissions(['orders', 'unheard-of']);
  await widget.settled();
  expect(widget.state.permissions).toEqual(['orders']);
  expect(await valueOf(widget, LOOKUP)).toMatchObject({ id: 'A1' });
});

test.for([
  ['{ id: 7 }', '"id": Invalid input: expected string, received number'],
  ["{ id: 'A1', lines: [{ count: 'two' }] }", '"lines[0].count": '],
  ["'A1'", 'expected object, received string'],
])('the arguments %s are refused by name, and diagnosed', async ([args, problem]) => {
  const { call, extensions } = shop();
  const widget = await start({ extensions, permissions: ['orders'] });
  const refusal = await refusalOf(widget, `jsr.hostCall('orders.lookup', ${args})`);
  expect(refusal).toEqual(['bridge-bad-argument', expect.stringContaining(problem)]);
  expect(widget.log().diagnostics).toMatchObject([{ message: expect.stringContaining(problem) }]);
  expect(call).not.toHaveBeenCalled();
});

test('what a service throws rejects the call', async () => {
  const { extensions } = shop(() => Promise.reject(new Error('no such order')));
  const widget = await start({ extensions, permissions: ['orders'] });
  expect(await refusalOf(widget, LOOKUP)).toEqual(['bridge-backend-failed', 'no such order']);
});

test('another name goes to the hostCall backend, or is told the names that there are', async () => {
  const widget = await start({ extensions: shop().extensions });
  expect(await outcomeOf(widget, "jsr.hostCall('constructor')")).toEqual({
    error: 'this host has no service "constructor"',
  });
  expect(widget.log().diagnostics).toMatchObject([{ fix: 'Use one of: orders.lookup.' }]);
  widget.configure({ backends: { hostCall: ({ name }) => name } });
  expect(await valueOf(widget, "jsr.hostCall('other')")).toBe('other');
});

test('only flags that the host can serve are offered', async () => {
  const widget = await start({ extensions: shop().extensions });
  expect(widget.servedPermissions).toEqual(['network', 'orders']);
  const { calendar, theme } = fakeBackends();
  widget.configure({ backends: { calendar, theme }, mocks: { 'llm.chat': () => 'Hi' } });
  expect(widget.servedPermissions).toEqual(['network', 'llm', 'calendar', 'orders']);
});

describe('in a scenario', () => {
  const scenario = {
    allow: ['orders'],
    mock: { fa: { 'orders.lookup': { status: 'lost' } } },
    expect: { texts: ['lost'], calls: [{ method: 'orders.lookup', args: { id: 'A1' } }] },
  };

  test('a mock stands in for the service', async () => {
    const { call, extensions } = shop();
    const source = `${LOOKUP}.then(({ status }) => jsr.render({ type: 'text', data: status }))`;
    expect(await runScenario(source, scenario, { extensions })).toMatchObject({ failures: [] });
    expect(call).not.toHaveBeenCalled();
  });

  test('its names are known only with the extensions', () => {
    expect(() => parseScenario(scenario)).toThrow(/allow\[0\][^]*mock\.fa[^]*calls\[0\]\.method/);
    const slip = { expect: { callCounts: { 'orders.lokup': 1 } } };
    expect(() => parseScenario(slip, 'case.json', shop().extensions)).toThrow(
      'Did you mean "orders.lookup"?',
    );
  });
});

const service = { description: 'Does it.', call() {} };

test.for([
  [{ services: { 'calendar.events': service } }, 'clashes with a built-in method'],
  [{ services: { 'voxel.mesh': service } }, 'clashes with a built-in method'],
  [{ services: { fetchJson: service } }, 'clashes with a built-in method'],
  [{ services: { 'homekit.listDevices': service } }, 'clashes with a built-in method'],
  [
    { components: { Button: { tag: 'my-button', description: '' } } },
    'clashes with the built-in node',
  ],
  [{ components: { order: { tag: 'order', description: '' } } }, '["order"].tag must be'],
  [{ services: { a: { description: '' } } }, '["a"].call must be a function'],
  [
    { services: { a: { ...service, args: { type: 'object' } } } },
    '.args must be a Standard Schema',
  ],
  [
    { services: { a: { ...service, args: z.object({ at: z.date() }) } } },
    '.args has no JSON Schema',
  ],
  [
    { permissions: { orders: { label: 'Orders' } } },
    'must be the own flag of one of your services',
  ],
  [{ service: {} }, 'extensions.service is not known'],
])('set-up refuses wrong extensions (%#)', ([extensions, message]) => {
  expect(() => runWidget({ source: '', extensions })).toThrow(message);
});
