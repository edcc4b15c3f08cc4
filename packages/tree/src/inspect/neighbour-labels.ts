import type { Box } from '../layout/box.ts';

const TAKES_NEIGHBOURS_LABEL = new Set([
  'switch',
  'checkbox',
  'radio',
  'slider',
  'dropdown',
  'textField',
  'textArea',
]);

/** How many siblings away a label may be: a gap or a spacer often lies between. */
const REACH = 3;

function firstText(box: Box | undefined): string | undefined {
  if (!box || box.type === 'icon' || TAKES_NEIGHBOURS_LABEL.has(box.type)) return undefined;
  const own = box.declaration
    .texts?.(box.props, box.detail)
    .find((text) => text && /[\p{L}\p{N}]/u.test(text));
  return (
    own ??
    box.children.reduce<string | undefined>((found, child) => found ?? firstText(child), undefined)
  );
}

function labelAmong(parent: Box, index: number) {
  const directions = parent.type === 'row' ? [-1, 1] : [-1];
  for (const direction of directions) {
    for (let distance = 1; distance <= REACH; distance++) {
      const text = firstText(parent.children[index + direction * distance]);
      if (text) return text;
    }
  }
  return parent.declaration.texts?.(parent.props, parent.detail).find(Boolean);
}

/**
 * Each control's label or, lacking that and a hint, the text that a sighted user would take for one:
 * the nearest before it, or after it in a row.
 */
export function neighbourLabels(root: Box) {
  const labels = new Map<Box, string>();
  const trail: [parent: Box, index: number][] = [];
  const visit = (box: Box) => {
    const own = box.common.semanticsLabel ?? box.props.label;
    if (TAKES_NEIGHBOURS_LABEL.has(box.type) && (own || !box.props.hint)) {
      const label =
        (own as string | undefined) ||
        trail.reduceRight<string | undefined>(
          (found, step) => found ?? labelAmong(...step),
          undefined,
        );
      if (label) labels.set(box, label);
    }
    box.children.forEach((child, index) => {
      trail.push([box, index]);
      visit(child);
      trail.pop();
    });
  };
  visit(root);
  return labels;
}
