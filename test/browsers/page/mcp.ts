import { CASES, presentTea } from '../../../stories/mcp/cases.ts';
import { McpScene } from '../../../stories/mcp/mcp-scene.ts';
import { askFor, resume, takeTurns } from './turns.ts';

/** A screenshot shows what was last painted, and the mouse finds a frame by that too. */
const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** Plays a case with the browser's own mouse. */
async function play(name: string) {
  const mcpCase = CASES[name];
  const scene = new McpScene(mcpCase);
  scene.click = async (x, y) => {
    await painted();
    await askFor({ click: [x, y] });
  };
  scene.element.style.width = '520px';
  document.body.append(scene.element);
  await scene.connect();
  await (mcpCase.start ?? presentTea)(scene);
  await mcpCase.play(scene);
  const frame = scene.host?.frame;
  if (frame) {
    await scene.until(
      'a frame that holds the view',
      ({ height }) => frame.offsetHeight >= Math.floor(height),
    );
  }
  await painted();
  return 'played';
}

Object.assign(globalThis, { start: (name) => takeTurns(() => play(name)), resume });
