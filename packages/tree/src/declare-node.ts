import type { Target } from '@fa-widget/core/target';
import type { NodeDeclaration, NodeSpec } from './layout/box.ts';
import { commonProps } from './props/common.ts';
import { fieldReader } from './props/field-reader.ts';
import { namesOf, type Fields } from './props/prop.ts';

export type { LayoutContext, NodeDeclaration, Sizing } from './layout/box.ts';

function acceptContent<F extends Fields>(props: F): F {
  const entries = Object.entries(props).map(([key, field]) => [
    key,
    namesOf(key, field).includes('data') ? field.alias('content') : field,
  ]);
  return Object.fromEntries(entries) as F;
}

/** States a node type's props, defaults, events and sizing: the one place where they are. */
export function declareNode<F extends Fields, Detail = undefined>(
  spec: NodeSpec<F, Detail>,
): NodeDeclaration<F, Detail> {
  const props = acceptContent(spec.props);
  const common: Fields = Object.fromEntries(
    Object.entries(commonProps).filter(([key]) => !(key in props || key in (spec.ignored ?? {}))),
  );
  const declare = (target: Target, changes?: object): NodeDeclaration<F, Detail> => ({
    ...spec,
    ...changes,
    target,
    on: (other) => byTarget[other],
    props,
    common,
    readProps: fieldReader(props, target),
    readCommon: fieldReader(common, target),
  });
  const byTarget = { fa: declare('fa'), web: declare('web', spec.web) };
  return byTarget.fa;
}
