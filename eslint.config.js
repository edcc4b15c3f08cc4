import { readdirSync, readFileSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { browserSupport } from './scripts/lint/browser-support.js';

const SCOPE = '@fa-widget/';
const TESTS = ['**/*.test.{ts,tsx}', '**/test/**'];
// Its timers would clash with Node's, so it is outside the project; a test type-checks it.
const WIDGET_GLOBALS = 'entries/jsr.ts';
const packages = readdirSync(new URL('packages', import.meta.url));

/** The packages that `name` lists in its package.json, and those that they list. */
function reachableFrom(name) {
  const manifest = new URL(`packages/${name}/package.json`, import.meta.url);
  const { dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8'));
  return Object.keys(dependencies)
    .map((dependency) => dependency.slice(SCOPE.length))
    .flatMap((dependency) => [dependency, ...reachableFrom(dependency)]);
}

function importRules(name) {
  const allowed = [...new Set(reachableFrom(name))];
  const forbidden = packages.filter((other) => !allowed.includes(other));
  const patterns = [
    {
      regex: `^(${SCOPE}(${forbidden.join('|')})(/|$)|fa-widget-sdk)`,
      message: `${name} may import from: ${allowed.join(', ') || 'no other package'}.`,
    },
    {
      regex: `^(\\.\\./)+(packages/)?(${packages.join('|')})/src/`,
      message: `Import another package through its index, as ${SCOPE}<name>.`,
    },
  ];
  return {
    files: [`packages/${name}/src/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores([
    '**/fa-widget-env.d.ts',
    '**/dist',
    '**/storybook-static',
    '**/.next',
    '**/mockServiceWorker.js',
    'examples/model-written/*/widget.js',
  ]),
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: '[accessibility="private"][kind!="constructor"]',
          message: 'Use a #private member.',
        },
      ],
    },
  },
  {
    files: [...TESTS, '**/*.{js,mjs}', 'examples/**', 'bench/**', WIDGET_GLOBALS],
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    // A union lists each form that a prop takes, also where one form covers another.
    files: ['packages/tree/src/authoring/generated/*.ts'],
    rules: {
      '@typescript-eslint/no-duplicate-type-constituents': 'off',
      '@typescript-eslint/no-redundant-type-constituents': 'off',
    },
  },
  { files: ['**/widgets/**/*.js'], languageOptions: { globals: { jsr: 'readonly' } } },
  { ...browserSupport, files: ['packages/*/src/**/*.{ts,tsx}'], ignores: TESTS },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'import-x': imports },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      // Packages cannot import each other in a circle, by the rules below.
      'import-x/no-cycle': [
        'error',
        { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true },
      ],
    },
  },
  packages.map(importRules),
);
