export const materialStrings = {};
