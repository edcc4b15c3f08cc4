import { TileLayer, Util, type Coords } from 'leaflet/dist/leaflet-src.esm.js';

export const DEFAULT_TILE_URL = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png';
export const MAX_ZOOM = 19;

/** Tiles that are requested only when `mayLoad` agrees to each one's full URL. */
export class GuardedTiles extends TileLayer {
  readonly template: string;
  readonly #mayLoad: (url: string) => boolean;
  #last: { url: string; isAllowed: boolean } | undefined;

  constructor(template: string, mayLoad: (url: string) => boolean) {
    // OpenStreetMap refuses requests that have no referrer.
    super(template, { maxZoom: MAX_ZOOM, referrerPolicy: 'strict-origin' });
    this.template = template;
    this.#mayLoad = mayLoad;
  }

  /** Whether a grant has been given or withdrawn since the last tile. */
  get isOutdated() {
    return this.#last !== undefined && this.#mayLoad(this.#last.url) !== this.#last.isAllowed;
  }

  override getTileUrl(coords: Coords) {
    const url = new URL(super.getTileUrl(coords), document.baseURI).href;
    this.#last = { url, isAllowed: this.#mayLoad(url) };
    if (this.#last.isAllowed) return url;
    this.fire('tileblocked', { url });
    return Util.emptyImageUrl;
  }
}
