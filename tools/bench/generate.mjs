import {execFileSync} from 'node:child_process'

const filesPerModule = 39
const day = '2026-03-02'
const times = (count, make) => Array.from({length: count}, (_, index) => make(index))

// Past 500 modules they go into further folders: git itself is quadratic on one folder that keeps growing.
const folderOf = (module) => `src${Math.floor(module / 500) || ''}/m${module}`
export const sourcePath = (module, file) => `${folderOf(module)}/f${file}.ts`
const source = (module, file, revision) =>
  times(20, (line) => `export const m${module}f${file}v${line} = ${line || revision}\n`).join('')

const page = (module, next) => `> **Statut** : ✅ à jour, vérifié le ${day}
> **Type** : module
> **Portée** : \`${folderOf(module)}/**\`

# Module m${module}

Il prend les colis du quai ${module}, contrôle leur poids et leur adresse, puis les range dans la bonne tournée.

## Fichiers

| Fichier | Rôle |
|---|---|
${times(6, (file) => `| \`${sourcePath(module, file)}\` | Passe ${file} du tri, lancée une seule fois pour chaque colis |`).join('\n')}

## Déroulement

${times(5, (step) => `${step + 1}. La pesée ${step} refuse les colis **abîmés** et laisse les autres dans leur ordre d'arrivée.`).join('\n')}

## Écueils

- Un colis présenté deux fois garde son numéro, donc le rangement ne doit rien faire la seconde fois.
- Les poids sont en grammes, comme dans [le module suivant](m${next}.md#écueils).

On le teste avec \`npm run test\`.
`

/** A conforming repository. At scale 1: 20,000 files, 500 pages and 5,000 commits. */
export function generate(folder, scale) {
  const [modules, commits] = [500 * scale, 5000 * scale].map(Math.round)
  const stream = []
  const put = (path, text) => stream.push(`M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`)
  const begin = (index) =>
    stream.push(
      `commit refs/heads/main\ncommitter Bench <bench@example.invalid> ${Date.parse(day) / 1000 - (commits - 1 - index) * 600} +0000\ndata 0\n`
    )

  begin(0)
  times(modules, (module) => times(filesPerModule, (file) => put(sourcePath(module, file), source(module, file, 0))))
  put('package.json', '{"scripts": {"test": "node --test"}}\n')
  for (let index = 1; index < commits - 1; index += 1) {
    begin(index)
    for (const [module, file] of times(3, (k) => [(index * 11 + k * 97) % modules, (index + k) % filesPerModule]))
      put(sourcePath(module, file), source(module, file, index))
  }
  begin(commits - 1)
  times(modules, (module) => put(`docs/modules/m${module}.md`, page(module, (module + 1) % modules)))
  put(
    'docs/README.md',
    `# Documentation\n\n${times(modules, (module) => `- [m${module}](modules/m${module}.md)\n`).join('')}`
  )
  put(
    'CODEMAP.md',
    `<!-- contexte:convention\nlangue: fr\n-->\n\n# CODEMAP\n\nLes modules de \`src/\` sont décrits dans [les fiches](docs/README.md).\n`
  )
  put('TODOS.md', `# TODOS\n\n## État à la reprise, ${day}\n\n**Prochaine étape** : peser.\n`)
  put('CHANGELOG.md', `# CHANGELOG\n\n## ${day}, fiches\n\n**Pourquoi** : relais.\n\n**Rollback** : les ôter.\n`)

  execFileSync('git', ['init', '--quiet', '--initial-branch=main', folder])
  execFileSync('git', ['fast-import', '--quiet'], {cwd: folder, input: stream.join('')})
  execFileSync('git', ['reset', '--quiet', '--hard'], {cwd: folder})
}

/** Skills whose descriptions draw on a small vocabulary, which is the hard case for finding duplicates. */
export function skillFiles(count) {
  let seed = 1
  const word = () => `topic${(seed = (seed * 48271) % 2147483647) % 300}`
  return times(count, (index) => [
    `skills/s${index}/SKILL.md`,
    `---\nname: s${index}\ndescription: Handles ${times(12, word).join(' ')}.\n---\n\nGo.\n`
  ])
}
