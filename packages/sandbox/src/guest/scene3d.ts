import type { JsrScene3d } from '../api/scene3d.ts';
import { callBack } from './errors.ts';
import { ask, text, toJson } from './worker.ts';

const tapHandlers = new Map<string, unknown>();

const command =
  (name: keyof JsrScene3d) =>
  (sceneId: string, ...args: unknown[]) =>
    ask('nodeCommand', 'scene3d', text(sceneId), toJson({ command: name, args }));

export const sceneTap = (sceneId: string, hit: unknown) =>
  void callBack(tapHandlers.get(sceneId), hit);

export const scene3d: JsrScene3d = {
  create: command('create'),
  destroy: command('destroy'),
  addModel: command('addModel'),
  removeModel: command('removeModel'),
  setTransform: command('setTransform'),
  setTransforms: command('setTransforms'),
  playAnimation: command('playAnimation'),
  stopAnimation: command('stopAnimation'),
  setCamera: command('setCamera'),
  setLight: command('setLight'),
  onTap: (sceneId, handler) => void tapHandlers.set(text(sceneId), handler),
};
