import { clearVerdicts, useVerdicts } from '../scene/verdicts.ts';

/** How far a tester has come through the paths with these ids, and the file for the report. */
export function VerdictBar({ ids }: { ids: string[] }) {
  const verdicts = useVerdicts();
  const count = (result?: string) => ids.filter((id) => verdicts[id]?.result === result).length;
  const file = `data:application/json,${encodeURIComponent(JSON.stringify(verdicts, null, 2))}`;
  const clear = () => confirm('Delete every verdict and note in this browser?') && clearVerdicts();
  return (
    <p className="verdict-bar">
      <span>
        By hand: {count('passed')} passed, {count('failed')} failed, {count()} with no verdict yet.
      </span>
      {Object.keys(verdicts).length > 0 && (
        <>
          <a href={file} download="verdicts.json">
            Download verdicts
          </a>
          <button onClick={clear}>Clear verdicts</button>
        </>
      )}
    </p>
  );
}
