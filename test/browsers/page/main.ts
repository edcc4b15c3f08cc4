import 'fa-widget-sdk/elements';
import * as chat from './chat.ts';
import * as fields from './fields.ts';
import * as gallery from './gallery.ts';
import * as marks from './marks.ts';
import { resume, takeTurns } from './turns.ts';
import * as widgets from './widgets.ts';

const modules = { chat, fields, gallery, marks, widgets };
const errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
// A node that throws leaves an empty box, in a picture whose other nodes are painted.
addEventListener(
  'fa-diagnostic',
  ({ detail }) => detail.code === 'draw-failed' && errors.push(detail.message),
  { capture: true },
);

function start(name: string, args: unknown[]) {
  const [module, member] = name.split('.');
  return takeTurns(async () => {
    const value = await modules[module][member](...args);
    if (errors.length > 0) throw new Error(`The page threw: ${errors.splice(0).join('; ')}`);
    return value;
  });
}

Object.assign(globalThis, { start, resume });
