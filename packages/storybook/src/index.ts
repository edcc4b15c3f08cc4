export { type AddonOptions, createPreset } from './server/preset.ts';
