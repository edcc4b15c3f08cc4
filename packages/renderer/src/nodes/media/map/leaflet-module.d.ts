// Leaflet's main file sets `window.L`, over any copy that the page has. Its ES module does not.
declare module 'leaflet/dist/leaflet-src.esm.js' {
  export * from 'leaflet';
}
