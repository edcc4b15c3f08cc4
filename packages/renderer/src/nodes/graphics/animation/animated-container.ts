import { withOpacity, type BoxOf, type Gradient } from '@fa-widget/tree';
import type { ChildPart } from 'lit';
import { gradientImage } from '../../../css/gradient.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { styledContainer } from '../../layout/container.ts';
import { mixGradients } from './mix-gradients.ts';
import { play, transitionCss } from './motion.ts';

type Animated = BoxOf<'animatedContainer'>;

const MOVING =
  'width,height,max-width,max-height,padding,margin,background-color,border,border-radius,box-shadow,transform';

const GRADIENT_STEPS = 12;

/** Past this many colours a gradient jumps, as mixing takes time by their square. */
const MAX_MIXED_COLORS = 64;

const invisible = (gradient: Gradient) => ({
  ...gradient,
  colors: gradient.colors.map((color) => withOpacity(color, 0)),
});

/** CSS transitions do most of the work. They can move neither an alignment nor a gradient. */
class AnimatedContainer extends StatefulView<Animated> {
  #element: Element | null = null;
  #blend?: { from: Gradient; to: Gradient; animation: Animation | undefined };

  override update(part: ChildPart, [box, stage]: [Animated, Stage]) {
    this.#element = (part.startNode as Comment).nextElementSibling;
    return this.render(box, stage);
  }

  protected override changed(before: Animated | undefined) {
    if (!before) return;
    this.#moveChild(before);
    this.#moveGradient(before.detail.decoration.gradient, this.box.detail.decoration.gradient);
  }

  /** `left` is a share of the parent and `translate` of the child: together, of the free space. */
  #moveChild({ detail: { alignment: from } }: Animated) {
    const { x, y, width, height, detail, props } = this.box;
    const to = detail.alignment;
    if (!from || !to || from === to) return;
    const dx = x === 'fill' || width !== undefined ? (from.x - to.x) * 100 : 0;
    const dy = y === 'fill' || height !== undefined ? (from.y - to.y) * 100 : 0;
    if (!dx && !dy) return;
    const shifted = (left: number, top: number) => ({
      position: 'relative',
      left: `${left}%`,
      top: `${top}%`,
      translate: `${-left}% ${-top}%`,
    });
    play(this.#element?.firstElementChild, [shifted(dx, dy), shifted(0, 0)], props, {
      composite: 'add',
    });
  }

  #moveGradient(before: Gradient | undefined, after: Gradient | undefined) {
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const from = this.#stopBlend() ?? before ?? invisible(after!);
    const to = after ?? invisible(from);
    if (from.colors.length + to.colors.length > MAX_MIXED_COLORS) return;
    const keyframes = Array.from({ length: GRADIENT_STEPS + 1 }, (_, step) => ({
      backgroundImage: gradientImage(mixGradients(from, to, step / GRADIENT_STEPS)),
      backgroundOrigin: 'border-box',
    }));
    this.#blend = { from, to, animation: play(this.#element, keyframes, this.box.props) };
  }

  /** Ends a blend that is under way, and gives the gradient that it had reached. */
  #stopBlend() {
    if (!this.#blend) return undefined;
    const { from, to, animation } = this.#blend;
    const progress = animation?.effect?.getComputedTiming().progress;
    animation?.cancel();
    return progress == null
      ? undefined
      : mixGradients(from, to, Math.min(1, Math.max(0, progress)));
  }

  protected template() {
    const { box } = this;
    const { borderColor, borderWidth } = box.detail.decoration;
    // A border that goes must keep its style, or it would vanish at once.
    const border = borderColor && borderWidth ? '' : 'border:0 solid #0000;';
    const still = { ...box, props: { ...box.props, clip: false } };
    return styledContainer(still, border + transitionCss(MOVING, box.props));
  }
}

export const animatedContainer = stateful(AnimatedContainer);
