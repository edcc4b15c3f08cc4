import { AnchorMdx } from '@storybook/addon-docs/blocks';
import { Fragment, useEffect, useState } from 'react';
import { ALL_PATHS } from './all-paths.ts';
import './path-index.css';

type Entry = (typeof ALL_PATHS)[number];

const wordsOf = ({ id, shows, onFa, limits, steps }: Entry) =>
  [id, shows, onFa, limits, steps.map((step) => step.kind === 'check' && [step.code, step.quote])]
    .flat(3)
    .filter(Boolean)
    .join(' ')
    .toLowerCase();

/** A table of the paths in each group, with a search through their codes and texts. */
export function PathIndex() {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<string[]>([]);
  useEffect(() => {
    void fetch('./index.json')
      .then((response) => response.json() as Promise<{ entries: object }>)
      .then(({ entries }) => setOrder(Object.keys(entries)));
  }, []);
  const rank = ({ storyId }: Entry) => order.indexOf(storyId);
  const asInSidebar = ALL_PATHS.toSorted((a, b) => rank(a) - rank(b));
  const found = asInSidebar.filter((path) => wordsOf(path).includes(search.trim().toLowerCase()));
  const titles = [...new Set(found.map(({ title }) => title))];
  return (
    <div className="path-index">
      <input
        type="search"
        aria-label="Find a path"
        placeholder="Find a path by its id, a code, a limit or a message"
        onChange={({ target }) => setSearch(target.value)}
      />
      <p role="status">
        {found.length} of {ALL_PATHS.length} paths
      </p>
      {titles.map((group) => (
        <Fragment key={group}>
          <h2>{group.split('/').slice(1).join(': ')}</h2>
          <table>
            <tbody>
              {found
                .filter(({ title }) => title === group)
                .map(({ id, storyId, shows, onFa }) => (
                  <tr key={id}>
                    <th scope="row">
                      <AnchorMdx href={`?path=/story/${storyId}`} target="_self">
                        {id}
                      </AnchorMdx>
                    </th>
                    <td>
                      {shows} {onFa && <i>Fa differs. {onFa}</i>}
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
        </Fragment>
      ))}
    </div>
  );
}
