/** How long one task goes on starting jobs. */
const SLICE_MS = 25;

const waiting = new Map<() => void, () => void>();
let spent: number | undefined;

function beginSlice() {
  if (spent !== undefined) return;
  spent = 0;
  setTimeout(() => {
    spent = undefined;
    // A job that asks for another turn gets it in a later slice, after the browser has laid out.
    for (const [job, resolve] of [...waiting]) {
      if (isSpent()) break;
      waiting.delete(job);
      resolve();
      run(job);
    }
  });
}

const isSpent = () => spent !== undefined && spent >= SLICE_MS;

function run(job: () => void) {
  beginSlice();
  const start = performance.now();
  try {
    job();
  } finally {
    spent! += performance.now() - start;
  }
}

/** Runs a job in a later task: once, however often it is asked for until then. */
export function inLaterSlice(job: () => void): Promise<void> {
  beginSlice();
  const earlier = waiting.get(job);
  // Whoever asked first waits for it.
  return earlier ? Promise.resolve() : new Promise((resolve) => waiting.set(job, resolve));
}

/** Runs a job at once, unless this task has done its share. Then it gives a promise. */
export function inSlice(job: () => void): Promise<void> | undefined {
  if (isSpent() || waiting.has(job)) return inLaterSlice(job);
  run(job);
  return undefined;
}
