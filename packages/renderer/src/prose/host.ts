import type { CSSResult } from 'lit';
import type { proseStrings } from './strings.ts';

/** What markdown needs of the place that shows it. Another host redraws all of the text. */
export interface ProseHost {
  /** Whether a single newline breaks the line, as people expect of a chat. */
  breaks?: boolean;
  strings?: Partial<typeof proseStrings>;
  /** Adds styles to the shadow root. */
  adopt(styles: CSSResult): void;
  /** Opens a link in the browser's place. The link then has no `href` that could get round it. */
  openLink?(url: string): void;
  /** Draws a picture. Without it a picture is a link, and nothing is loaded. */
  picture?(source: string, alt: string): unknown;
  /** Told of a part that is shown as it was written. */
  fallBack?(part: 'markdown' | 'formula' | 'code', reason: string): void;
  /** Told of drawing that ends in a later task. */
  waitFor?(work: Promise<unknown>): void;
}
