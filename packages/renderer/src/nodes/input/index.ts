import type { nodeGroups } from '@fa-widget/tree';
import type { Views } from '../../drawing/view.ts';
import { button, buttonStyles, iconButton, outlinedButton, textButton } from './buttons.ts';

export const inputViews: Views<typeof nodeGroups.input> = {
  button,
  textButton,
  outlinedButton,
  iconButton,
};

export const inputStyles = [buttonStyles];
