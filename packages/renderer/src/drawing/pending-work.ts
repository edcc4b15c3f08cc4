const loading = new Set<Promise<unknown>>();

/** Resolves once every view that has been asked for has loaded, and every slice is drawn. */
export async function drawingDone() {
  while (loading.size > 0) await Promise.all(loading);
}

/** Makes `drawingDone` wait for drawing that a view ends in a later task. */
export function waitForDrawing(work: Promise<unknown>) {
  const done: Promise<unknown> = work.finally(() => loading.delete(done));
  loading.add(done);
}
