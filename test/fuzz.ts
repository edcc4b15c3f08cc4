// A browser test sees these too, through `envPrefix` in vitest.config.ts.
const { FUZZ_RUNS, FUZZ_SEED, FUZZ_LONG } = import.meta.env as Record<string, string | undefined>;

const DEFAULT_SEED = 20_240_607;
const LONG_RUN_FACTOR = 50;

/**
 * The settings of every generated test: `fc.assert(property, fuzz())`. Runs repeat exactly, except
 * under `npm run test:fuzz`, which searches longer and from a new seed in every `*.fuzz.*` file.
 */
export function fuzz(usualRuns = 200) {
  return {
    numRuns: Number(FUZZ_RUNS || usualRuns * (FUZZ_LONG ? LONG_RUN_FACTOR : 1)),
    seed: Number(FUZZ_SEED || (FUZZ_LONG ? Date.now() % 2 ** 31 : DEFAULT_SEED)),
  };
}
