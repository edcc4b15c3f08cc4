export const graphicsStrings = {
  imageMissing: 'Image not available',
};
