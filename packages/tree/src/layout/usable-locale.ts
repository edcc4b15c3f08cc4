/** A tag that `Intl` takes. `de_DE` is read as `de-DE`, and what is no tag as English. */
export function usableLocale(given = 'en') {
  try {
    return Intl.getCanonicalLocales(given.replaceAll('_', '-'))[0]!;
  } catch {
    return 'en';
  }
}
