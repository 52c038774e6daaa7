import js from '@eslint/js'
import {defineConfig} from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

// A folder may import from its own line and from the lines above it, never from below.
const layers = [
  ['support'],
  ['git', 'markdown', 'secrets', 'language'],
  ['convention', 'snapshot'],
  ['history', 'settings'],
  ['facts', 'repo', 'documents', 'claims'],
  ['levels'],
  ['review'],
  ['rules'],
  ['remark', 'engine'],
  ['report', 'write'],
  ['maintenance', 'agent'],
  ['handover'],
  ['hooks', 'lsp'],
  ['commands'],
  ['action']
]

const machine = {group: ['node:*', '**/git/*', '**/snapshot/*'], message: 'Rules touch no disk, process or clock.'}
const processes = {group: ['node:child_process'], message: 'Only src/git starts a program.'}
const network = {
  group: ['@actions/*', '@octokit/*', 'node:http*', 'node:net'],
  message: 'Only the Action uses the network.'
}

const importDirections = layers.flatMap((layer, index) =>
  layer.map((folder) => {
    const later = layers.slice(index + 1).flat()
    const direction = {
      regex: `^(?:\\.\\./)+(?:${[...later, 'cli.js'].join('/|')})`,
      message: 'Imports run one way: see CODEMAP.md.'
    }
    const patterns = [
      direction,
      folder === 'rules' && machine,
      folder !== 'git' && processes,
      folder !== 'action' && network
    ]
    return {
      files: [`src/${folder}/**`],
      rules: {'no-restricted-imports': ['error', {patterns: patterns.filter(Boolean)}]}
    }
  })
)

export default defineConfig(
  {ignores: ['dist', 'build', '.tools']},
  js.configs.recommended,
  {languageOptions: {globals: globals.node}},
  {files: ['test/**/*.ts', '*.ts'], extends: [typescript.configs.recommended]},
  {
    files: ['src/**/*.{ts,cts}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {parserOptions: {projectService: true}},
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
      '@typescript-eslint/no-unused-vars': ['error', {argsIgnorePattern: '^_'}],
      '@typescript-eslint/no-require-imports': ['error', {allowAsImport: true}],
      '@typescript-eslint/unbound-method': 'off'
    }
  },
  {files: ['src/rules/**'], rules: {'no-restricted-globals': ['error', 'process', 'Date', 'performance', 'fetch']}},
  importDirections
)
