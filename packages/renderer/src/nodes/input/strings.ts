export const inputStrings = {};
