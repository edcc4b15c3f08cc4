import type { nodeGroups } from '@fa-widget/tree';
import type { Views } from '../../drawing/view.ts';
import { icon, iconNodeStyles } from './icon.ts';
import { text, textStyles } from './text.ts';

export const graphicsViews: Views<typeof nodeGroups.graphics> = { text, icon };

export const graphicsStyles = [textStyles, iconNodeStyles];
