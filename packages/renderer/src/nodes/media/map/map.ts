import { mapTapActions, markerTapActions, type BoxOf, type PropsOf } from '@fa-widget/tree';
import {
  LatLngBounds,
  Map as LeafletMap,
  type LatLng,
  type LeafletEvent,
  type LeafletMouseEvent,
} from 'leaflet/dist/leaflet-src.esm.js';
import { html, nothing } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import { locate } from '../../../drawing/resource.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { reportFailure } from '../failure.ts';
import { watchSize } from '../watch-size.ts';
import { Features } from './features.ts';
import { DEFAULT_TILE_URL, GuardedTiles, MAX_ZOOM } from './tiles.ts';
import { prefersReducedMotion } from '../../../simulated-dom.ts';

const FIT_PADDING = 32;
/** How close `fitBounds` comes to a single point. */
const MAX_FIT_ZOOM = 17;
/** A tap waits this long, in case it is half of a double tap, which zooms. */
const DOUBLE_TAP_MS = 250;

const NO_TILE = {
  reason: 'a tile did not arrive',
  fix: "Check the connection, the tileUrl and the page's img-src policy.",
};

const OSM_CREDIT = html`©
  <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer"
    >OpenStreetMap</a
  >
  contributors`;

function placesToFit({ fitBounds, markers, polylines }: PropsOf<'map'>) {
  if (fitBounds !== true) return fitBounds || [];
  return [...markers.map(({ place }) => place), ...polylines.flatMap(({ points }) => points)];
}

class MapView extends StatefulView<BoxOf<'map'>> {
  readonly #surface = Object.assign(document.createElement('div'), { role: 'group' });
  #open: { map: LeafletMap; features: Features; tiles?: GuardedTiles } | undefined;
  /** Where the user left the map, while it is out of the document. */
  #leftAt: [LatLng, number] | undefined;
  #notice: string | undefined;
  #pendingTap: ReturnType<typeof setTimeout> | undefined;
  #stopWatching: (() => void) | undefined;

  protected override changed(before: BoxOf<'map'> | undefined) {
    this.#surface.ariaLabel = this.stage.strings.map;
    if (!before && this.isConnected) this.reconnected();
    this.#follow();
  }

  // Leaflet needs the map's size to place anything, so it starts when there is one.
  protected override reconnected() {
    this.#stopWatching = watchSize(this.#surface, () => {
      if (this.#open) this.#open.map.invalidateSize();
      else this.#start();
    });
  }

  protected override disconnected() {
    this.#stopWatching?.();
    clearTimeout(this.#pendingTap);
    const map = this.#open?.map;
    if (!map) return;
    this.#open = undefined;
    this.#leftAt = [map.getCenter(), map.getZoom()];
    // Leaflet ends a zoom on a timer that `remove` leaves running, and that then throws.
    Object.assign(map, { _animatingZoom: false }).remove();
  }

  #start() {
    const moves = !prefersReducedMotion();
    const map = new LeafletMap(this.#surface, {
      attributionControl: false,
      zoomControl: false,
      trackResize: false,
      fadeAnimation: false,
      zoomAnimation: moves,
      inertia: moves,
      zoomSnap: 0.25,
      minZoom: 0,
      maxZoom: MAX_ZOOM,
    });
    const { props } = this.box;
    const places = placesToFit(props);
    if (this.#leftAt) map.setView(...this.#leftAt);
    else if (places.length === 0) map.setView(props.center, props.zoom);
    else {
      const padding = Math.min(FIT_PADDING, map.getSize().x / 4, map.getSize().y / 4);
      map.fitBounds(new LatLngBounds(places), {
        padding: [padding, padding],
        maxZoom: MAX_FIT_ZOOM,
      });
    }
    map.on('click', (event) => this.#onClick(event));
    map.on('keydown', ({ originalEvent: { key, target } }) => {
      if (key === 'Enter' && target === this.#surface) this.#tap(map.getCenter());
    });
    const features = new Features(map, (index) => {
      const { props } = this.box;
      this.stage.send(markerTapActions(props, props.markers[index]!.id));
    });
    map.on('moveend', () => this.#thinLabels());
    this.#open = { map, features };
    this.#follow();
  }

  #onClick({ latlng, originalEvent }: LeafletMouseEvent) {
    if (originalEvent.detail > 1) clearTimeout(this.#pendingTap);
    else this.#pendingTap = setTimeout(() => this.#tap(latlng), DOUBLE_TAP_MS);
  }

  #tap(place: LatLng) {
    if (this.isConnected) this.stage.send(mapTapActions(this.box.props, place.wrap()));
  }

  /** Fa draws labels over each other. */
  #thinLabels() {
    if (this.box.declaration.target === 'web') this.#open?.features.thinLabels();
  }

  #follow() {
    const { stage } = this;
    const open = this.#open;
    if (!open) return;
    open.features.show(this.box.props, stage.strings.mapMarker);
    this.#thinLabels();
    const template = stage.resources.tileUrl ?? DEFAULT_TILE_URL;
    if (open.tiles?.template === template && !open.tiles.isOutdated) return;
    open.tiles?.remove();
    this.#notice = undefined;
    open.tiles = this.#createTiles(template).addTo(open.map);
  }

  #createTiles(template: string) {
    const mayLoad = (url: string) => url.startsWith('data:') || !!this.stage.resources.allow?.(url);
    return new GuardedTiles(template, mayLoad)
      .once('tileblocked', (event) => {
        const { url } = event as LeafletEvent & { url: string };
        void locate(url, this.box, this.stage);
        this.#remark(this.stage.strings.mediaBlocked(new URL(url).host));
      })
      .once('tileerror', ({ tile }) =>
        this.#remark(reportFailure(this.box, this.stage, new URL(tile.src).host, NO_TILE)),
      )
      .on('tileload', ({ tile }) => {
        if (this.#notice && !tile.src.startsWith('data:')) this.#remark(undefined);
      });
  }

  #remark(notice: string | undefined) {
    this.#notice = notice;
    // Tiles are also asked for in the middle of a render.
    queueMicrotask(() => this.redraw());
  }

  protected template() {
    const note = this.#notice ?? this.stage.resources.tileAttribution ?? OSM_CREDIT;
    return html`<div ${frame(this.box, 'media map taps')}>
      ${this.#surface}${note ? html`<div class="media-note" role="status">${note}</div>` : nothing}
    </div>`;
  }
}

export const view = stateful(MapView);

export { mapStyles as styles } from './map.styles.ts';
