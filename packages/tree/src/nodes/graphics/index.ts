import { icon } from './icon.ts';
import { text } from './text.ts';

export const graphicsNodes = { text, icon };
