export default {
  // On a narrow screen, the badge covers the message field.
  devIndicators: false as const,
};
