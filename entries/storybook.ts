import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createPreset } from '@fa-widget/storybook';

export type { AddonOptions } from '@fa-widget/storybook';

const self = fileURLToPath(import.meta.url);
const beside = (part: string) => join(dirname(self), `storybook-${part}${extname(self)}`);

/** The preset that Storybook loads when `addons` names `fa-widget-sdk/storybook`. */
const preset: object = createPreset({ manager: beside('manager'), preview: beside('preview') });
export default preset;
