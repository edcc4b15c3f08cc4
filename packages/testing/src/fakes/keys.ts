import type { KeysBackend, SecretsBackend } from '@fa-widget/runtime';
import { type Fake, fake } from './fake.ts';

export type FakeKeys = Fake<KeysBackend, { values: Map<string, string> }>;
/** The state holds each widget's secrets under its id. */
export type FakeSecrets = Fake<SecretsBackend, { widgets: Map<string, Map<string, string>> }>;

export interface FakeKeysData {
  /** The host's keys by name. Default: a `WEATHER_API_KEY`. */
  values?: Record<string, string>;
  /** What the user types when asked for a key. */
  answer?: string;
}

/** The host's keys, with a user who agrees to everything or, refusing, to nothing. */
export function fakeKeys({
  values = { WEATHER_API_KEY: 'sample-weather-key-7f3a' },
  answer = 'sample-typed-key-91c4',
}: FakeKeysData = {}): FakeKeys {
  const state = { values: new Map(Object.entries(values)) };
  return fake('keys', state, (refusing): KeysBackend => ({
    list: () => [...state.values.keys()],
    get: ({ name }) => state.values.get(name),
    consent: () => !refusing(),
    request(request) {
      if (refusing()) return null;
      const name = request.name.trim().toUpperCase();
      state.values.set(name, answer);
      return { name, value: answer };
    },
  }));
}

/** Where `jsr.secrets` keeps values. Refusing, it is locked. */
export function fakeSecrets(): FakeSecrets {
  const state: FakeSecrets['state'] = { widgets: new Map() };
  return fake('secrets', state, (refusing): SecretsBackend => {
    function secretsOf(id: string) {
      if (refusing()) throw new Error('the keychain is locked');
      const secrets = state.widgets.get(id) ?? new Map<string, string>();
      state.widgets.set(id, secrets);
      return secrets;
    }
    return {
      get: ({ key }, { widget }) => secretsOf(widget.id).get(key),
      set({ key, value }, { widget }) {
        if (value === null) secretsOf(widget.id).delete(key);
        else secretsOf(widget.id).set(key, value);
      },
    };
  });
}
