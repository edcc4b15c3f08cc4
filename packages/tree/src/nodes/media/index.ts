export const mediaNodes = {};
