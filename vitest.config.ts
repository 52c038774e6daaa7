import {defineConfig} from 'vitest/config'

const shared = {
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 300_000,
  server: {deps: {external: [/\/dist\/library\//]}}
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {test: {...shared, name: 'core', include: ['test/core/*.test.ts']}},
      {test: {...shared, name: 'programs', include: ['test/programs/*.test.ts']}}
    ]
  }
})
