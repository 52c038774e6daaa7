import {delimiter} from 'node:path'
import {expect, test} from 'vitest'
import {code} from '../support/fixtures.js'
import {fencesIn} from '../support/product.js'
import {Project, cli, link, moved} from '../support/project.js'

const session = `
local function await(what, test) assert(vim.wait(60000, test, 20), 'Timed out waiting for ' .. what) end
local function shown() return vim.diagnostic.get(0) end
vim.cmd.edit('AGENTS.md')
await('the finding', function() return #shown() == 1 end)
vim.api.nvim_buf_set_text(0, 2, 0, 2, 0, {'🚚 Déjà : '})
vim.api.nvim_buf_set_lines(0, 0, 0, true, {'Not saved yet.', ''})
await('it to follow the typing', function() return #shown() == 1 and shown()[1].user_data.lsp.range.start.line == 4 end)
local found = shown()[1]
local underlined = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
vim.api.nvim_win_set_cursor(0, {found.lnum + 1, found.col})
vim.lsp.buf.code_action({apply = true})
await('the fix', function() return #shown() == 0 end)
vim.cmd('silent write')
io.stdout:write(vim.json.encode({rule = found.code, underlined = underlined}))
`

test('Neovim, set up as the manual says, underlines and fixes a path on an unsaved CRLF line with emoji', () => {
  const project = new Project(
    {...code, 'AGENTS.md': '# Shop\r\n\r\n📦 Labels for every parcel come from `src/post/label.ts`, always.\r\n'},
    {'src/post/tag.ts': moved('src/post/label.ts')}
  ).write({'~/bin/cloture': link(cli), '~/init.lua': fencesIn('docs/editors.md', 'lua')[0], '~/session.lua': session})
  const {status, stdout, output} = project.exec(
    'nvim',
    ['--headless', '-u', project.path('~/init.lua'), '-l', project.path('~/session.lua')],
    {env: {PATH: project.path('~/bin') + delimiter + process.env.PATH}}
  )
  expect(status, output).toBe(0)
  expect(JSON.parse(stdout)).toEqual({rule: 'dead-path', underlined: ['src/post/label.ts']})
  expect(project.read('AGENTS.md')).toBe(
    'Not saved yet.\r\n\r\n# Shop\r\n\r\n🚚 Déjà : 📦 Labels for every parcel come from `src/post/tag.ts`, always.\r\n'
  )
})
