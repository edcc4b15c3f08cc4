export { arabicStrings, germanStrings } from '@fa-widget/elements/languages';
export type { CompleteStrings } from '@fa-widget/elements';
