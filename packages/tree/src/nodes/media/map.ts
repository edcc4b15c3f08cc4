import { declareNode } from '../../declare-node.ts';
import { sizedOrFilling } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { either, list, shape } from '../../props/composites.ts';
import { actionsFor, event } from '../../props/events.ts';
import { size } from '../../props/geometry.ts';
import { boolean, length, number, text } from '../../props/scalars.ts';

/** How many markers a map draws, and how many lines. Each is an element. */
export const MAX_MAP_FEATURES = 2000;

export interface Place {
  lat: number;
  lng: number;
}

const within = (limit: number, value: number) => Math.min(limit, Math.max(-limit, value));

// A line may run on across the date line, so a longitude can be past 180.
const toPlace = ({ lat, lng }: Partial<Place>): Place | undefined =>
  lat === undefined || lng === undefined
    ? undefined
    : { lat: within(90, lat), lng: within(540, lng) };

const coordinates = { lat: number, lng: number };
const pair = list(number).map(([lat, lng]) => toPlace({ lat, lng }));
const pairs = list(pair).map((places) => (places.length > 1 ? places : undefined));

const marker = shape({
  id: text.doc('By default its index.'),
  ...coordinates,
  label: text,
  color: color.default('red'),
});

const markers = list(marker.default({})).map((all) =>
  all.slice(0, MAX_MAP_FEATURES).flatMap(({ id, label, color, ...written }, index) => {
    const place = toPlace(written);
    return place ? [{ id: id ?? String(index), label, color, place }] : [];
  }),
);

const polyline = shape({ points: pairs, color: color.default('blue'), width: length.default(3) });

const polylines = list(polyline).map((all) =>
  all
    .slice(0, MAX_MAP_FEATURES)
    .flatMap(({ points, ...look }) => (points ? [{ points, ...look }] : [])),
);

export const mapTapActions = ({ onTap }: { onTap?: string }, { lat, lng }: Place) =>
  actionsFor(onTap, { lat, lng });

export const markerTapActions = ({ onMarkerTap }: { onMarkerTap?: string }, id: string) =>
  actionsFor(onMarkerTap, { id });

export const map = declareNode({
  props: {
    center: either(shape(coordinates).map(toPlace), pair)
      .default({ lat: 0, lng: 0 })
      .doc('Read once: later renders do not move the map.'),
    zoom: number.default(13).doc('Read once.'),
    fitBounds: either(boolean, pairs).doc(
      'Starts on all markers and lines, or on two `[lat, lng]` corners. Read once.',
    ),
    markers: markers.default([]),
    polylines: polylines.default([]),
    ...size,
    onTap: event.doc('Sends `{lat, lng}`.'),
    onMarkerTap: event.doc('Sends `{id}`.'),
  },
  layout: sizedOrFilling,
  texts: ({ markers }) => markers.map(({ label }) => label),
  controls: (props) =>
    props.markers.map(({ id, label }) => ({
      kind: 'tap',
      name: label || id,
      actions: markerTapActions(props, id),
    })),
});
