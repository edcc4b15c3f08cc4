export const graphicsStrings = {};
