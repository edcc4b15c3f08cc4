const MAX_SIDE = 4096;

/** Gives a canvas a pixel for each of the screen's, within reason, and clears it. */
export function prepareCanvas(canvas: HTMLCanvasElement) {
  const { clientWidth, clientHeight } = canvas;
  const scale = Math.min(devicePixelRatio, MAX_SIDE / Math.max(clientWidth, clientHeight));
  const width = Math.max(1, Math.round(clientWidth * scale));
  const height = Math.max(1, Math.round(clientHeight * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.clearRect(0, 0, width, height);
  return context;
}
