import { useEffect, useState } from 'react';

/** State that is kept in a parameter of Storybook's address, so that Back and a link restore it. */
export function useAddress(name: string) {
  const [value, setValue] = useState(
    () => new URL(parent.location.href).searchParams.get(name) ?? '',
  );
  // After every render, because Storybook writes the address anew when the toolbar changes.
  useEffect(() => {
    const url = new URL(parent.location.href);
    if ((url.searchParams.get(name) ?? '') === value) return;
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    parent.history.replaceState(parent.history.state, '', url);
  });
  return [value, setValue] as const;
}
