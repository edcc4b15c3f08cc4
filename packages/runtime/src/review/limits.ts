/** What bounds a review. Past a bound it stops looking, and refuses nothing for that. */
export const REVIEW_LIMITS = {
  /** The controls that are worked. If there are more, one of each kind goes before a list's second row. */
  controls: 40,
  /** The fresh starts that it takes to get back to the first screen. */
  copies: 12,
  /** Real time, from when the source has loaded. */
  totalMs: 2500,
  /** Further real time for a turn that is under way by then. */
  lastTurnMs: 5000,
  /** Real time spent on seconds in which the widget keeps drawing. After it, one is left per copy. */
  animationMs: 40,
  /** The characters of all findings. The last line counts those left out. */
  findingsLength: 1200,
} as const;

/** A tile on a phone. */
export const REVIEW_VIEWPORT = { width: 360, height: 320 };
