// A browser test sees these too, through `envPrefix` in vitest.config.ts.
const { FUZZ_RUNS, FUZZ_SEED } = import.meta.env as Record<string, string | undefined>;

const DEFAULT_SEED = 20_240_607;

/**
 * The settings of every generated test: `fc.assert(property, fuzz())`. Runs repeat exactly.
 * `FUZZ_RUNS=20000 FUZZ_SEED=7 npm test -- fuzz` searches longer, and elsewhere.
 */
export function fuzz(usualRuns = 200) {
  return { numRuns: Number(FUZZ_RUNS || usualRuns), seed: Number(FUZZ_SEED || DEFAULT_SEED) };
}
