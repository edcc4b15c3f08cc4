import type { BoxOf } from '../../nodes/box-of.ts';
import type { NodeChecks } from './node-checks.ts';

function* field({ props, declaration }: BoxOf<'textField' | 'textArea'>) {
  if (declaration.target === 'web' || !props.style?.textAlign) return;
  yield {
    code: 'ignored-prop' as const,
    message: 'Fa does not read style.textAlign on a field. The web target has it.',
    fix: 'Remove it.',
  };
}

export const inputChecks: NodeChecks = {
  textField: field,
  textArea: field,

  *slider({ props: { min, max } }) {
    if (min <= max) return;
    yield {
      code: 'differs-on-fa',
      message: `Fa fails on a slider whose min, ${min}, is above its max, ${max}.`,
      fix: 'Set max, which is 1 by default, above min.',
    };
  },

  *dropdown({ props: { items } }) {
    if (new Set(items.map(({ value }) => value)).size === items.length) return;
    yield {
      code: 'differs-on-fa',
      message: 'Two items of this dropdown have one value, which Fa cannot tell apart.',
      fix: 'Give each item a value of its own.',
    };
  },
};
