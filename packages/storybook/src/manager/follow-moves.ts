import type { API } from 'storybook/manager-api';
import { EVENTS, type Moves } from '../protocol.ts';

const LOOK_MS = 100;
const MOST_LOOKS = 300;

/** When the open story is renamed or deleted, opens the one in its place, once the index has it. */
export function followMoves(api: API): void {
  api.on(EVENTS.moved, (moves: Moves) => {
    const { from, to } = moves.find((move) => move.from === api.getUrlState().storyId) ?? {};
    const look = (count: number) => {
      if (!to || api.getUrlState().storyId !== from) return;
      if (api.resolveStory(to)) api.selectStory(to);
      else if (count < MOST_LOOKS) setTimeout(look, LOOK_MS, count + 1);
    };
    look(0);
  });
}
