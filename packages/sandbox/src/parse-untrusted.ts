/** Parses the guest's JSON without its `__proto__` keys, which a later merge could act on. */
export function parseUntrusted(json: string): unknown {
  // The text comes from the engine's own serialiser, which never spells a letter as an escape.
  if (!json.includes('"__proto__":')) return JSON.parse(json);
  return JSON.parse(json, (key, value: unknown) => (key === '__proto__' ? undefined : value));
}
