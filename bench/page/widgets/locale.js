// Times one piece of work, which the page names by a tap, and shows the milliseconds.
const words = Array.from({ length: 10_000 }, () => Math.random().toString(36).slice(2));
const dates = words.map((_, index) => new Date(index * 1e8));

const WORK = {
  sort: () => [...words].sort((a, b) => a.localeCompare(b)),
  sortWithOptions: () => [...words].sort((a, b) => a.localeCompare(b, 'de', { numeric: true })),
  dates: () =>
    dates.map((date) => date.toLocaleDateString('en', { month: 'short', day: 'numeric' })),
};

jsr.onEvent((name) => {
  const start = Date.now();
  WORK[name]();
  jsr.render({ type: 'text', data: `Took ${Date.now() - start}` });
});
jsr.render({ type: 'text', data: 'Ready' });
