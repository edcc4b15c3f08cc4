import type { Page } from 'playwright-core';

/** A scene that turns, or a clip that plays, never comes to rest. */
const MOST_TRIES = 6;
const PAUSE_MS = 100;

/** A PNG of the page's subject, once fonts, images and models have stopped changing it. */
export async function takePicture(page: Page): Promise<Buffer> {
  // Neither the pointer nor the focus of the last step belongs in the picture.
  await page.mouse.move(-1, -1);
  await page.evaluate(async () => {
    (document.activeElement as HTMLElement | null)?.blur();
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  const take = () =>
    page.locator('#subject').screenshot({ animations: 'disabled', omitBackground: true });
  let picture = await take();
  for (let tries = 1; tries < MOST_TRIES; tries++) {
    await page.waitForTimeout(PAUSE_MS);
    const before = picture;
    picture = await take();
    if (picture.equals(before)) break;
  }
  return picture;
}
