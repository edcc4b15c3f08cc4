import { SURFACES } from '../surfaces.ts';
import { builtIn } from './access.ts';
import { expectedText } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

export const loadAssetService: Service = {
  title: "The widget's files",
  methods: [
    declareMethod({
      name: 'loadAsset',
      doc: "The text of a file in the widget's folder.",
      ...builtIn,
      servedBy: ({ surface }) => !SURFACES[surface].hasAgent,
      args: { path: expectedText },
      stubs: [{ takes: ['path'] }],
      resolves: 'string | null',
      fails: 'resolving',
      run({ files }, { path }) {
        const file = files.blob(path);
        if (!file)
          throw new Refusal('asset-missing', `no such file in the widget's folder: ${path}`);
        return file.text();
      },
    }),
  ],
};
