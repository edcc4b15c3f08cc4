import { button, iconButton, outlinedButton, textButton } from './buttons.ts';

export const inputNodes = { button, textButton, outlinedButton, iconButton };
