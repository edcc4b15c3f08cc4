// The page's own thread does the drawing, so no one node may ask for too much of it.

export const MAX_CHART_VALUES = 5000;

export const MAX_PATH_LENGTH = 65_536;

export const MAX_SVG_ELEMENTS = 20_000;

export const MAX_MARKDOWN_TAGS = 20_000;

export const MAX_MARKDOWN_LENGTH = 200_000;

export const MAX_PARAGRAPH_LENGTH = 50_000;

export const MAX_FORMULA_LENGTH = 4000;

export const MAX_HIGHLIGHTED_LENGTH = 20_000;

export const MAX_HIGHLIGHTED_LINE = 500;

export const MAX_WEB_CHART_VALUES = 20_000;

export const MAX_CHART_SERIES = 40;

/** The smallest slices of a pie that has more are drawn as one. */
export const MAX_PIE_SLICES = 16;

export const MAX_RADAR_SPOKES = 36;

export const MAX_TABLE_ROWS = 20_000;

export const MAX_TABLE_COLUMNS = 50;
