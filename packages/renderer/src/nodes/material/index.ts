import type { nodeGroups } from '@fa-widget/tree';
import type { CSSResult } from 'lit';
import type { Views } from '../../drawing/view.ts';

export const materialViews: Views<typeof nodeGroups.material> = {};

export const materialStyles: CSSResult[] = [];
