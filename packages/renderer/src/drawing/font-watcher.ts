/** Tells a view that has measured text when a font arrives, which changes the width of that text. */
export function fontWatcher(arrived: () => void) {
  return {
    /** A simulated DOM has no fonts. */
    watch(isOn: boolean) {
      if (isOn) document.fonts?.addEventListener('loadingdone', arrived);
      else document.fonts?.removeEventListener('loadingdone', arrived);
    },
  };
}
