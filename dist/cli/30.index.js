"use strict";
exports.id = 30;
exports.ids = [30];
exports.modules = {

/***/ 3649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./node_modules/vscode-languageserver/lib/node/main.js
var main = __webpack_require__(900);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./node_modules/vscode-languageserver/lib/common/api.js
var api = __webpack_require__(2104);
// EXTERNAL MODULE: ./node_modules/vscode-languageserver-textdocument/lib/esm/main.js
var esm_main = __webpack_require__(2365);
// EXTERNAL MODULE: ./build/git/git.js + 1 modules
var git = __webpack_require__(142);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(2071);
// EXTERNAL MODULE: ./build/secrets/scan.js + 7 modules
var scan = __webpack_require__(4243);
// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
// EXTERNAL MODULE: ./build/support/disk-paths.js
var disk_paths = __webpack_require__(9254);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/locale.js
var locale = __webpack_require__(3508);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
// EXTERNAL MODULE: ./build/version.js
var version = __webpack_require__(8508);
// EXTERNAL MODULE: ./build/rules/url.js
var url = __webpack_require__(2873);
;// CONCATENATED MODULE: ./build/lsp/convert.js



const severities = {
    error: api.DiagnosticSeverity.Error,
    warning: api.DiagnosticSeverity.Warning,
    notice: api.DiagnosticSeverity.Information
};
/** Both sides count UTF-16 units, but a finding counts from 1 and leaves out a byte-order mark. */
function positionOf(document, line, column) {
    const mark = line === 1 && document?.getText().startsWith('\uFEFF') ? 1 : 0;
    return { line: line - 1, character: column - 1 + mark };
}
/** A finding about a whole file is shown on its first line. */
function rangeOf(document, { line, column = 1, endLine = line, endColumn = column }) {
    return line && endLine
        ? api.Range.create(positionOf(document, line, column), positionOf(document, endLine, endColumn))
        : api.Range.create(0, 0, 0, document.getText(api.Range.create(0, 0, 1, 0)).trimEnd().length);
}
function diagnosticOf(document, finding) {
    return {
        range: rangeOf(document, finding),
        severity: severities[finding.severity],
        source: 'cloture',
        code: finding.rule,
        codeDescription: { href: (0,url/* ruleUrl */.Q)(finding.rule) },
        message: (0,plain/* visible */.RK)(finding.message)
    };
}
/** `document` is the file that the edit is for, when it is open. */
function textEditOf(document, { line, column, remove, insert }) {
    const lineEnd = /\r\n|\r|\n/.exec(document?.getText() ?? '')?.[0] ?? '\n';
    return {
        range: api.Range.create(positionOf(document, line, column), positionOf(document, line, column + remove.length)),
        newText: insert.replaceAll('\n', lineEnd)
    };
}

// EXTERNAL MODULE: ./build/engine/session.js + 12 modules
var engine_session = __webpack_require__(6309);
// EXTERNAL MODULE: ./build/report/totals.js
var totals = __webpack_require__(1756);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
;// CONCATENATED MODULE: ./build/lsp/watcher.js



// Systems limit watches, and an editor needs its share. Deeper folders are seen at the next save or git command.
const maxFolders = 2000;
const gitState = /^(?:HEAD|ORIG_HEAD|MERGE_HEAD|index|tables\.list)$/;
/**
 * Tells of a change to a repository's files or to HEAD. Editors do not all report one, and a recursive watch would walk
 * ignored folders too, so each folder that git lists is watched by itself.
 */
class Watcher {
    onChange;
    watchers = new Map();
    tree;
    constructor(onChange) {
        this.onChange = onChange;
    }
    /** Watches the folders of this tree, and no longer the others. */
    follow({ root, repository }, tree) {
        this.tree = tree;
        const previous = this.watchers;
        this.watchers = new Map();
        const folders = new Set(['', ...(tree?.paths.all.flatMap(paths/* ancestorsOf */.Gw) ?? [])]);
        for (const folder of [...folders].sort(paths/* byDepth */.$z).slice(0, maxFolders))
            this.add((0,external_node_path_.join)(root, folder), (name) => name !== '.git' && !this.isIgnored((0,paths/* childOf */.GG)(folder, name)));
        for (const folder of repository ? ['.', 'logs', 'reftable'] : [])
            this.add((0,external_node_path_.join)(repository?.gitDir ?? '', folder), (name) => gitState.test(name));
        // Closed last, so that no change falls between the two. A folder that was replaced needs its new watch.
        for (const watcher of previous.values())
            watcher?.close();
    }
    close() {
        for (const watcher of this.watchers.values())
            watcher?.close();
        this.watchers.clear();
    }
    isIgnored(path) {
        return this.tree !== undefined && !this.tree.paths.has(path) && this.tree.isIgnored(path);
    }
    add(folder, matters) {
        try {
            const watcher = (0,external_node_fs_.watch)(folder, { persistent: false }, (_, name) => (!name || matters(name)) && this.onChange());
            this.watchers.set(folder, watcher.on('error', this.onChange));
        }
        catch {
            // It is gone, or the system has no watch left.
        }
    }
}

;// CONCATENATED MODULE: ./build/lsp/project.js




/** A repository or plain folder in which the editor has files open. Typing only updates its session. */
class Project {
    root;
    session;
    isStale = true;
    texts = new Map();
    watcher;
    constructor(root, onChange) {
        this.root = root;
        this.watcher = new Watcher(() => {
            this.invalidate();
            onChange();
        });
    }
    /** The next check reads the files and history again. */
    invalidate() {
        this.isStale = true;
    }
    absolute(path) {
        return (0,external_node_path_.join)(this.session?.workspace.root ?? this.root, path);
    }
    /** `texts` has every open file, by its absolute path. */
    async check(texts) {
        const { isStale } = this;
        this.isStale = false;
        if (isStale)
            this.session?.refresh();
        const session = (this.session ??= new engine_session/* Session */.N({ cwd: this.root }));
        for (const file of this.texts.keys())
            if (!texts.has(file))
                session.update(file, undefined);
        this.texts.clear();
        for (const [file, text] of texts) {
            this.texts.set(file, text);
            session.update(file, text);
        }
        try {
            const { report, repo } = await session.run([...texts.keys()].filter((file) => session.pathOf(file)));
            if (isStale)
                this.watcher.follow(session.workspace, repo.tree);
            const findingsOf = (file) => {
                const named = session.pathOf(file) ?? '';
                // A link shows the findings of the document that it leads to.
                const real = repo.tree.realPath(named) ?? named;
                return report.findings.filter(({ path }) => path.normalize('NFC') === real);
            };
            return {
                findings: new Map(Array.from(texts.keys(), (file) => [file, findingsOf(file)])),
                skipped: (0,totals/* skippedLines */.kY)(report.skipped)
            };
        }
        catch (error) {
            // The cause, such as the settings, may be put right outside the editor.
            if (isStale)
                this.watcher.follow(session.workspace, undefined);
            this.isStale = true;
            throw error;
        }
    }
    close() {
        this.watcher.close();
    }
}

;// CONCATENATED MODULE: ./build/lsp/server.js















// Keystrokes, and the files of one checkout, come in bursts.
const quietMilliseconds = 150;
const isFile = (uri) => uri.startsWith('file:///');
const fileOf = ({ uri }) => (0,external_node_url_.fileURLToPath)(uri);
/** Publishes the findings of the open files. Checks run one at a time, each on the latest text. */
class Server {
    connection;
    documents = new api.TextDocuments(esm_main/* TextDocument */.V);
    projects = new Map();
    fixes = new Map();
    /** For each project, the last fault or list of skipped rules that the user was told of. */
    told = new Map();
    folders = [];
    timer;
    queue = Promise.resolve();
    constructor(connection) {
        this.connection = connection;
    }
    listen() {
        const { connection, documents } = this;
        connection.onInitialize(({ workspaceFolders, rootUri }) => {
            const uris = workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? ''];
            this.folders = uris.filter(isFile).map((uri) => fileOf({ uri }));
            return {
                serverInfo: { name: 'cloture', version: version/* version */.r },
                capabilities: {
                    textDocumentSync: { openClose: true, change: api.TextDocumentSyncKind.Incremental, save: true },
                    codeActionProvider: { codeActionKinds: [api.CodeActionKind.QuickFix] }
                }
            };
        });
        const reload = () => {
            for (const project of this.projects.values())
                project.invalidate();
            this.schedule();
        };
        documents.onDidChangeContent(() => this.schedule());
        documents.onDidSave(reload);
        documents.onDidClose(({ document: { uri } }) => {
            this.fixes.delete(uri);
            void connection.sendDiagnostics({ uri, diagnostics: [] });
            this.schedule();
        });
        connection.onDidChangeWatchedFiles(reload);
        connection.onCodeAction((request) => this.actionsFor(request));
        documents.listen(connection);
        connection.listen();
    }
    schedule() {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => void this.flush(), quietMilliseconds);
    }
    /** Starts the check that is waiting, if any, and resolves when all have ended. */
    flush() {
        if (this.timer)
            this.queue = this.queue.then(() => this.checkAll());
        clearTimeout(this.timer);
        this.timer = undefined;
        return this.queue;
    }
    get open() {
        return this.documents.all().filter(({ uri }) => isFile(uri) && !/%2f|%00/i.test(uri));
    }
    /** A stray file has no project: its folder could be the whole of a home. */
    rootOf(file) {
        const folder = (0,external_node_path_.dirname)(file);
        return (0,git/* enclosingWorkTree */.Er)(folder) ?? this.folders.find((root) => (0,disk_paths/* inside */.n)(root, folder) !== undefined);
    }
    async checkAll() {
        // The editor's documents change in place, so each is copied as it is now.
        const copies = this.open.map((open) => esm_main/* TextDocument */.V.create(open.uri, open.languageId, open.version, open.getText()));
        const byRoot = (0,collections/* groupBy */.$z)(copies, (document) => this.rootOf(fileOf(document)));
        for (const [root, project] of this.projects) {
            if (byRoot.has(root))
                continue;
            project.close();
            this.projects.delete(root);
        }
        for (const [root, documents] of byRoot) {
            if (root === undefined)
                continue;
            const project = this.projects.get(root) ?? new Project(root, () => this.schedule());
            this.projects.set(root, project);
            try {
                await this.check(root, project, documents);
            }
            catch (error) {
                for (const document of documents)
                    this.publish(document, [], []);
                const cause = (await (0,scan/* scanSecrets */.L)((0,errors/* describeFault */.Qx)(error))).masked;
                const text = (0,locale/* say */.cv)({ en: `cloture could not check: ${cause}`, fr: `cloture n\u2019a pas pu v\u00e9rifier : ${cause}` });
                this.tell(root, api.MessageType.Error, text);
            }
        }
    }
    async check(root, project, documents) {
        const { findings, skipped } = await project.check(new Map(documents.map((open) => [fileOf(open), open.getText()])));
        for (const document of documents) {
            const own = fileOf(document);
            const shown = (findings.get(own) ?? []).map((finding) => ({ finding, diagnostic: diagnosticOf(document, finding) }));
            const fixes = shown.flatMap(({ finding: { fix, path }, diagnostic }) => fix ? { diagnostic, edit: fix, file: fix.path === path ? own : project.absolute(fix.path) } : []);
            this.publish(document, shown.map(({ diagnostic }) => diagnostic), fixes);
        }
        this.tell(root, api.MessageType.Info, skipped.length ? `cloture: ${skipped.join(' ')}` : '');
    }
    /** Text that has changed meanwhile has a check of its own on the way. */
    publish({ uri, version }, diagnostics, all) {
        if (this.documents.get(uri)?.version !== version)
            return;
        this.fixes.set(uri, { version, all });
        void this.connection.sendDiagnostics({ uri, version, diagnostics });
    }
    tell(root, type, text) {
        if (text && this.told.get(root) !== text)
            void this.connection.sendNotification(api.ShowMessageNotification.type, { type, message: (0,plain/* visible */.RK)(text) });
        this.told.set(root, text);
    }
    async actionsFor({ textDocument: { uri }, range }) {
        await this.flush();
        const fixes = this.fixes.get(uri);
        if (!fixes || fixes.version !== this.documents.get(uri)?.version)
            return [];
        return fixes.all
            .filter(({ diagnostic: { range: at } }) => at.start.line <= range.end.line && range.start.line <= at.end.line)
            .map(({ diagnostic, edit, file }) => {
            const target = this.open.find((open) => fileOf(open) === file);
            return {
                title: (0,plain/* visible */.RK)(titleOf(edit)),
                kind: api.CodeActionKind.QuickFix,
                isPreferred: true,
                diagnostics: [diagnostic],
                edit: { changes: { [target?.uri ?? (0,external_node_url_.pathToFileURL)(file).href]: [textEditOf(target, edit)] } }
            };
        });
    }
}
function titleOf({ remove, insert }) {
    const [old, next] = [(0,support_text/* quote */.hD)(remove), (0,support_text/* quote */.hD)(insert)];
    if (!insert)
        return (0,locale/* say */.cv)({ en: `Remove ${old}`, fr: `Supprimer ${old}` });
    if (!remove)
        return (0,locale/* say */.cv)({ en: `Insert ${next}`, fr: `Ins\u00e9rer ${next}` });
    return (0,locale/* say */.cv)({ en: `Replace ${old} with ${next}`, fr: `Remplacer ${old} par ${next}` });
}

;// CONCATENATED MODULE: ./build/commands/lsp.js


const command = {
    options: {
        stdio: { help: 'accepted for the editors that pass it: there is no other transport' },
        clientProcessId: { value: 'PID', help: 'exit when this process has ended' }
    },
    run() {
        new Server((0,main.createConnection)(process.stdin, process.stdout)).listen();
        // The connection ends the process, with the exit code that the protocol asks for.
        return 0;
    }
};


/***/ })

};
;