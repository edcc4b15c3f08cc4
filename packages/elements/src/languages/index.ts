export { arabicStrings } from './arabic.ts';
export { germanStrings } from './german.ts';
