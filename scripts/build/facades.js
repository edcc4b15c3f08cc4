const PREFIX = '\0facade:';

/**
 * Emits a file that only re-exports a module, for each of `{fileName: module}`. The chunk behind it
 * is then free to hold what lazy chunks share with it, which would otherwise be dozens of small
 * files to fetch first; and a query on the facade's URL cannot load the code twice.
 */
export const facades = (files) => ({
  name: 'fa-facades',
  buildStart() {
    for (const [fileName, module] of Object.entries(files)) {
      this.emitFile({ type: 'chunk', id: PREFIX + module, fileName, preserveSignature: 'strict' });
    }
  },
  resolveId: (id) => (id.startsWith(PREFIX) ? id : undefined),
  load: (id) =>
    id.startsWith(PREFIX) ? `export * from ${JSON.stringify(id.slice(PREFIX.length))};` : undefined,
});
