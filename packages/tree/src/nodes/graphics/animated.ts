import { declareNode } from '../../declare-node.ts';
import { loosen } from '../../layout/constraints.ts';
import { passThrough, writesSize } from '../../layout/sizing.ts';
import { edges } from '../../props/common.ts';
import { size } from '../../props/geometry.ts';
import { choice, fraction, integer, length, text } from '../../props/scalars.ts';
import { node } from '../../props/slots.ts';
import { containerIgnores, containerProps, layOutContainer } from '../layout/container.ts';

// prettier-ignore
const curve = choice(
  'linear', 'easeIn', 'easeOut', 'easeInOut', 'fastOutSlowIn', 'decelerate',
  'standard', 'standardAccelerate', 'standardDecelerate',
  'emphasized', 'emphasizedAccelerate', 'emphasizedDecelerate',
  'bounce', 'bounceIn', 'elastic', 'elasticIn',
).default('easeInOut');

const animated = {
  child: node,
  duration: integer
    .map((ms) => Math.max(0, ms))
    .default(300)
    .doc('Milliseconds.'),
  curve,
};

const pose = <const Slide extends string>(...slides: Slide[]) =>
  choice<'fade' | 'scale' | 'fadeScale' | Slide>('fade', 'scale', 'fadeScale', ...slides)
    .or('variant', 'kind')
    .default('fade');

export const animatedContainer = declareNode({
  props: { ...containerProps, ...animated },
  ignored: { ...containerIgnores, clip: 'Wrap the child in a clipRRect.' },
  keepsSize: writesSize,
  layout: (context) => layOutContainer(context),
});

export const animatedOpacity = declareNode({
  props: { opacity: fraction.default(1), ...animated },
  layout: (context) => passThrough(context),
});

export const animatedPositioned = declareNode({
  props: { ...edges, ...size, ...animated },
  layout: (context) => passThrough(context),
});

export const entrance = declareNode({
  props: {
    animation: pose('slideUp', 'slideDown', 'slideLeft', 'slideRight'),
    delay: length.default(0).doc('Milliseconds.'),
    ...animated,
  },
  layout: (context) => passThrough(context),
});

export const animatedSwitcher = declareNode({
  props: { switchKey: text, animation: pose('slideUp', 'slideLeft', 'slideRight'), ...animated },
  layout: (context) => passThrough(context, loosen(context.constraints)),
});
