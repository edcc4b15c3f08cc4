import { type Box, boxesOf } from '@fa-widget/tree';
import { type Operation, StepError } from '../driver/find-control.ts';
import type { PageUser } from './page-user.ts';
import type { TreeElement } from './widget-element.ts';

export interface Scene {
  tree: TreeElement;
  root: Box;
  user: PageUser;
  drawn: () => Promise<void>;
}

const PRESSABLE = 'button, [role=button], [role=tab], [role=menuitem], input';

/** Does to the drawn control what the operation says. */
export async function operateControl(operation: Operation, scene: Scene): Promise<unknown> {
  const { control, label, value } = operation;
  const { box } = control;
  const { tree, user } = scene;
  const node = tree.elementAt(box.path);
  if (!node) throw new StepError(`The ${box.type} at ${box.path} is not drawn.`);
  const input = node.matches('input, textarea') ? node : node.querySelector('input');
  if (value !== undefined) return user.fill(input as HTMLInputElement, String(value));
  const siblings = box.declaration.controls!(box.props);
  const index = siblings.findIndex(({ name }) => name === label);
  if (box.type === 'dropdown') return user.select(node.querySelector('select')!, index);
  if (siblings.length > 1) return user.click(node.querySelectorAll(PRESSABLE)[index]!);
  const text = boxesOf(box).find(({ declaration, props }) =>
    declaration.texts?.(props).includes(label),
  );
  return user.click((text && tree.elementAt(text.path)) ?? node);
}
