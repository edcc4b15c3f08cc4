import { css } from 'lit';
import { placeholderStyles } from '../placeholder.styles.ts';

// Leaflet's own sheet is mostly for controls and popups, and refers to picture files.
const leafletStyles = css`
  .map > :first-child {
    position: absolute;
    inset: 0;
    z-index: 0;
    overflow: clip;
    touch-action: none;
    cursor: grab;
  }
  .leaflet-pane,
  .leaflet-pane > svg,
  .leaflet-layer,
  .leaflet-tile-container,
  .leaflet-tile,
  .leaflet-marker-icon {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  .leaflet-tile-pane {
    z-index: 1;
  }
  .leaflet-overlay-pane {
    z-index: 2;
  }
  .leaflet-marker-pane {
    z-index: 3;
  }
  .leaflet-tile {
    visibility: hidden;
    /* Hides the seams between tiles at a fractional zoom. */
    mix-blend-mode: plus-lighter;
  }
  .leaflet-tile-loaded {
    visibility: inherit;
  }
  .leaflet-zoom-animated {
    transform-origin: 0 0;
  }
  .leaflet-zoom-anim .leaflet-zoom-animated {
    transition: transform 0.25s cubic-bezier(0, 0, 0.25, 1);
  }
  .leaflet-zoom-anim .leaflet-tile {
    transition: none;
  }
`;

export const mapStyles = css`
  ${placeholderStyles}
  ${leafletStyles}
  .map {
    background: #e0e0e0;
  }
  /* An outline on the map itself would lie under its tiles. */
  .map > :focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 4;
    outline: inherit;
    outline-offset: -2px;
    pointer-events: none;
  }
  .map a {
    color: inherit;
  }
  /* Markers overlap in the order of the list, not by latitude. */
  .leaflet-marker-icon {
    z-index: auto !important;
  }
  .map-marker {
    --_icon-size: 32px;
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 40px;
    height: 40px;
    translate: -50% -50%;
  }
  .map-marker.labelled {
    width: 120px;
    height: 64px;
  }
  button.map-marker > *,
  button.map-marker:not(.labelled) {
    pointer-events: auto;
  }
  .map-marker:not(:hover, :focus-visible) > .map-label-covered {
    visibility: hidden;
  }
  .map-label {
    max-width: 100%;
    padding: 0 2px;
    overflow: clip;
    color: #fff;
    font-size: 11px;
    text-overflow: ellipsis;
    text-shadow:
      0 0 2px #000,
      0 0 2px #000;
    white-space: nowrap;
  }
`;
