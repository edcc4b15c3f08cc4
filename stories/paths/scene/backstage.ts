import type { FakeCall } from 'fa-widget-sdk/testing';
import type { Scene } from './scene.ts';

const LONGEST_LINE = 600;

const asJson = (value: unknown) => {
  const json = JSON.stringify(value);
  return json.length > LONGEST_LINE
    ? `${json.slice(0, LONGEST_LINE)}… (${json.length} characters)`
    : json;
};

function backendCalls({ fakes, setup }: Scene) {
  const backends: Record<string, unknown> = { ...fakes, ...setup.backends };
  return Object.entries(backends).flatMap(([name, backend]) =>
    ((backend as { calls?: FakeCall[] } | undefined)?.calls ?? []).map(
      ({ method, request }) => `${name === method ? name : `${name}.${method}`} ${asJson(request)}`,
    ),
  );
}

// From the widgets' copies, because a read of the store would be a step of its own.
function storedData({ widgets }: Scene) {
  const newestCopies = new Map(widgets.map((widget) => [widget.id, widget]));
  return [...newestCopies.values()].flatMap((widget) =>
    Object.entries(widget.storage()).map(
      ([key, value]) => `${widget.title}: ${key} = ${asJson(value)}`,
    ),
  );
}

/** What neither the user nor the model is shown, as lines under each heading. */
export function readBackstage(scene: Scene): Record<string, string[]> {
  const { session, requests, notes } = scene;
  const lines = {
    'Secret names': Object.keys(session.secrets.env()),
    Requests: [...requests],
    'Backend calls': backendCalls(scene),
    'Stored data': storedData(scene),
    ...(notes.length > 0 && { "Seen by the story's own mocks": [...notes] }),
  };
  return session.secrets.redactJson(lines);
}
