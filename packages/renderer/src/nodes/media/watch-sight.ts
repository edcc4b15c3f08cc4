/** Calls `onChange` soon, and whenever the element comes into view or leaves it. Returns the way to stop. */
export function watchSight(element: Element, onChange: (isInView: boolean) => void): () => void {
  const observer = new IntersectionObserver((entries) => onChange(entries.at(-1)!.isIntersecting));
  observer.observe(element);
  return () => observer.disconnect();
}
