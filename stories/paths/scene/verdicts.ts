import { useMemo, useSyncExternalStore } from 'react';

/** What a person made of a path. */
export interface Verdict {
  result?: 'passed' | 'failed';
  note?: string;
  /** When it was last changed, in ISO 8601. */
  at?: string;
}

// A key for each path, so that two tabs never overwrite each other's.
const PREFIX = 'fa-path-verdict:';

const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

function read(key: string): Verdict {
  try {
    return { ...(JSON.parse(localStorage.getItem(key)!) as Verdict) };
  } catch {
    return {};
  }
}

const snapshot = () =>
  JSON.stringify(Object.fromEntries(keys().map((key) => [key.slice(PREFIX.length), read(key)])));

function subscribe(listener: () => void) {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

// The browser tells only the other tabs.
const announce = () => dispatchEvent(new StorageEvent('storage'));

/** This browser's verdicts, by path id. */
export function useVerdicts(): Record<string, Verdict | undefined> {
  const json = useSyncExternalStore(subscribe, snapshot);
  return useMemo(() => JSON.parse(json) as Record<string, Verdict>, [json]);
}

export function changeVerdict(id: string, change: Verdict): void {
  const key = PREFIX + id;
  const verdict = { ...read(key), ...change, at: new Date().toISOString() };
  if (verdict.result || verdict.note) localStorage.setItem(key, JSON.stringify(verdict));
  else localStorage.removeItem(key);
  announce();
}

export function clearVerdicts(): void {
  for (const key of keys()) localStorage.removeItem(key);
  announce();
}
