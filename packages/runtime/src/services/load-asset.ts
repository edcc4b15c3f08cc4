import { optionalText } from './arguments.ts';
import { type Method, service } from './method.ts';
import { Refusal } from './refusal.ts';

export const loadAssetMethod: Method = service(
  undefined,
  ({ caller }) => caller.files,
)({
  read: (args) => optionalText(args, 'path') ?? '',
  run(files, path) {
    const file = files.blob(path);
    if (!file) throw new Refusal('asset-missing', `no such file in the widget's folder: ${path}`);
    return file.text();
  },
});
