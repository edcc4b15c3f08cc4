import { flexOf, type Box, type BoxOf, type PropsOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { px } from '../../css/values.ts';
import { drawAll, drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';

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

export function flex(box: BoxOf<'row' | 'column'>, stage: Stage) {
  const { mainAxisAlignment, spacing } = box.props;
  const { cross } = box.detail;
  const isRow = box.type === 'row';
  // With nothing to stretch to, children take the size of the largest.
  const align = cross === 'stretch' && box.starved.length > 0 ? 'largest' : cross;
  const shares = box.children.some(forcesShare) ? ' shared-out' : '';
  const classes = `${isRow ? 'across' : 'down'} clear cross-${align}${shares}`;
  const style = mainAxisCss(mainAxisAlignment) + px('gap', spacing || undefined);
  return html`<div ${frame(box, classes, style)}>${drawAll(box.children, stage)}</div>`;
}

export function flexChild(box: BoxOf<'expanded' | 'flexible' | 'spacer'>, stage: Stage) {
  const { axis } = box.detail;
  const classes = axis ? `box clear share-${axis}` : 'box clear';
  const style = axis && box.props.flex !== 1 ? `flex-grow:${box.props.flex};` : '';
  return html`<div ${frame(box, classes, style)}>${drawSlot(box, stage)}</div>`;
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
  .down.cross-largest > .x-free {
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
