import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const SOURCES = ['packages/elements/src', 'packages/renderer/src/fa-tree'];
const MODULE = 'dist/elements.js';

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The analyzer throws on a spread among a property's options. */
function dropSpreads(node) {
  if (ts.isObjectLiteralExpression(node)) {
    node.properties = node.properties.filter(ts.isPropertyAssignment);
  }
  ts.forEachChild(node, dropSpreads);
}

function analyzeSources() {
  const modules = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.ts') && !/\btest\b/.test(file))
      .map((file) => join(folder, file).replaceAll('\\', '/'))
      .map((path) =>
        ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
      ),
  );
  modules.forEach((module) => dropSpreads(module));
  return create({ modules, plugins: litPlugin() });
}

/** Describes the elements as the package exports them: from one module, with no base classes. */
export function elementsManifest() {
  const { schemaVersion, modules } = analyzeSources();
  const declarations = modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      superclass: { name: 'LitElement', package: 'lit' },
      members: element.members.filter(isPublic),
      // A `new CustomEvent(name)` in the code is taken for an event called "name".
      events: element.events?.filter(({ description }) => description),
    }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: MODULE } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
  ]);
  return {
    schemaVersion,
    modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }],
  };
}

export async function writeElementsManifest(dist) {
  const manifest = elementsManifest();
  await writeFile(
    join(dist, 'custom-elements.json'),
    JSON.stringify(manifest, (key, value) => (key === 'inheritedFrom' ? undefined : value), 2),
  );
}
