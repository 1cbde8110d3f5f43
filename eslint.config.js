import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** A folder of src may import only from the folders before it. */
const LAYERS = ['engine', 'worker', 'state', 'ui', 'figures', 'features', 'app'];

const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'This import runs against the layers; see docs/architecture.md.',
});
const interfaceLibraries = {
  regex: '^(react|zustand|recharts|i18next)',
  message: 'The engine and the worker know nothing of the interface.',
};
const otherFeatures = { regex: '^\\.\\./[^.]', message: 'No feature imports another.' };

const ALSO_FORBIDDEN = {
  engine: [folders(['content']), interfaceLibraries],
  worker: [folders(['content']), interfaceLibraries],
  ui: [folders(['worker', 'state', 'content'])],
  figures: [folders(['worker', 'state', 'content'])],
  features: [otherFeatures],
};

const boundaries = LAYERS.slice(0, -1).map((layer, position) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [folders(LAYERS.slice(position + 1)), ...(ALSO_FORBIDDEN[layer] ?? [])] },
    ],
  },
}));

const NODE_GLOBALS = ['console', 'fetch', 'performance', 'process', 'setTimeout', 'URL'];

export default defineConfig(
  globalIgnores(['dist', 'test-results', '**/*.css', '**/*.json', '**/*.local']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: Object.fromEntries(NODE_GLOBALS.map((name) => [name, 'readonly'])) },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/unbound-method': 'off',
    },
    plugins: { 'react-hooks': reactHooks },
  },
  {
    files: ['src/engine/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage'] },
  },
  boundaries,
);
