import { CASES, presentTea } from '../../../stories/mcp/cases.ts';
import { McpScene } from '../../../stories/mcp/mcp-scene.ts';
import { askFor, resume, takeTurns } from './turns.ts';

/** Plays a case with the browser's own mouse. */
async function play(name: string) {
  const mcpCase = CASES[name];
  const scene = new McpScene(mcpCase);
  scene.click = async (x, y) => {
    // A browser finds the frame under the mouse by what it last painted.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await askFor({ click: [x, y] });
  };
  scene.element.style.width = '520px';
  document.body.append(scene.element);
  await scene.connect();
  await (mcpCase.start ?? presentTea)(scene);
  await mcpCase.play(scene);
  return 'played';
}

Object.assign(globalThis, { start: (name) => takeTurns(() => play(name)), resume });
