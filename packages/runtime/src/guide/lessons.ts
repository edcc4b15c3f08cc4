/** The part of the guide that differs by target. Its samples are under test. */
export interface Lessons {
  /** How to draw, handle events and keep state. */
  basics: string;
  /** What a widget does while a call is under way. */
  calls: string;
  layout: string;
  /** What the list of props does not show. */
  nodes: string;
}

export const sample = (source: string) => `\`\`\`js\n${source.trim()}\n\`\`\``;
