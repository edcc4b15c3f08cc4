import type { BrowserCommand, BrowserCommandContext } from 'vitest/node';

/** The tests run in a frame, which Vitest may scale to fit the page. */
async function pointOnPage({ frame }: BrowserCommandContext, x: number, y: number) {
  const tests = await frame();
  const box = (await (await tests.frameElement()).boundingBox())!;
  const scale = box.width / (await tests.evaluate(() => innerWidth));
  return { x: box.x + x * scale, y: box.y + y * scale };
}

/** Browser commands for real gestures that `userEvent` cannot make. */
export const pointerCommands: Record<string, BrowserCommand<[number, number, number]>> = {
  pointOnPage,
  async mouseMove(context, x, y, steps) {
    const point = await pointOnPage(context, x, y);
    await context.page.mouse.move(point.x, point.y, { steps });
  },
  mouseDown: ({ page }) => page.mouse.down(),
  mouseUp: ({ page }) => page.mouse.up(),
  mouseWheel: ({ page }, dx, dy) => page.mouse.wheel(dx, dy),
};
