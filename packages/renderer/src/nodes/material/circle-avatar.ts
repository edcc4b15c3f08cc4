import { initialOf, type BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { colorCss } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import { locate, type Located } from '../../drawing/resource.ts';
import type { Stage } from '../../drawing/stage.ts';
import { typeScale } from '../../theme/material.ts';

type Avatar = BoxOf<'circleAvatar'>;

function picture(found: Located, box: Avatar, stage: Stage) {
  const reportFailure = () =>
    stage.report(box, {
      code: 'resource-failed',
      message: 'The picture of this circleAvatar did not load.',
      fix: 'Check its url.',
    });
  if ('blockedHost' in found) {
    const host = found.blockedHost;
    return html`<span class="avatar-host" title=${host}>${host}</span>`;
  }
  if ('missing' in found) {
    reportFailure();
    return nothing;
  }
  const hide = ({ target }: Event) => {
    (target as HTMLElement).hidden = true;
    reportFailure();
  };
  return keyed(
    found.url,
    html`<img
      src=${found.url}
      alt=${box.props.data}
      referrerpolicy="no-referrer"
      draggable="false"
      @error=${hide}
    />`,
  );
}

function content(box: Avatar, stage: Stage) {
  const { url, data } = box.props;
  if (!url) return initialOf(data);
  const found = locate(url, box, stage);
  return found instanceof Promise
    ? until(found.then((later) => picture(later, box, stage)))
    : picture(found, box, stage);
}

export function view(box: Avatar, stage: Stage) {
  const { backgroundColor, foregroundColor } = box.props;
  const style = colorCss('--_avatar-color', backgroundColor) + colorCss('color', foregroundColor);
  return html`<div ${frame(box, 'box avatar', style)}>
    <div class="box avatar-disc">${content(box, stage)}</div>
  </div>`;
}

export const styles = css`
  .avatar {
    container-type: size;
  }
  .avatar-disc {
    ${typeScale.titleMedium}
    width: 100cqmin;
    height: 100cqmin;
    overflow: clip;
    border-radius: 50%;
    background: var(--_avatar-color);
    font-weight: 600;
  }
  .avatar-disc > img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .avatar-host {
    max-width: 90%;
    overflow: hidden;
    font-size: 9px;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
