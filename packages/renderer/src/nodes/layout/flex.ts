import { flexOf, type Box, type BoxOf, type PropsOf } from '@fa-widget/tree';
import { css } from 'lit';
import { insetsCss, px, xSideCss } from '../../css/values.ts';
import { acrossList, downList, MOST_MEASURED } from '../../drawing/sections.ts';
import { Simple } from '../../drawing/simple.ts';

// `safe`, because Flutter lets overflow spill past the end even when it is centred.
const MAIN_AXIS = {
  start: '',
  end: 'safe flex-end',
  center: 'safe center',
  spaceBetween: 'space-between',
  spaceAround: 'space-around',
  spaceEvenly: 'space-evenly',
};

export const mainAxisCss = (alignment: PropsOf<'row'>['mainAxisAlignment']) =>
  alignment === 'start' ? '' : `justify-content:${MAIN_AXIS[alignment]};`;

const forcesShare = (child: Box) => child.type !== 'flexible' && flexOf(child) > 0;

/** How the children are cut into sections, unless free space is shared out among them. */
function listOf({ type, x, y, width, height, props, children }: BoxOf<'row' | 'column'>) {
  const isVast = children.length > MOST_MEASURED;
  if (type === 'row') return isVast && !children.some(flexOf) ? acrossList(children) : undefined;
  const sharesNothing =
    (y === 'free' && height === undefined) ||
    ((props.mainAxisAlignment === 'start' || isVast) && !children.some(flexOf));
  const hasOwnWidth = x === 'fill' || width !== undefined;
  return sharesNothing ? downList(children, props.spacing, hasOwnWidth) : undefined;
}

/** At their usual width, the five stars of a rating leave no room for its label on a phone. */
const crowdsIcons = ({ type, declaration, children }: BoxOf<'row' | 'column'>) =>
  type === 'row' &&
  declaration.target === 'web' &&
  children.filter((child) => child.type === 'iconButton').length >= 4;

export function flex(box: BoxOf<'row' | 'column'>) {
  const { mainAxisAlignment, spacing, padding } = box.props;
  const { cross, followsText } = box.detail;
  const isRow = box.type === 'row';
  // With nothing to stretch to, children take the size of the largest.
  const align = cross === 'stretch' && box.starved.length > 0 ? 'largest' : cross;
  const shares = box.children.some(forcesShare) ? ' shared-out' : '';
  const icons = crowdsIcons(box) ? ' many-icons' : '';
  const classes = `${isRow ? 'across' : 'down'} clear cross-${align}${shares}${icons}`;
  const style =
    mainAxisCss(mainAxisAlignment) +
    px('gap', spacing || undefined) +
    insetsCss('padding', padding) +
    (followsText && !isRow ? `align-items:${xSideCss(cross === 'end' ? 1 : 0)};` : '');
  return new Simple(box, classes, style, box.children, { list: listOf(box) });
}

export function flexChild(box: BoxOf<'expanded' | 'flexible' | 'spacer'>) {
  const { axis } = box.detail;
  const classes = axis ? `box clear share-${axis}` : 'box clear';
  const style = axis && box.props.flex !== 1 ? `flex-grow:${box.props.flex};` : '';
  return new Simple(box, classes, style, box.children);
}

/*
 * A flexible child that hugs grows from nothing to its content's size, and CSS hands what it
 * leaves to the others. Flutter does not, so beside an expanded sibling it keeps its whole share.
 */
export const flexStyles = css`
  .down {
    display: flex;
    flex-direction: column;
  }
  .cross-start,
  .down.cross-baseline {
    align-items: start;
  }
  .cross-end {
    align-items: end;
  }
  .cross-center,
  .cross-stretch {
    align-items: center;
  }
  .cross-baseline {
    align-items: baseline;
  }
  .down.cross-largest > .x-free,
  .cross-largest > .section > .x-free {
    min-width: 100%;
  }
  .node.share-x.x-fill,
  .node.share-x.x-hug {
    flex: 1 0 0px;
  }
  .share-x.x-fill {
    width: auto;
  }
  .share-x.x-hug {
    max-width: max-content;
    align-items: start;
  }
  .shared-out > .share-x.x-hug {
    max-width: none;
  }
  .share-y.y-fill,
  .shared-out > .share-y.y-hug {
    flex: 1 0 0px;
    height: auto;
  }
  .share-y.y-hug {
    justify-content: start;
  }
`;
