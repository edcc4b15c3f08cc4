import { declareNode } from '../../declare-node.ts';
import { actionsFor, event } from '../../props/events.ts';
import { fit, size } from '../../props/geometry.ts';
import { boolean, fraction, length, string } from '../../props/scalars.ts';
import { label, source } from './source.ts';

const loop = boolean.default(false);
const clip = { src: source, autoPlay: boolean.default(false), loop, label };

export const videoErrorActions = ({ onError }: { onError?: string }, message: string) =>
  actionsFor(onError, { value: message });

export const video = declareNode({
  props: {
    ...clip,
    controls: boolean.default(true),
    fullscreenButton: boolean.default(true),
    fit: fit.default('contain'),
    ...size,
    onError: event.doc('Sends `{value}`, the reason.'),
  },
  layout: ({ props: { width, height } }) => ({ width, height, fillsX: true }),
});

export const audio = declareNode({
  props: { ...clip, title: string },
  layout: () => ({ fillsX: true }),
  texts: ({ title }) => [title],
});

export const audioPlayer = declareNode({
  props: {
    src: string.default(''),
    playing: boolean.default(true),
    volume: fraction.default(1),
    loop,
    seekToMs: length,
  },
});
