/** Every diagnostic about a tree, with what it means. The codes are stable. */
export const DIAGNOSTIC_CODES = {
  'unknown-type': 'A node has no type, or one that does not exist.',
  'unknown-prop': 'A prop that the node does not have.',
  'unknown-icon': 'An icon that the target does not have.',
  'ignored-prop': 'A prop that looks right but that Fa does not read.',
  'wrong-type': 'A value that cannot be used; the default takes its place.',
  'color-format': 'A colour in a form that is not read, such as `rgb()` on `fa`.',
  'color-alpha-order': 'A colour whose alpha seems to come last, as in CSS. Fa reads it first.',
  'unresolved-alias': 'A name that is accepted here, but not by Fa.',
  'unresolved-binding': '`{{name}}`, `visible` or `when`, which nothing resolves.',
  'unbounded-flex': 'An `expanded` or `spacer` where there is no free space to share.',
  'unbounded-fill': 'A node that fills, on an axis with no limit.',
  'too-wide':
    'A row whose children need more width than it has. Without a browser, only written widths count.',
  'too-long': 'A text that is longer than can be drawn, and is cut.',
  'misplaced-node': 'A node or prop that works only directly inside a certain parent.',
  'missing-child': 'An `expanded` or `flexible` without a child.',
  'differs-on-fa': 'Something that works here but fails or looks different on Fa.',
  'unsupported-node': 'A node that is only drawn as a placeholder.',
  'resource-blocked': 'A remote source that may not be loaded.',
  'resource-failed': 'A picture, model, clip or page that is missing or unreadable.',
  'scene-command-ignored':
    'A `jsr.scene3d` command before `create`, a malformed voxel upload, or either past a limit.',
  'too-much-data': 'A table or chart with more data than it draws. It says how much is left out.',
  'draw-failed': 'A node that could not be drawn. The rest of the tree is unaffected.',
};

export type DiagnosticCode = keyof typeof DIAGNOSTIC_CODES;

export interface Diagnostic {
  code: DiagnosticCode;
  /** The node's place in the tree, such as `root.children[2].child`. */
  path: string;
  message: string;
  fix: string;
}
