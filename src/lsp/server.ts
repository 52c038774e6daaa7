import {dirname} from 'node:path'
import {fileURLToPath, pathToFileURL} from 'node:url'
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Connection,
  type Diagnostic,
  MessageType,
  ShowMessageNotification,
  TextDocumentSyncKind,
  TextDocuments
} from 'vscode-languageserver'
import {TextDocument} from 'vscode-languageserver-textdocument'
import {enclosingWorkTree} from '../git/git.js'
import type {Edit} from '../model.js'
import {visible} from '../report/plain.js'
import {scanSecrets} from '../secrets/scan.js'
import {groupBy} from '../support/collections.js'
import {inside} from '../support/disk-paths.js'
import {describeFault} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {version} from '../version.js'
import {diagnosticOf, textEditOf} from './convert.js'
import {Project} from './project.js'

// Keystrokes, and the files of one checkout, come in bursts.
const quietMilliseconds = 150

interface Fix {
  diagnostic: Diagnostic
  edit: Edit
  file: string
}

const isFile = (uri: string): boolean => uri.startsWith('file:///')
const fileOf = ({uri}: {uri: string}): string => fileURLToPath(uri)

/** Publishes the findings of the open files. Checks run one at a time, each on the latest text. */
export class Server {
  private readonly documents = new TextDocuments(TextDocument)
  private readonly projects = new Map<string, Project>()
  private readonly fixes = new Map<string, {version: number; all: Fix[]}>()
  /** For each project, the last fault or list of skipped rules that the user was told of. */
  private readonly told = new Map<string, string>()
  private folders: string[] = []
  private timer?: NodeJS.Timeout
  private queue = Promise.resolve()

  constructor(private readonly connection: Connection) {}

  listen(): void {
    const {connection, documents} = this
    connection.onInitialize(({workspaceFolders, rootUri}) => {
      const uris = workspaceFolders?.map(({uri}) => uri) ?? [rootUri ?? '']
      this.folders = uris.filter(isFile).map((uri) => fileOf({uri}))
      return {
        serverInfo: {name: 'cloture', version},
        capabilities: {
          textDocumentSync: {openClose: true, change: TextDocumentSyncKind.Incremental, save: true},
          codeActionProvider: {codeActionKinds: [CodeActionKind.QuickFix]}
        }
      }
    })
    const reload = (): void => {
      for (const project of this.projects.values()) project.invalidate()
      this.schedule()
    }
    documents.onDidChangeContent(() => this.schedule())
    documents.onDidSave(reload)
    documents.onDidClose(({document: {uri}}) => {
      this.fixes.delete(uri)
      void connection.sendDiagnostics({uri, diagnostics: []})
      this.schedule()
    })
    connection.onDidChangeWatchedFiles(reload)
    connection.onCodeAction((request) => this.actionsFor(request))
    documents.listen(connection)
    connection.listen()
  }

  private schedule(): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => void this.flush(), quietMilliseconds)
  }

  /** Starts the check that is waiting, if any, and resolves when all have ended. */
  private flush(): Promise<void> {
    if (this.timer) this.queue = this.queue.then(() => this.checkAll())
    clearTimeout(this.timer)
    this.timer = undefined
    return this.queue
  }

  private get open(): TextDocument[] {
    return this.documents.all().filter(({uri}) => isFile(uri) && !/%2f|%00/i.test(uri))
  }

  /** A stray file has no project: its folder could be the whole of a home. */
  private rootOf(file: string): string | undefined {
    const folder = dirname(file)
    return enclosingWorkTree(folder) ?? this.folders.find((root) => inside(root, folder) !== undefined)
  }

  private async checkAll(): Promise<void> {
    // The editor's documents change in place, so each is copied as it is now.
    const copies = this.open.map((open) => TextDocument.create(open.uri, open.languageId, open.version, open.getText()))
    const byRoot = groupBy(copies, (document) => this.rootOf(fileOf(document)))
    for (const [root, project] of this.projects) {
      if (byRoot.has(root)) continue
      project.close()
      this.projects.delete(root)
    }
    for (const [root, documents] of byRoot) {
      if (root === undefined) continue
      const project = this.projects.get(root) ?? new Project(root, () => this.schedule())
      this.projects.set(root, project)
      try {
        await this.check(root, project, documents)
      } catch (error) {
        for (const document of documents) this.publish(document, [], [])
        const cause = (await scanSecrets(describeFault(error))).masked
        const text = say({en: `cloture could not check: ${cause}`, fr: `cloture n’a pas pu vérifier : ${cause}`})
        this.tell(root, MessageType.Error, text)
      }
    }
  }

  private async check(root: string, project: Project, documents: TextDocument[]): Promise<void> {
    const {findings, skipped} = await project.check(new Map(documents.map((open) => [fileOf(open), open.getText()])))
    for (const document of documents) {
      const own = fileOf(document)
      const shown = (findings.get(own) ?? []).map((finding) => ({finding, diagnostic: diagnosticOf(document, finding)}))
      const fixes = shown.flatMap(({finding: {fix, path}, diagnostic}) =>
        fix ? {diagnostic, edit: fix, file: fix.path === path ? own : project.absolute(fix.path)} : []
      )
      this.publish(
        document,
        shown.map(({diagnostic}) => diagnostic),
        fixes
      )
    }
    this.tell(root, MessageType.Info, skipped.length ? `cloture: ${skipped.join(' ')}` : '')
  }

  /** Text that has changed meanwhile has a check of its own on the way. */
  private publish({uri, version}: TextDocument, diagnostics: Diagnostic[], all: Fix[]): void {
    if (this.documents.get(uri)?.version !== version) return
    this.fixes.set(uri, {version, all})
    void this.connection.sendDiagnostics({uri, version, diagnostics})
  }

  private tell(root: string, type: MessageType, text: string): void {
    if (text && this.told.get(root) !== text)
      void this.connection.sendNotification(ShowMessageNotification.type, {type, message: visible(text)})
    this.told.set(root, text)
  }

  private async actionsFor({textDocument: {uri}, range}: CodeActionParams): Promise<CodeAction[]> {
    await this.flush()
    const fixes = this.fixes.get(uri)
    if (!fixes || fixes.version !== this.documents.get(uri)?.version) return []
    return fixes.all
      .filter(({diagnostic: {range: at}}) => at.start.line <= range.end.line && range.start.line <= at.end.line)
      .map(({diagnostic, edit, file}) => {
        const target = this.open.find((open) => fileOf(open) === file)
        return {
          title: visible(titleOf(edit)),
          kind: CodeActionKind.QuickFix,
          isPreferred: true,
          diagnostics: [diagnostic],
          edit: {changes: {[target?.uri ?? pathToFileURL(file).href]: [textEditOf(target, edit)]}}
        }
      })
  }
}

function titleOf({remove, insert}: Edit): string {
  const [old, next] = [quote(remove), quote(insert)]
  if (!insert) return say({en: `Remove ${old}`, fr: `Supprimer ${old}`})
  if (!remove) return say({en: `Insert ${next}`, fr: `Insérer ${next}`})
  return say({en: `Replace ${old} with ${next}`, fr: `Remplacer ${old} par ${next}`})
}
