import type { Engine } from './engines/engine.ts';

/**
 * Calls a function of the page, as `gallery.show`, and gives it the real input that it asks for on
 * the way. The page is asked in turns, since WebDriver takes no input while a script runs.
 */
export async function runInPage(engine: Engine, name: string, ...args: unknown[]) {
  let turn = await engine.evaluate(`start(...${JSON.stringify([name, args])})`);
  while (turn.click || turn.press) {
    await (turn.click ? engine.click(...turn.click) : engine.press(turn.press));
    turn = await engine.evaluate('resume()');
  }
  if (turn.error) throw new Error(`${name}: ${turn.error}`);
  return turn.value;
}
