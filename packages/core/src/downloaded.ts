const LONGEST_DOWNLOAD_S = 30;

/** Gives an `import()` a deadline. A browser sets none, so a stalled one would never end. */
export function downloaded<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const stalled = `its code took over ${LONGEST_DOWNLOAD_S} s to download. Check the connection and retry.`;
    const timer = setTimeout(() => reject(new Error(stalled)), LONGEST_DOWNLOAD_S * 1000);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
