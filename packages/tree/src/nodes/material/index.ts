export const materialNodes = {};
