import { commands } from 'vitest/browser';

/** The real mouse. Points are relative to an element's top-left corner. */
export const mouse = {
  move(element, x, y, steps = 1) {
    const { left, top } = element.getBoundingClientRect();
    return commands.mouseMove(left + x, top + y, steps);
  },
  down: () => commands.mouseDown(),
  up: () => commands.mouseUp(),
  wheel: (dx, dy) => commands.mouseWheel(dx, dy),
  async click(element, x, y) {
    await mouse.move(element, x, y);
    await mouse.down();
    await mouse.up();
  },
};
