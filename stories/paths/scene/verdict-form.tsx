import { changeVerdict, useVerdicts } from './verdicts.ts';

const CHOICES = [
  ['passed', 'Pass'],
  ['failed', 'Fail'],
] as const;

/** A tester's verdict and note on one path. Pressing the chosen verdict again takes it back. */
export function VerdictForm({ id }: { id: string }) {
  const { result, note = '' } = useVerdicts()[id] ?? {};
  return (
    <div className="verdict" role="group" aria-label="Your verdict">
      <span role="status">{result ? `You marked it as ${result}` : 'No verdict yet'}</span>
      {CHOICES.map(([choice, label]) => (
        <button
          key={choice}
          className={choice}
          aria-pressed={result === choice}
          onClick={() => changeVerdict(id, { result: result === choice ? undefined : choice })}
        >
          {label}
        </button>
      ))}
      <textarea
        aria-label="Note"
        placeholder="A note for the report"
        dir="auto"
        rows={2}
        value={note}
        onChange={({ target }) => changeVerdict(id, { note: target.value })}
      />
    </div>
  );
}
