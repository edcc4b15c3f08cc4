let lastMicroseconds = 0;

/** The time in microseconds, later at each call. The random part keeps two tabs apart. */
export function nextMoment(): number {
  const now = Date.now() * 1000 + Math.floor(Math.random() * 1000);
  return (lastMicroseconds = Math.max(lastMicroseconds + 1, now));
}

// Not `randomUUID`, which pages served over plain HTTP lack.
export const randomId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

/** 128 random bits, for an id that is also the right to use what it names. */
export const unguessableId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** An id that no other tab or device makes. Those of one prefix sort by their age. */
export const newId = (prefix: string): string =>
  `${prefix}-${nextMoment().toString(36)}-${randomId().slice(-6)}`;
