export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

/** A line of the report whose target is a greatest ratio. */
export const ratioLine = (work, figures, ratio, most) => ({
  work,
  figures,
  result: `${ratio.toFixed(2)}×`,
  target: `≤ ${most}×`,
  holds: ratio <= most,
});

/**
 * Plays each name once a round, so that all meet the same noise, and drops the first round as a
 * warm-up. Gives each name's outcomes.
 */
export async function takeTurns(names, rounds, play) {
  const outcomes = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const name of names) {
      const outcome = await play(name, round);
      if (round > 0) outcomes[name].push(outcome);
    }
  }
  return outcomes;
}
