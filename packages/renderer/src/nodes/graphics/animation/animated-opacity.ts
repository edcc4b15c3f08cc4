import type { View } from '../../../drawing/view.ts';
import { wrapper } from '../../layout/boxes.ts';
import { transitionCss } from './motion.ts';

export const animatedOpacity: View<'animatedOpacity'> = (box) =>
  wrapper(box, `opacity:${box.props.opacity};${transitionCss('opacity', box.props)}`);
