/**
 * JSON whose shape only the widget knows. Widgets are plain JavaScript, where `unknown` would call
 * for a cast at every use.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Unchecked = any;
