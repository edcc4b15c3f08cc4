import type { Resources } from '@fa-widget/renderer';
import type { JsonObject } from '@fa-widget/tree';

export interface Setting {
  /** Puts the node where it makes sense, such as in a row. */
  within?: (node: JsonObject) => JsonObject;
  height?: number;
  resources?: Resources;
}
