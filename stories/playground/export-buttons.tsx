import type { Permission } from 'fa-widget-sdk';
import { useState } from 'react';
import type { Sketch } from './draft.ts';
import { toShareHash } from './share-link.ts';
import { zipFolder } from './widget-folder.ts';

/** Long enough for a browser that first asks where to save. */
const KEEP_URL_MS = 60_000;

interface ExportProps {
  sketch: Sketch;
  permissions: readonly Permission[];
  /** The address of the page that opens a link. */
  page: string;
}

/** The ways out of the Playground: a link, and a folder. */
export function ExportButtons({ sketch, permissions, page }: ExportProps) {
  const [outcome, setOutcome] = useState<{ of: string; note: string; link?: string }>();
  const of = JSON.stringify(sketch);

  async function share() {
    let link: string | undefined;
    try {
      link = page + toShareHash(sketch);
      await navigator.clipboard.writeText(link);
      setOutcome({ of, link, note: 'Copied. It runs with no permissions.' });
    } catch (error) {
      setOutcome({
        of,
        link,
        note: link ? 'Copy this link. It runs with no permissions.' : (error as Error).message,
      });
    }
  }

  function download() {
    const file = zipFolder(sketch, permissions);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  }

  return (
    <>
      <button onClick={() => void share()}>Share</button>
      <button onClick={download}>Download</button>
      {outcome?.of === of && (
        <div className="link" role="status">
          {outcome.link && (
            <input
              aria-label="Link"
              readOnly
              value={outcome.link}
              onFocus={({ target }) => target.select()}
            />
          )}
          {outcome.note}
        </div>
      )}
    </>
  );
}
