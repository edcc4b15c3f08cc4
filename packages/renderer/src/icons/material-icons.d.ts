declare module 'virtual:material-icons' {
  /** For each initial, the loader of the shapes of its icons, by name. */
  const loaders: Map<string, () => Promise<{ default: Map<string, string> }>>;
  export default loaders;
}
