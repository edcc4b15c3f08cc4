export const mediaStrings = {};
