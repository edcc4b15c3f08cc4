import type { NodeDeclaration } from '@fa-widget/tree';
import { propRows, WEB_ONLY_NOTE } from '@fa-widget/tree/authoring';
import { withCode } from './with-code.tsx';

export const WebOnly = () => <span className="web-only">web only</span>;

export function PropTable({ declaration }: { declaration: NodeDeclaration }) {
  const rows = propRows(declaration.props);
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>Prop</th>
          <th>Type</th>
          <th>Default</th>
          <th>Notes</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">
              <code>{row.name}</code> {declaration.props[row.name]?.isWebOnly && <WebOnly />}
              {row.alternatives.length > 0 && <small>or {row.alternatives.join(', ')}</small>}
            </th>
            <td className="type">{row.type}</td>
            <td className="default">{row.default && <code>{row.default}</code>}</td>
            <td>{withCode(row.description.replace(WEB_ONLY_NOTE, ''))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
