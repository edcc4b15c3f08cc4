export default {
  // PGlite reads its WebAssembly from its own folder, so it must not be bundled.
  serverExternalPackages: ['@electric-sql/pglite'],
  // On a narrow screen, the badge covers the message field.
  devIndicators: false as const,
};
