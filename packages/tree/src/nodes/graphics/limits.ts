// The page's own thread does the drawing, so no one node may ask for too much of it.

export const MAX_CHART_VALUES = 5000;

export const MAX_PATH_LENGTH = 65_536;

export const MAX_SVG_ELEMENTS = 20_000;

export const MAX_MARKDOWN_TAGS = 20_000;
