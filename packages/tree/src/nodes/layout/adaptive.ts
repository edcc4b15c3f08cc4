import { declareNode } from '../../declare-node.ts';
import { around } from '../../layout/sizing.ts';
import { list } from '../../props/composites.ts';
import { strictNumber } from '../../props/scalars.ts';
import { node } from '../../props/slots.ts';

const BREAKPOINTS = [600, 840] as const;

/** The slots to try for each tier, in order. */
const PREFERENCE = {
  compact: ['compact', 'medium', 'expanded'],
  medium: ['medium', 'compact', 'expanded'],
  expanded: ['expanded', 'medium', 'compact'],
} as const;

export const adaptive = declareNode({
  props: {
    compact: node,
    medium: node,
    expanded: node,
    breakpoints: list(strictNumber).default(BREAKPOINTS).doc('Where medium and expanded begin.'),
  },
  layout(context) {
    const { props, constraints } = context;
    const [medium = BREAKPOINTS[0], expanded = BREAKPOINTS[1]] = props.breakpoints;
    const { maxWidth } = constraints;
    const tier = maxWidth < medium ? 'compact' : maxWidth < expanded ? 'medium' : 'expanded';
    const slot = PREFERENCE[tier].find((name) => props[name] != null);
    return { ...around(context.place(slot && context.child(slot), constraints)), readsWidth: true };
  },
});
