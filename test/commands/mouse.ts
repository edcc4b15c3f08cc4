import type { BrowserCommand } from 'vitest/node';

/** Browser commands that move the real mouse, for gestures that `userEvent` cannot make. */
export const mouseCommands: Record<string, BrowserCommand<[number, number, number]>> = {
  async mouseMove({ page, frame }, x, y, steps) {
    // The tests run in a frame, which Vitest may scale to fit the page.
    const tests = await frame();
    const box = (await (await tests.frameElement()).boundingBox())!;
    const scale = box.width / (await tests.evaluate(() => innerWidth));
    await page.mouse.move(box.x + x * scale, box.y + y * scale, { steps });
  },
  mouseDown: ({ page }) => page.mouse.down(),
  mouseUp: ({ page }) => page.mouse.up(),
  mouseWheel: ({ page }, dx, dy) => page.mouse.wheel(dx, dy),
};
