// PGlite reads its WebAssembly from its own folder, so it must not be bundled.
export default { serverExternalPackages: ['@electric-sql/pglite'] };
