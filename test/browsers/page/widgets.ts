import { describeFailures, mountWidget, playScenario } from 'fa-widget-sdk/testing';
import { add, elementsIn, find, until } from './find.ts';
import { click, realUser } from './user.ts';

/** Plays a scenario, and resolves what went wrong. */
export async function play(source, scenario) {
  const driver = await mountWidget(add('fa-widget'), source, scenario, {
    user: realUser,
  });
  return describeFailures(await playScenario(driver, scenario));
}

/** Adds tiles as a page does, with no driver that sizes them, and waits for their trees. */
export async function showTiles(count: number) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  for (const number of numbers) {
    const tree = { type: 'button', icon: 'star', text: `Tile ${number}`, onPressed: 'tap' };
    add('fa-widget', {
      source: `jsr.render(${JSON.stringify(tree)})`,
      heightHint: 120,
    });
  }
  for (const number of numbers) await find('button', `Tile ${number}`);
  await until(
    'every tile to be uncovered',
    () => !elementsIn().some((each) => each.matches('.cover')),
  );
}

/** Starts a widget beside one that works, and resolves its error once the other has answered a tap. */
export async function failBesideAnother(source: string) {
  add('fa-widget', {
    source: `jsr.onEvent(() => jsr.render({ type: 'text', data: 'Answered' }));
      jsr.render({ type: 'button', text: 'Ask', onPressed: 'ask' });`,
  });
  await find('button', 'Ask');
  let code;
  add('fa-widget', { source }).addEventListener('fa-error', ({ detail }) => (code ??= detail.code));
  await until('an error', () => code);
  await click(await find('button', 'Ask'));
  await find('.text', 'Answered');
  return code;
}

/** Draws an image by its address, in a browser without `URL.parse`, as Safari 17 is. */
export async function showRemoteImage(path: string) {
  delete URL.parse;
  const tree = { type: 'image', url: new URL(path, location.href).href, width: 200, height: 120 };
  add('fa-tree', { tree, resources: { allow: () => true } });
  await (await find('img')).decode();
}
