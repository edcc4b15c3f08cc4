import type { nodeGroups } from '@fa-widget/tree';
import type { CSSResult } from 'lit';
import type { Views } from '../../drawing/view.ts';

export const mediaViews: Views<typeof nodeGroups.media> = {};

export const mediaStyles: CSSResult[] = [];
