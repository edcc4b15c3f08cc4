export { checkExtensions } from '../check-extensions.ts';
export { sessionGuide, widgetAuthoringGuide } from './write-guide.ts';
export { extensionTypings } from './extension-typings.ts';
