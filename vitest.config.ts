import {defineConfig} from 'vitest/config'

const shared = {
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 300_000,
  server: {deps: {external: [/\/dist\/library\//]}}
}

// Vite leaves .cts files as they are, unless told.
const oxc = {include: /\.c?ts$/}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {oxc, test: {...shared, name: 'core', include: ['test/core/*.test.ts']}},
      {oxc, test: {...shared, name: 'programs', include: ['test/programs/*.test.ts']}}
    ]
  }
})
