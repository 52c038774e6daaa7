import {describeLevels} from '../engine/report.js'
import {layoutOf} from '../engine/load.js'
import {readSettings} from '../settings/read.js'
import {Workspace} from '../engine/workspace.js'
import {ruleIds} from '../rules/index.js'
import {type Command, common} from './command.js'
import {columns} from './help.js'
import {say} from '../support/locale.js'

export const command: Command = {
  options: {root: common.root, format: common.format},
  async run(args) {
    const workspace = new Workspace({root: args.text('root')})
    const {snapshot} = await workspace.head(false)
    const layout = await layoutOf(snapshot, workspace.store, {settings: await readSettings(snapshot, ruleIds)})
    workspace.close()
    const levels = describeLevels(layout, workspace.scope)
    const rows = levels.map(({path, kind, adopted, command: line}) => [
      path,
      kind === 'level' && !adopted
        ? say({en: 'level, not adopted', fr: 'niveau, non adopté'})
        : say({en: kind, fr: kind === 'level' ? 'niveau' : 'zone'}),
      line
    ])
    args.print({version: 1, levels}, () =>
      rows.length
        ? columns(rows, '')
        : [say({en: 'There is no level or zone in that folder.', fr: 'Il n’y a ni niveau ni zone dans ce dossier.'})]
    )
    return 0
  }
}
