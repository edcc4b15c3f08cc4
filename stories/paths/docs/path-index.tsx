import { AnchorMdx } from '@storybook/addon-docs/blocks';
import { Fragment, useEffect, useState } from 'react';
import { useVerdicts } from '../scene/verdicts.ts';
import { ALL_PATHS } from './all-paths.ts';
import './path-index.css';
import { searchIn } from './search.ts';
import { useAddress } from './use-address.ts';
import { VerdictBar } from './verdict-bar.tsx';

type Entry = (typeof ALL_PATHS)[number];

const search = searchIn(ALL_PATHS);

function PathList({ paths }: { paths: Entry[] }) {
  const verdicts = useVerdicts();
  return (
    <ul>
      {paths.map(({ id, storyId, shows, onFa }) => {
        const { result, note } = verdicts[id] ?? {};
        return (
          <li key={id}>
            <div>
              <AnchorMdx href={`?path=/story/${storyId}`} target="_self">
                {id}
              </AnchorMdx>{' '}
              {result && <b className={result}>{result}</b>}
            </div>
            <div>
              {shows} {onFa && <i>Fa differs. {onFa}</i>}
              {note && <blockquote dir="auto">{note}</blockquote>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Groups() {
  const [order, setOrder] = useState<string[]>([]);
  useEffect(() => {
    void fetch('./index.json')
      .then((response) => response.json() as Promise<{ entries: object }>)
      .then(({ entries }) => setOrder(Object.keys(entries)));
  }, []);
  const rank = ({ storyId }: Entry) => order.indexOf(storyId);
  const asInSidebar = ALL_PATHS.toSorted((a, b) => rank(a) - rank(b));
  return [...new Set(asInSidebar.map(({ title }) => title))].map((group) => (
    <Fragment key={group}>
      <h2>{group.split('/').slice(1).join(': ')}</h2>
      <PathList paths={asInSidebar.filter(({ title }) => title === group)} />
    </Fragment>
  ));
}

/** The paths of each group with a tester's verdicts, or those that a search finds. */
export function PathIndex() {
  const [query, setQuery] = useAddress('find');
  const found = search(query);
  return (
    <div className="path-index sb-unstyled">
      <VerdictBar ids={ALL_PATHS.map(({ id }) => id)} />
      <input
        type="search"
        aria-label="Find a path"
        placeholder="Find a path by words, a code, a limit or a message"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <p role="status">
        {found.length} of {ALL_PATHS.length} paths
      </p>
      {query.trim() ? <PathList paths={found} /> : <Groups />}
    </div>
  );
}
