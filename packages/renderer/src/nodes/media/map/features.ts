import type { PropsOf } from '@fa-widget/tree';
import locationOn from '@material-design-icons/svg/filled/location_on.svg?raw';
import {
  DivIcon,
  Marker,
  Polyline,
  type Layer,
  type Map as LeafletMap,
} from 'leaflet/dist/leaflet-src.esm.js';
import { html, nothing, render } from 'lit';
import { colorCss } from '../../../css/values.ts';
import { materialIcon } from '../../../icons/icon.ts';

type MapProps = PropsOf<'map'>;

/** Adds or removes layers at the end until there are `count`. The rest keep their focus. */
function resize<L extends Layer>(layers: L[], count: number, add: (index: number) => L) {
  for (const layer of layers.splice(count)) layer.remove();
  while (layers.length < count) layers.push(add(layers.length));
}

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The markers and lines of a map. */
export class Features {
  readonly #map: LeafletMap;
  readonly #onMarkerTap: (index: number) => void;
  readonly #markers: Marker[] = [];
  readonly #lines: Polyline[] = [];

  constructor(map: LeafletMap, onMarkerTap: (index: number) => void) {
    this.#map = map;
    this.#onMarkerTap = onMarkerTap;
  }

  show({ markers, polylines, onMarkerTap }: MapProps, unnamed: string) {
    resize(this.#lines, polylines.length, () =>
      new Polyline([], { interactive: false }).addTo(this.#map),
    );
    polylines.forEach(({ points, color, width }, index) =>
      this.#lines[index]!.setLatLngs(points).setStyle({ color, weight: width }),
    );

    resize(this.#markers, markers.length, (index) => this.#addMarker(index));
    markers.forEach(({ id, place, label, color }, index) => {
      const pin = html`<span .style=${colorCss('color', color)}>${materialIcon(locationOn)}</span>
        ${label ? html`<span class="map-label" dir="auto">${label}</span>` : nothing}`;
      const classes = label ? 'map-marker labelled' : 'map-marker';
      const name = label || `${unnamed} ${id}`;
      render(
        onMarkerTap === undefined
          ? html`<div class=${classes} role="img" aria-label=${name}>${pin}</div>`
          : html`<button class=${classes} aria-label=${name}>${pin}</button>`,
        this.#markers[index]!.setLatLng(place).getElement()!,
      );
    });
  }

  /** Hides each label that would lie over an earlier one, until a zoom parts them. */
  thinLabels() {
    const labels = [...this.#map.getContainer().querySelectorAll('.map-label')];
    const shown: DOMRect[] = [];
    labels
      .map((label) => label.getBoundingClientRect())
      .forEach((rect, index) => {
        const isCovered = shown.some((other) => overlap(rect, other));
        labels[index]!.classList.toggle('map-label-covered', isCovered);
        if (!isCovered) shown.push(rect);
      });
  }

  #addMarker(index: number) {
    const icon = new DivIcon({ className: '', iconSize: [0, 0] });
    const marker = new Marker([0, 0], { icon, keyboard: false }).addTo(this.#map);
    const element = marker.getElement()!;
    // Leaflet drops the click that ends a drag, but also each one from the keyboard after it.
    marker.on('click', () => this.#onMarkerTap(index));
    element.addEventListener('click', (event) => {
      if (event.detail > 0) return;
      event.stopPropagation();
      this.#onMarkerTap(index);
    });
    element.addEventListener('focusin', ({ target }) => {
      if (!(target as Element).matches(':focus-visible')) return;
      this.#map.panInside(marker.getLatLng(), { padding: [60, 32], animate: false });
    });
    return marker;
  }
}
