"use strict";
exports.id = 903;
exports.ids = [903];
exports.modules = {

/***/ 9903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  agent: () => (/* reexport */ agent_command),
  archive: () => (/* reexport */ archive_command),
  checkpoint: () => (/* reexport */ checkpoint),
  close: () => (/* reexport */ close_command),
  explain: () => (/* reexport */ explain_command),
  fix: () => (/* reexport */ fix),
  init: () => (/* reexport */ init_command),
  levels: () => (/* reexport */ levels_command),
  resume: () => (/* reexport */ resume_command),
  rotate: () => (/* reexport */ rotate_command),
  rules: () => (/* reexport */ rules_command),
  scanSecrets: () => (/* reexport */ scan/* scanSecrets */.L),
  verify: () => (/* reexport */ verify_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/engine/judge.js + 22 modules
var judge = __webpack_require__(5397);
// EXTERNAL MODULE: ./build/engine/redact.js
var redact = __webpack_require__(4706);
// EXTERNAL MODULE: ./build/engine/report.js
var engine_report = __webpack_require__(5337);
// EXTERNAL MODULE: ./build/facts/store.js + 1 modules
var facts_store = __webpack_require__(7698);
// EXTERNAL MODULE: ./build/history/past.js
var past = __webpack_require__(4291);
// EXTERNAL MODULE: ./build/repo/classify.js
var classify = __webpack_require__(1847);
// EXTERNAL MODULE: ./build/repo/layout.js
var layout = __webpack_require__(7503);
// EXTERNAL MODULE: ./build/repo/load.js + 1 modules
var load = __webpack_require__(8321);
// EXTERNAL MODULE: ./build/repo/settings.js
var settings = __webpack_require__(7440);
// EXTERNAL MODULE: ./build/rules/apply.js
var apply = __webpack_require__(9144);
// EXTERNAL MODULE: ./build/rules/index.js + 60 modules
var rules = __webpack_require__(4308);
// EXTERNAL MODULE: ./build/support/cache.js
var cache = __webpack_require__(2950);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/file-kinds.js
var file_kinds = __webpack_require__(5086);
// EXTERNAL MODULE: ./build/support/memo.js
var memo = __webpack_require__(7608);
// EXTERNAL MODULE: ./build/support/paths.js
var support_paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/snapshot/disk.js
var disk = __webpack_require__(632);
// EXTERNAL MODULE: ./build/support/limits.js
var limits = __webpack_require__(4046);
// EXTERNAL MODULE: ./build/support/path-list.js
var path_list = __webpack_require__(2982);
;// CONCATENATED MODULE: ./build/agent/files.js






// The rules work on paths without a leading slash, so the top of the file system stands for a repository's root.
const toListed = (absolute) => absolute.split(external_node_path_.sep).join('/').replace(/^\//, '');
const toAbsolute = (listed) => (/^[a-z]:/i.test(listed) ? listed : `/${listed}`);
const notSkills = new Set([
    '.archive',
    '.hub',
    '.curator_backups',
    '.git',
    'node_modules',
    '.venv',
    'venv',
    '__pycache__'
]);
const mostFiles = 50_000;
function explain(path, error) {
    return `Skipped ${path}: ${(0,errors/* codeOf */.$N)(error) === 'ENOENT' ? 'it is a link to something that does not exist' : (0,errors/* causeOf */.rl)(error)}.`;
}
/** Whether there is a file to read. A broken link gets a message. */
function isPresent(path, problems) {
    try {
        return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) !== undefined && (0,external_node_fs_.statSync)(path).isFile();
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOTDIR')
            problems.push(explain(path, error));
        return false;
    }
}
/** The files under a skills folder. Links are followed, as agents do, and each real folder is listed once. */
function listSkillFiles(top, seen, problems) {
    const files = [];
    const visit = (path, above) => {
        try {
            if (!(0,external_node_fs_.statSync)(path).isDirectory()) {
                if ((0,external_node_fs_.statSync)(path).isFile())
                    files.push(path);
                return;
            }
            const real = external_node_fs_.realpathSync.native(path);
            if (above.some((folder) => folder === real || folder.startsWith(real + external_node_path_.sep)))
                problems.push(`Skipped ${path}: it is a link that loops back to ${real}.`);
            else if (!seen.has(real) && files.length < mostFiles) {
                seen.add(real);
                for (const name of (0,external_node_fs_.readdirSync)(path).sort())
                    if (!notSkills.has(name))
                        visit((0,external_node_path_.join)(path, name), [...above, real]);
            }
        }
        catch (error) {
            problems.push(explain(path, error));
        }
    };
    if ((0,external_node_fs_.existsSync)(top) || isPresent(top, problems))
        visit(top, []);
    if (files.length >= mostFiles)
        problems.push(`Stopped listing ${top} at ${mostFiles} files.`);
    return files;
}
function snapshotOf(files) {
    const read = (path) => {
        try {
            return (0,external_node_fs_.statSync)(toAbsolute(path)).size > limits/* limits */.F.fileBytes
                ? { reason: disk/* tooLarge */.g$, stamp: '' }
                : (0,external_node_fs_.readFileSync)(toAbsolute(path));
        }
        catch (error) {
            return { reason: (0,errors/* causeOf */.rl)(error), stamp: '' };
        }
    };
    return {
        paths: new path_list/* PathList */.i([...new Set(files.map(toListed))].sort()),
        special: new Map(),
        storedPath: toAbsolute,
        idOf: (path) => (0,disk/* contentId */.fm)(read(path)),
        read: (paths) => paths.map(read)
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/repo/workspace.js + 6 modules
var repo_workspace = __webpack_require__(7296);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
// EXTERNAL MODULE: ./node_modules/fast-glob/out/index.js
var out = __webpack_require__(5648);
// EXTERNAL MODULE: ./build/support/encoding.js + 1 modules
var encoding = __webpack_require__(9553);
;// CONCATENATED MODULE: ./build/agent/home.js






function isFolder(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isDirectory();
}
function subfoldersOf(path, { problems }) {
    try {
        return (0,external_node_fs_.readdirSync)(path)
            .sort()
            .map((name) => (0,external_node_path_.join)(path, name))
            .filter(isFolder);
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            problems.push(`Cannot list ${path}: ${(0,errors/* causeOf */.rl)(error)}.`);
        return [];
    }
}
function notesIn(folder) {
    return out.sync('*.md', { cwd: folder, suppressErrors: true })
        .sort()
        .map((name) => (0,external_node_path_.join)(folder, name));
}
function expandHome(path, userHome) {
    return path.replace(/^(?:~|\$HOME)(?=$|[\\/])/, () => userHome);
}
/** An absent file gives undefined in silence, and a broken one with a message. Parsers' own messages may quote a secret. */
function readSettingsFile(path, parse, { problems }) {
    let text;
    try {
        if ((0,external_node_fs_.statSync)(path).size > limits/* limits */.F.fileBytes)
            throw new Error(`it is larger than ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.fileBytes)}`);
        text = (0,encoding/* readableText */.Gh)((0,external_node_fs_.readFileSync)(path)) ?? '';
        return parse(text);
    }
    catch (error) {
        const cause = text === undefined ? (0,errors/* causeOf */.rl)(error) : 'its syntax is invalid';
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            problems.push(`Cannot read ${path}: ${cause}. The defaults were used; mend the file.`);
        return undefined;
    }
}
/** A value inside settings of unknown shape. */
function dig(value, ...keys) {
    return keys.reduce((inner, key) => inner && typeof inner === 'object' && Object.hasOwn(inner, key)
        ? inner[key]
        : undefined, value);
}
function positive(value, otherwise) {
    return Number(value) > 0 ? Number(value) : otherwise;
}

;// CONCATENATED MODULE: ./build/agent/claude.js


function findClaude(search) {
    const { env, userHome } = search;
    const root = env.CLAUDE_CONFIG_DIR ? (0,external_node_path_.resolve)(expandHome(env.CLAUDE_CONFIG_DIR, userHome)) : (0,external_node_path_.join)(userHome, '.claude');
    if (env.CLAUDE_CONFIG_DIR && !isFolder(root))
        search.problems.push(`CLAUDE_CONFIG_DIR names ${root}, which is no folder.`);
    return isFolder(root) ? [claudeHome(root, search)] : [];
}
function claudeHome(root, search) {
    const indexes = subfoldersOf((0,external_node_path_.join)(root, 'projects'), search).map((project) => ({
        path: (0,external_node_path_.join)(project, 'memory', 'MEMORY.md'),
        kind: 'memory',
        perProject: true,
        limits: { lines: 200, bytes: 25_000 }
    }));
    return {
        platform: 'Claude Code',
        root,
        memories: [...indexes, { path: (0,external_node_path_.join)(root, 'USER.md'), kind: 'user', limits: {} }],
        instructions: [
            (0,external_node_path_.join)(root, 'CLAUDE.md'),
            ...indexes.flatMap(({ path }) => notesIn((0,external_node_path_.dirname)(path)).filter((topic) => topic !== path))
        ],
        skillFolders: [(0,external_node_path_.join)(root, 'skills')],
        recordOf: () => ({})
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./build/convention/dates.js
var convention_dates = __webpack_require__(9167);
;// CONCATENATED MODULE: ./build/agent/hermes.js




function findHermes(search) {
    const { env, userHome } = search;
    const usual = process.platform === 'win32' && env.LOCALAPPDATA ? (0,external_node_path_.join)(env.LOCALAPPDATA, 'hermes') : (0,external_node_path_.join)(userHome, '.hermes');
    const root = env.HERMES_HOME ? (0,external_node_path_.resolve)(expandHome(env.HERMES_HOME, userHome)) : usual;
    if (env.HERMES_HOME && !isFolder(root))
        search.problems.push(`HERMES_HOME names ${root}, which is no folder.`);
    return isFolder(root) ? hermesHomes(root, search) : [];
}
function hermesHomes(root, search) {
    return [root, ...subfoldersOf((0,external_node_path_.join)(root, 'profiles'), search)].map((folder) => hermesHome(folder, search));
}
function hermesHome(root, search) {
    const config = readSettingsFile((0,external_node_path_.join)(root, 'config.yaml'), (text) => (0,dist/* parse */.qg)(text, { logLevel: 'error' }), search);
    const skills = (0,external_node_path_.join)(root, 'skills');
    const json = (text) => JSON.parse(text);
    const usage = readSettingsFile((0,external_node_path_.join)(skills, '.usage.json'), json, search);
    const hub = readSettingsFile((0,external_node_path_.join)(skills, '.hub', 'lock.json'), json, search);
    const bundled = readSettingsFile((0,external_node_path_.join)(skills, '.bundled_manifest'), (text) => text.split('\n').map((line) => line.split(':', 1)[0]?.trim()), search);
    const limit = (key, usual) => ({
        characters: positive(dig(config, 'memory', key), usual)
    });
    const isInstalled = (name) => [dig(hub, 'installed', name), dig(hub, 'skills', name), dig(hub, name)].some(Boolean);
    return {
        platform: 'Hermes Agent',
        root,
        memories: [
            { path: (0,external_node_path_.join)(root, 'memories', 'MEMORY.md'), kind: 'memory', limits: limit('memory_char_limit', 2200) },
            { path: (0,external_node_path_.join)(root, 'memories', 'USER.md'), kind: 'user', limits: limit('user_char_limit', 1375) },
            { path: (0,external_node_path_.join)(root, 'SOUL.md'), kind: 'soul', limits: {} }
        ],
        instructions: [],
        skillFolders: [skills],
        recordOf(...names) {
            const record = names.map((name) => dig(usage, name)).find(Boolean);
            const dates = ['last_used_at', 'last_viewed_at', 'last_patched_at', 'created_at'].flatMap((key) => {
                const value = dig(record, key);
                return typeof value === 'string' ? ((0,convention_dates/* findDate */.OJ)(value)?.iso ?? []) : [];
            });
            const own = !names.some((name) => bundled?.includes(name) || isInstalled(name));
            return { own, pinned: dig(record, 'pinned') === true, lastActive: dates.sort().at(-1) };
        }
    };
}

// EXTERNAL MODULE: ./node_modules/json5/lib/index.js
var lib = __webpack_require__(4841);
;// CONCATENATED MODULE: ./build/agent/openclaw.js




const mostIncludes = 10;
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
function merged(left, right) {
    if (Array.isArray(left) && Array.isArray(right))
        return [...left, ...right];
    if (!isObject(left) || !isObject(right))
        return right ?? left;
    return Object.fromEntries(Object.keys({ ...left, ...right }).map((key) => [key, merged(left[key], right[key])]));
}
function readConfig(path, search, trail = []) {
    if (trail.includes(path) || trail.length > mostIncludes) {
        search.problems.push(`Cannot follow $include in ${trail.at(-1)}: the includes form a loop.`);
        return undefined;
    }
    if (trail.length && !(0,external_node_fs_.existsSync)(path))
        search.problems.push(`${trail.at(-1)} includes ${path}, which does not exist.`);
    const expand = (value) => {
        if (Array.isArray(value))
            return value.map(expand);
        if (!isObject(value))
            return value;
        const { $include: included = [], ...own } = value;
        const parts = [included]
            .flat()
            .map((name) => readConfig((0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), expandHome(String(name), search.userHome)), search, [...trail, path]));
        const rest = Object.entries(own).map(([key, inner]) => [key, expand(inner)]);
        return [...parts, ...(rest.length ? [Object.fromEntries(rest)] : [])].reduce(merged, undefined);
    };
    return expand(readSettingsFile(path, (text) => lib.parse(text), search));
}
function findOpenClaw(search, stateFolder) {
    const { env } = search;
    const userHome = env.OPENCLAW_HOME ? (0,external_node_path_.resolve)(expandHome(env.OPENCLAW_HOME, search.userHome)) : search.userHome;
    const place = (path) => typeof path === 'string' && path ? (0,external_node_path_.resolve)(userHome, expandHome(path, userHome)) : undefined;
    const profile = env.OPENCLAW_PROFILE && env.OPENCLAW_PROFILE !== 'default' ? `-${env.OPENCLAW_PROFILE}` : '';
    const state = stateFolder ?? place(env.OPENCLAW_STATE_DIR) ?? (0,external_node_path_.join)(userHome, `.openclaw${profile}`);
    const config = readConfig((stateFolder ? undefined : place(env.OPENCLAW_CONFIG_PATH)) ?? (0,external_node_path_.join)(state, 'openclaw.json'), { ...search, userHome });
    const defaults = dig(config, 'agents', 'defaults');
    const usual = [(0,external_node_path_.join)(state, 'workspace'), (0,external_node_path_.join)(userHome, '.openclaw', `workspace${profile}`)].slice(0, profile ? 2 : 1);
    const fallback = place(dig(defaults, 'workspace')) ?? place(env.OPENCLAW_WORKSPACE_DIR) ?? usual.find(isFolder);
    const agents = [dig(config, 'agents', 'entries'), dig(config, 'agents', 'list')].flatMap((group) => Object.values(group ?? {}));
    const workspaces = new Map();
    for (const agent of [...agents, undefined]) {
        const workspace = place(dig(agent, 'workspace')) ?? fallback;
        if (workspace === undefined || workspaces.has(workspace))
            continue;
        if (isFolder(workspace))
            workspaces.set(workspace, positive(dig(agent, 'bootstrapMaxChars') ?? dig(defaults, 'bootstrapMaxChars'), usualLimit));
        else
            search.problems.push(`OpenClaw's settings name the workspace ${workspace}, which is no folder.`);
    }
    // Shared skills are audited once, with the first workspace.
    const shared = [(0,external_node_path_.join)(userHome, '.agents', 'skills'), (0,external_node_path_.join)(state, 'skills')];
    if (workspaces.size === 0 && isFolder((0,external_node_path_.join)(state, 'skills')))
        return [{ ...openClawWorkspace(state), skillFolders: shared }];
    return Array.from(workspaces, ([root, limit], index) => openClawWorkspace(root, limit, index ? [] : shared));
}
const usualLimit = 20_000;
const userLimit = 4000;
function openClawWorkspace(root, limit = usualLimit, sharedSkills = []) {
    return {
        platform: 'OpenClaw',
        root,
        memories: [
            { path: (0,external_node_path_.join)(root, 'MEMORY.md'), kind: 'memory', limits: { characters: limit } },
            { path: (0,external_node_path_.join)(root, 'USER.md'), kind: 'user', limits: { characters: Math.min(limit, userLimit) } },
            { path: (0,external_node_path_.join)(root, 'SOUL.md'), kind: 'soul', limits: { characters: limit } }
        ],
        instructions: [(0,external_node_path_.join)(root, 'AGENTS.md'), (0,external_node_path_.join)(root, 'TOOLS.md'), ...notesIn((0,external_node_path_.join)(root, 'memory'))],
        skillFolders: [(0,external_node_path_.join)(root, 'skills'), (0,external_node_path_.join)(root, '.agents', 'skills'), ...sharedSkills],
        recordOf: () => ({})
    };
}

;// CONCATENATED MODULE: ./build/agent/find.js










const noHomeReason = 'no home of Hermes Agent, OpenClaw or Claude Code was found (`--home DIR` names one)';
/** `named` is what `--home` gave. */
function findHomes(named) {
    const search = { env: process.env, userHome: (0,external_node_os_.homedir)(), problems: [] };
    const homes = named === undefined ? findAll(search) : identify((0,external_node_path_.resolve)(named), search);
    return { homes, userHome: search.userHome, problems: search.problems };
}
/** A platform whose variables are set is most likely the one that is running. */
function findAll(search) {
    const isSet = (pattern) => Object.keys(search.env).some((name) => pattern.test(name));
    const platforms = [
        { homes: findHermes(search), active: isSet(/^HERMES_/) },
        { homes: findOpenClaw(search), active: isSet(/^OPENCLAW_/) },
        { homes: findClaude(search), active: isSet(/^CLAUDE(?:CODE|_CONFIG_DIR)$/) }
    ];
    // An agent that works inside one of several workspaces is that one's.
    const isHere = ({ root }) => ((0,repo_workspace/* inside */.n)(root, process.cwd()) === undefined ? 0 : root.length);
    return platforms
        .sort((left, right) => Number(right.active) - Number(left.active))
        .flatMap(({ homes }) => homes.sort((left, right) => isHere(right) - isHere(left)));
}
function identify(root, search) {
    if (!isFolder(root))
        throw new errors/* UserError */.yo(`\`--home\` names ${(0,support_text/* quote */.hD)(root)}, which is no folder. Check the path.`);
    const has = (...names) => names.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name)));
    const hasHermesFiles = has('memories', 'skills/.usage.json') || (has('config.yaml', 'profiles') && !has('MEMORY.md'));
    if (hasHermesFiles || (0,external_node_path_.basename)(root) === '.hermes')
        return hermesHomes(root, search);
    if (has('openclaw.json', 'workspace'))
        return findOpenClaw({ ...search, env: {} }, root);
    if (has('MEMORY.md', 'USER.md', 'SOUL.md'))
        return [openClawWorkspace(root)];
    if (has('.hermes', '.openclaw', '.claude'))
        return findAll({ ...search, env: {}, userHome: root });
    if (has('projects', 'settings.json', 'skills', 'CLAUDE.md') || (0,external_node_path_.basename)(root) === '.claude')
        return [claudeHome(root, search)];
    throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(root)} holds no memory files and no skills. Give \`--home\` the folder that has them, such as ~/.hermes.`);
}

// EXTERNAL MODULE: ./build/markdown/fences.js
var fences = __webpack_require__(4400);
// EXTERNAL MODULE: ./build/repo/docs.js
var docs = __webpack_require__(6986);
// EXTERNAL MODULE: ./build/support/hash.js
var hash = __webpack_require__(5274);
;// CONCATENATED MODULE: ./build/agent/memory.js




/** Hermes parts entries with a `§` line. Elsewhere an entry is a list item or a paragraph. */
function splitEntries(lines) {
    const isDelimited = lines.some((line) => line.trim() === '§');
    const entries = [];
    let open;
    let heading = '';
    const fence = new fences/* FenceTracker */.G();
    for (const [index, line] of lines.entries()) {
        const text = line.trim();
        const isCode = fence.read(line) || fence.isInside;
        if (!isCode && !isDelimited && /^#{2,6} /.test(text))
            heading = text;
        if (text === '§' || (!isDelimited && (isCode || /^(?:$|#{1,6} |---|<!--)/.test(text))))
            open = undefined;
        else if (open && (isDelimited || !/^(?:[-*+]|\d+\.) /.test(text)))
            open.text += ` ${text}`;
        else if (text)
            entries.push((open = { line: index + 1, heading, text: text.replace(/^(?:[-*+]|\d+\.) /, '') }));
    }
    return entries.map((entry) => ({ ...entry, text: (0,support_text/* oneLine */.TN)(entry.text).slice(0, 5000) }));
}
function soulDigest(text) {
    return (0,hash/* digest */.b)(text.trim());
}
function readMemory(doc, { kind, perProject, limits }) {
    const text = doc.repo.files.text(doc.path) ?? '';
    const amounts = { characters: (0,support_text/* codePoints */.BH)(text.trim()), lines: doc.facts.lines, bytes: Buffer.byteLength(text) };
    const sizes = ['characters', 'lines', 'bytes'].flatMap((unit) => limits[unit] ? { unit, limit: limits[unit], amount: amounts[unit] } : []);
    return {
        path: doc.path,
        kind,
        perProject,
        sizes,
        entries: doc.facts.refusal ? [] : splitEntries((0,docs/* linesOf */.Dx)(doc)),
        digest: soulDigest(text)
    };
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var valibot_dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/support/validate.js
var validate = __webpack_require__(2904);
// EXTERNAL MODULE: ./build/git/git.js + 1 modules
var git_git = __webpack_require__(2403);
;// CONCATENATED MODULE: ./build/write/commit.js







const staging = 'journal-staging.json';
const ready = 'journal-ready.json';
const stagedName = (file) => `${file}.cloture-new`;
function commit(draft, stateFolder, job = '') {
    const { root, moves, writes } = draft;
    if (moves.length + writes.length === 0)
        return;
    const journal = {
        job,
        moves,
        writes: writes.map(({ path, before }) => ({ path, before: before && (0,hash/* digest */.b)(before) }))
    };
    const created = [];
    let current = stateFolder;
    try {
        writeDurably((0,external_node_path_.join)(stateFolder, staging), JSON.stringify(journal));
        for (const { to } of moves)
            created.push(external_node_fs_.mkdirSync((0,external_node_path_.dirname)((0,external_node_path_.join)(root, (current = to))), { recursive: true }));
        for (const { path, after, executable } of writes) {
            current = path;
            const [file, source] = [(0,external_node_path_.join)(root, path), (0,external_node_path_.join)(root, moves.find(({ to }) => to === path)?.from ?? path)];
            created.push(external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true }));
            const mode = external_node_fs_.statSync(source, { throwIfNoEntry: false })?.mode;
            if (mode !== undefined)
                external_node_fs_.accessSync(source, external_node_fs_.constants.W_OK);
            writeDurably(stagedName(file), after);
            if (mode !== undefined || executable)
                external_node_fs_.chmodSync(stagedName(file), mode ?? 0o755);
        }
        const edited = journal.writes.find((write) => !isAsExpected(root, moves.find(({ to }) => to === write.path)?.from ?? write.path, write.before));
        current = edited?.path ?? moves[0]?.from ?? current;
        if (edited)
            throw new Error('another program changed it meanwhile');
        external_node_fs_.renameSync((0,external_node_path_.join)(stateFolder, staging), (0,external_node_path_.join)(stateFolder, ready));
        for (const move of moves)
            applyMove(root, move);
    }
    catch (error) {
        discard(root, stateFolder, journal);
        for (const folder of created)
            if (folder)
                removeIfEmpty(folder);
        throw new errors/* UserError */.yo(`Cannot write ${(0,support_text/* quote */.hD)(current)}: ${(0,errors/* causeOf */.rl)(error)}. Nothing was changed. Mend that, and run the command again.`);
    }
    finish(root, stateFolder, journal);
}
/** Clears up after a run that was killed. Returns its job when that could be finished. */
function recover(root, stateFolder) {
    const [unready, journal] = [readJournal((0,external_node_path_.join)(stateFolder, staging)), readJournal((0,external_node_path_.join)(stateFolder, ready))];
    if (unready)
        discard(root, stateFolder, unready);
    if (!journal)
        return undefined;
    for (const move of journal.moves)
        applyMove(root, move);
    return finish(root, stateFolder, journal) ? journal.job : undefined;
}
function finish(root, stateFolder, journal) {
    let isWhole = true;
    for (const { path, before } of journal.writes) {
        const file = (0,external_node_path_.join)(root, path);
        if (!external_node_fs_.existsSync(stagedName(file)))
            continue;
        // A file that was edited since wins. What comes later may rely on this write, so that is dropped too.
        isWhole &&= isAsExpected(root, path, before);
        try {
            if (isWhole)
                external_node_fs_.renameSync(stagedName(file), file);
        }
        catch (error) {
            throw new errors/* UserError */.yo(`Cannot replace ${(0,support_text/* quote */.hD)(path)}: ${(0,errors/* causeOf */.rl)(error)}. Every file is whole; run the command again to finish.`);
        }
    }
    discard(root, stateFolder, journal);
    return isWhole;
}
function applyMove(root, { from, to, tracked }) {
    const [source, target] = [(0,external_node_path_.join)(root, from), (0,external_node_path_.join)(root, to)];
    if (!external_node_fs_.existsSync(source) || external_node_fs_.existsSync(target))
        return;
    const git = new git_git/* Git */.TU(root);
    if (tracked)
        git.text([...git.withoutPrograms(), 'mv', '--', from, to]);
    else
        external_node_fs_.renameSync(source, target);
}
function isAsExpected(root, path, before) {
    const file = (0,external_node_path_.join)(root, path);
    return (external_node_fs_.existsSync(file) ? (0,hash/* digest */.b)(external_node_fs_.readFileSync(file)) : undefined) === before;
}
function discard(root, stateFolder, { writes }) {
    const files = [
        ...writes.map(({ path }) => stagedName((0,external_node_path_.join)(root, path))),
        (0,external_node_path_.join)(stateFolder, staging),
        (0,external_node_path_.join)(stateFolder, ready)
    ];
    for (const file of files)
        if (external_node_fs_.existsSync(file))
            external_node_fs_.rmSync(file);
}
function removeIfEmpty(folder) {
    const entries = external_node_fs_.existsSync(folder) ? external_node_fs_.readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
    if (entries.every((entry) => entry.isDirectory()))
        external_node_fs_.rmSync(folder, { recursive: true, force: true });
}
function readJournal(file) {
    try {
        const journal = JSON.parse(external_node_fs_.readFileSync(file, 'utf8'));
        const paths = [...journal.writes.map(({ path }) => path), ...journal.moves.flatMap(({ from, to }) => [from, to])];
        return paths.every((path) => (0,support_paths/* resolveFrom */.dx)('', path) === path) ? journal : undefined;
    }
    catch {
        return undefined;
    }
}
function writeDurably(file, content) {
    // Removing first means that a link left under this name is not written through.
    external_node_fs_.rmSync(file, { force: true });
    external_node_fs_.writeFileSync(file, content, { flag: 'wx', flush: true });
}
/** For a file of our own, outside any draft. */
function replaceFile(file, content) {
    try {
        external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true });
        writeDurably(stagedName(file), content);
        external_node_fs_.renameSync(stagedName(file), file);
    }
    catch (error) {
        if (external_node_fs_.existsSync(stagedName(file)))
            external_node_fs_.rmSync(stagedName(file));
        throw new errors/* UserError */.yo(`Cannot write ${(0,support_text/* quote */.hD)(file)}: ${(0,errors/* causeOf */.rl)(error)}. Mend that, and run the command again.`);
    }
}

// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(3648);
;// CONCATENATED MODULE: ./build/write/lock.js





// A killed command's lock is taken over once it has gone this long without a sign of life.
const staleMilliseconds = 8000;
const waiting = { retries: 1200, factor: 1, minTimeout: 50, maxTimeout: 100, randomize: true };
/** Lets one command at a time work on a folder. */
async function withLock(folder, work) {
    let release;
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        // Each write checks its file once more before replacing it, so losing the lock loses nothing.
        const options = {
            lockfilePath: (0,external_node_path_.join)(folder, 'lock'),
            stale: staleMilliseconds,
            update: 1000,
            onCompromised: () => undefined
        };
        release = await proper_lockfile.lock(folder, options).catch((error) => {
            if ((0,errors/* codeOf */.$N)(error) !== 'ELOCKED')
                throw error;
            return proper_lockfile.lock(folder, { ...options, retries: waiting });
        });
    }
    catch (error) {
        const cause = (0,errors/* codeOf */.$N)(error) === 'ELOCKED' ? 'another cloture command has held it for over a minute' : (0,errors/* causeOf */.rl)(error);
        throw new errors/* UserError */.yo(`Cannot lock ${(0,support_text/* quote */.hD)(folder)}: ${cause}. Nothing was changed.`);
    }
    try {
        return await work();
    }
    finally {
        await release().catch(() => undefined);
    }
}

;// CONCATENATED MODULE: ./build/agent/notes.js








const notesVersion = 1;
const examplesPerTag = 3;
const list = (item) => valibot_dist/* optional */.lqM(valibot_dist/* array */.YOg(item), () => []);
const dated = valibot_dist/* looseObject */._H3({ text: valibot_dist/* string */.YjP(), date: valibot_dist/* string */.YjP() });
const schema = valibot_dist/* looseObject */._H3({
    version: valibot_dist/* pipe */.FsL(valibot_dist/* number */.aig(), valibot_dist/* maxValue */.cGV(notesVersion, 'is newer than this release reads. Update cloture-agent.')),
    questions: list(dated),
    narratives: list(dated),
    observations: list(dated),
    examples: list(valibot_dist/* looseObject */._H3({ tag: valibot_dist/* string */.YjP(), kind: valibot_dist/* string */.YjP(), prompt: valibot_dist/* string */.YjP(), response: valibot_dist/* string */.YjP(), date: valibot_dist/* string */.YjP() })),
    soul: valibot_dist/* optional */.lqM(valibot_dist/* string */.YjP())
});
const fileOf = ({ root }) => (0,external_node_path_.join)(root, 'cloture', 'notes.json');
function readNotes(home) {
    const file = fileOf(home);
    let json = { version: notesVersion };
    try {
        if ((0,external_node_fs_.existsSync)(file))
            json = JSON.parse((0,encoding/* readableText */.Gh)((0,external_node_fs_.readFileSync)(file)) ?? '');
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot read ${file}: ${error instanceof SyntaxError ? 'it is not valid JSON' : (0,errors/* causeOf */.rl)(error)}. Mend it; it was left as it is.`);
    }
    return (0,validate/* validate */.t)(schema, json, file);
}
/** For commands that only read: notes that are broken are told of, and stop nothing else. */
function notesIfSound(home, problems) {
    try {
        return readNotes(home);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        problems.push(error.message);
        return undefined;
    }
}
/** Reads, changes and writes under a lock, so that two closes lose nothing of each other's. */
async function updateNotes(home, dryRun, change) {
    if (dryRun)
        return change(readNotes(home));
    return withLock((0,external_node_path_.join)(home.root, 'cloture'), () => {
        const notes = readNotes(home);
        const before = JSON.stringify(notes);
        const result = change(notes);
        if (JSON.stringify(notes) !== before)
            replaceFile(fileOf(home), `${JSON.stringify(notes, undefined, 2)}\n`);
        return result;
    });
}

;// CONCATENATED MODULE: ./build/agent/audit.js























const fileRules = rules/* rules */.aO.filter(({ id, family }) => id.startsWith('skill-') || family === 'Safety');
// Worst first. A skill whose front matter cannot be read never triggers, which is what vague means.
const verdicts = [
    ['secret', ['secret', 'home-path', 'hidden-text']],
    ['dead', ['skill-dead']],
    ['duplicate', ['skill-duplicate']],
    ['vague', ['skill-vague', 'skill-frontmatter']]
];
const hidesDescription = ['front matter', 'cut'];
/** It only reads. */
async function auditAgents({ homes, userHome, problems }, today) {
    const seen = new Set();
    const audits = [];
    for (const home of homes)
        audits.push(await auditHome(home, { seen, problems, today, userHome }));
    const findings = (0,engine_report/* sortFindings */.Tc)(audits.flatMap((audit) => audit.findings));
    const reasons = homes.length ? problems : [...problems, noHomeReason];
    return {
        version: 1,
        findings,
        skipped: reasons.map((reason) => ({ rule: 'agent', reason })),
        summary: (0,engine_report/* summarize */.eh)(findings, { preexisting: 0, files: audits.reduce((sum, { files }) => sum + files, 0) }),
        homes: audits.map(({ report }) => report)
    };
}
async function loadHome(home, { seen, problems }) {
    const own = [...home.memories.map(({ path }) => path), ...home.instructions].filter((path) => isPresent(path, problems));
    const skillFiles = home.skillFolders.flatMap((folder) => listSkillFiles(folder, seen, problems));
    const snapshot = snapshotOf([...own, ...skillFiles]);
    const inSkills = skillFiles.map(toListed).flatMap((path) => {
        const skill = (0,support_paths/* ancestorsOf */.Gw)(path).find((folder) => snapshot.paths.hasFile(`${folder}/SKILL.md`));
        if (skill === undefined || (0,file_kinds/* isBinaryAsset */.yw)(path))
            return [];
        const inside = (0,support_paths/* relativeTo */.Mf)(skill, path);
        // A skill that is a clone of a repository is only what that repository counts as its skill.
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(toAbsolute(skill), '.git')) && !/^(?:SKILL\.md$|references\/|scripts\/|assets\/)/.test(inside))
            return [];
        return [{ path, skill, roles: [inside === 'SKILL.md' ? 'skill' : (0,classify/* skillRole */.Es)(inside)] }];
    });
    const level = (0,layout/* makeLevel */.Ff)('');
    const entries = [...own.map((path) => ({ path: toListed(path), roles: ['memory'] })), ...inSkills];
    const state = { snapshot, past: () => Promise.resolve((0,past/* withoutHistory */.l)(snapshot)) };
    const store = new facts_store/* FactStore */.g(new memo/* Memo */.l(new cache/* CacheFolder */.d(undefined)));
    return (0,load/* assembleRepo */.Vs)(state, store, { settings: settings/* defaultSettings */.L6 }, { levels: [level], levelOf: () => level, isLeftOut: () => false }, entries);
}
function describeSkill(home, doc) {
    const folder = (0,support_paths/* parentOf */.gN)(doc.path);
    const name = doc.facts.skill?.name?.text || (0,support_paths/* nameOf */.Vb)(folder);
    const { own = true, pinned = false, lastActive } = home.recordOf(name, (0,support_paths/* nameOf */.Vb)(folder));
    const isInstalled = ['.git', '.clawhub'].some((marker) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(toAbsolute(folder), marker)));
    return { doc, name, own: own && !isInstalled, pinned, lastActive };
}
function pathExists(path) {
    try {
        return Boolean((0,external_node_fs_.statSync)(path));
    }
    catch (error) {
        return ['ENOENT', 'ENOTDIR'].includes((0,errors/* codeOf */.$N)(error) ?? '') ? false : undefined;
    }
}
async function auditHome(home, audit) {
    const repo = await loadHome(home, audit);
    const skills = repo.docs.filter(({ roles }) => roles.includes('skill')).map((doc) => describeSkill(home, doc));
    const view = {
        platform: home.platform,
        today: audit.today,
        memories: home.memories.flatMap((spec) => [repo.doc(toListed(spec.path)) ?? []].flat().map((doc) => readMemory(doc, spec))),
        skills,
        soulAtLastClose: notesIfSound(home, audit.problems)?.soul,
        exists: (written, from) => /^[a-z]:/i.test(written) && process.platform !== 'win32'
            ? undefined
            : pathExists((0,external_node_path_.resolve)((0,external_node_path_.dirname)(toAbsolute(from)), expandHome(written, audit.userHome)))
    };
    const found = [
        ...(0,judge/* judge */.S)(repo, fileRules, () => true).filter(({ severity }) => severity !== 'notice'),
        ...rules/* rules */.aO.flatMap((rule) => (0,apply/* collect */.Fo)(rule, repo, () => rule.agent?.(view)))
    ];
    const verdictOf = ({ skill }) => {
        const own = found
            .filter(({ path }) => repo.doc(path)?.skill === skill)
            .filter(({ rule, severity, subject }) => rule !== 'skill-frontmatter' || severity === 'error' || hidesDescription.includes(subject));
        return verdicts.find(([, ids]) => own.some(({ rule }) => ids.includes(rule)))?.[0] ?? 'sound';
    };
    const report = {
        platform: home.platform,
        path: home.root,
        memory: view.memories.map(({ path, sizes }) => ({ path: toAbsolute(path), sizes })),
        skills: skills
            .filter(({ own }) => own)
            .map(({ name, doc }) => ({ name, path: toAbsolute(doc.path), verdict: verdictOf(doc) }))
    };
    const absolute = (text) => text.replace(/`([^`]+)`/g, (span, path) => (repo.doc(path) ? `\`${toAbsolute(path)}\`` : span));
    return {
        report,
        files: repo.docs.length,
        findings: (await (0,redact/* redactFindings */.k)(repo, found)).map((finding) => ({
            ...finding,
            path: toAbsolute(finding.path),
            message: absolute(finding.message)
        }))
    };
}

// EXTERNAL MODULE: ./build/report/text.js
var report_text = __webpack_require__(3920);
// EXTERNAL MODULE: ./build/report/totals.js
var totals = __webpack_require__(1756);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(569);
// EXTERNAL MODULE: ./build/commands/help.js
var help = __webpack_require__(4012);
;// CONCATENATED MODULE: ./build/commands/agent.js








const passes = [
    ['memory-false', 'correct the false'],
    ['memory-stale', 'drop the stale'],
    ['memory-project', 'move to the project'],
    ['memory-duplicate', 'merge duplicates']
];
function agentLines(report) {
    const { homes, findings, skipped } = report;
    const problems = skipped.map(({ reason }) => /^[a-z]/.test(reason) ? `Skipping memory and skills: ${reason}.` : reason);
    if (homes.length === 0)
        return problems;
    const overview = homes.flatMap(({ platform, path, memory, skills }) => {
        const sizes = memory.map((file) => [
            file.path,
            file.sizes
                .map(({ amount, limit, unit }) => `${(0,support_text/* thousands */.oh)(amount)} of ${(0,support_text/* thousands */.oh)(limit)} ${unit} (${Math.round((100 * amount) / limit)}%)`)
                .join(', ') || 'no limit'
        ]);
        return [
            `${platform}, in ${path}`,
            ...(0,help/* columns */.YB)(sizes),
            ...(0,help/* columns */.YB)(skills.map(({ name, verdict }) => [`skill ${name}`, verdict])),
            ''
        ];
    });
    const byPass = passes.flatMap(([id, title], index) => {
        const own = findings.filter(({ rule }) => rule === id);
        return own.length ? [`Memory, pass ${index + 1}: ${title}`, ...(0,report_text/* findingLines */.h)(own)] : [];
    });
    const others = findings.filter(({ rule }) => !passes.some(([id]) => id === rule));
    return [
        ...overview,
        ...byPass,
        ...(others.length ? ['Sizes, skills and safety', ...(0,report_text/* findingLines */.h)(others)] : []),
        ...problems,
        (0,totals/* totalsOf */.vA)(report)
    ];
}
const agent_command = {
    options: { home: command/* common */.sh.home, strict: command/* common */.sh.strict, date: command/* common */.sh.date, format: command/* common */.sh.format },
    notes: 'It finds Hermes Agent, OpenClaw and Claude Code by itself, and only reads.',
    async run(args) {
        const report = await auditAgents(findHomes(args.text('home')), args.date);
        args.print(report, () => agentLines(report));
        return (0,engine_report/* blocks */.Bv)(report.summary, args.has('strict')) ? 1 : 0;
    }
};

// EXTERNAL MODULE: ./build/convention/headers.js
var headers = __webpack_require__(4372);
;// CONCATENATED MODULE: ./build/convention/prose.js

const fieldLabel = /(\*\*|__)([^*_]{1,80})\1(?=\s?[:：])|(?:\*\*|__)([^*_]{1,80}[:：]\s?)(?:\*\*|__)/g;
/** A user's text as one line that cannot open a heading, a comment or a field, or pass for a placeholder. */
function asProse(text) {
    const disarm = (part) => part.replaceAll('<!--', '&lt;!--').replaceAll('{{', '{\\{').replace(fieldLabel, '$2$3');
    // Code spans are text already.
    const parts = (0,support_text/* oneLine */.TN)(text.replace(/\p{Cc}/gu, ' ')).split(/((?<![`\\])`[^`]+`(?!`))/);
    return parts
        .map((part, index) => (index % 2 ? part : disarm(part)))
        .join('')
        .replace(/^<(?!\w+:)/, '\\<');
}

// EXTERNAL MODULE: ./build/markdown/link-target.js
var link_target = __webpack_require__(2714);
// EXTERNAL MODULE: ./build/markdown/links.js
var markdown_links = __webpack_require__(1133);
// EXTERNAL MODULE: ./build/markdown/parse.js + 1 modules
var parse = __webpack_require__(537);
// EXTERNAL MODULE: ./build/markdown/refusal.js
var markdown_refusal = __webpack_require__(6560);
// EXTERNAL MODULE: ./build/secrets/scan.js
var scan = __webpack_require__(1621);
// EXTERNAL MODULE: ./build/convention/indexes.js
var indexes = __webpack_require__(1090);
// EXTERNAL MODULE: ./build/markdown/tables.js
var tables = __webpack_require__(9375);
// EXTERNAL MODULE: ./build/repo/archives.js
var archives = __webpack_require__(2550);
// EXTERNAL MODULE: ./build/repo/open.js
var repo_open = __webpack_require__(649);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var create = __webpack_require__(6563);
;// CONCATENATED MODULE: ./build/write/diff.js



async function shownText(bytes) {
    return (await (0,scan/* scanSecrets */.L)((bytes && (0,encoding/* readableText */.Gh)(bytes)) ?? '')).masked;
}
/** What a draft would do, as the lines of a unified diff, with secrets blanked out. */
async function diffOf({ moves, writes }) {
    const lines = moves.flatMap(({ from, to }) => [`rename from ${from}`, `rename to ${to}`]);
    for (const { path, before, after } of writes) {
        const { hunks } = (0,create/* structuredPatch */.YB)(path, path, await shownText(before), await shownText(after), '', '', { context: 2 });
        lines.push(before ? `--- a/${path}` : '--- /dev/null', `+++ b/${path}`);
        for (const hunk of hunks) {
            lines.push(`@@ -${hunk.oldLines ? hunk.oldStart : hunk.oldStart - 1},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`);
            for (const line of hunk.lines)
                lines.push(line);
        }
    }
    return lines;
}

// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
;// CONCATENATED MODULE: ./build/write/text-file.js

/** A text that is edited by line and saved as it came: same encoding, same mark, each line with its own ending. */
class TextFile {
    format;
    /** The last is empty when the text ends with a line break. */
    lines = [];
    endings = [];
    lineEnd;
    constructor(text, format = { encoding: 'utf-8', bom: false }) {
        this.format = format;
        for (const [index, part] of text.split(/(\r\n|\r|\n)/).entries())
            (index % 2 ? this.endings : this.lines).push(part);
        this.endings.push('');
        this.lineEnd = this.endings[0] || '\n';
    }
    /** Undefined for binary content. */
    static from(bytes) {
        const decoded = (0,encoding/* decode */.D4)(bytes);
        return decoded && new TextFile(decoded.text, decoded);
    }
    /** A new file in this one's encoding and line ends. */
    sibling(text) {
        return new TextFile(text.replaceAll('\n', this.lineEnd), this.format);
    }
    /** With `\n` line ends. */
    get text() {
        return this.lines.join('\n');
    }
    get bytes() {
        return (0,encoding/* encode */.lF)(this.lines.map((line, index) => line + this.endings[index]).join(''), this.format);
    }
    /** Replaces `count` lines from `line` on, which counts from 1. */
    splice(line, count, inserted) {
        const replace = (all, added) => all.slice(0, line - 1).concat(added, all.slice(line - 1 + count));
        const kept = inserted.map((_, index) => (index < count && this.endings[line - 1 + index]) || this.lineEnd);
        this.lines = replace(this.lines, inserted);
        this.endings = replace(this.endings, kept).map((ending, index) => index === this.lines.length - 1 ? '' : ending || this.lineEnd);
    }
    /** Puts a block before a line, with one blank line on each side. */
    insertBlock(before, block) {
        const line = Math.min(before, this.lines.length + (this.lines.at(-1) === '' ? 0 : 1));
        const above = line > 1 && this.lines[line - 2]?.trim() ? [''] : [];
        const below = this.lines[line - 1]?.trim() === '' ? [] : [''];
        this.splice(line, 0, [...above, ...block.split('\n'), ...below]);
    }
    /** Applies those that still match and do not overlap, and returns them. Insertions at one point keep their order. */
    apply(edits) {
        const applied = [];
        for (const edit of edits
            .toSorted((left, right) => left.line - right.line || left.column - right.column)
            .reverse()) {
            const { line, column, remove, insert } = edit;
            const [content, later] = [this.lines[line - 1], applied.at(-1)];
            const overlaps = later?.line === line && column + remove.length > later.column;
            if (content === undefined || overlaps || column - 1 > content.length || !content.startsWith(remove, column - 1))
                continue;
            const changed = content.slice(0, column - 1) + insert + content.slice(column - 1 + remove.length);
            if (changed.includes('\n'))
                this.splice(line, 1, changed.split('\n'));
            else
                this.lines[line - 1] = changed;
            applied.push(edit);
        }
        return applied;
    }
}

;// CONCATENATED MODULE: ./build/write/draft.js








/** Changes to files under one root, held in memory until `commit` writes them all. */
class Draft {
    root;
    storedPath;
    moves = [];
    opened = new Map();
    /** `root` is real and absolute. `storedPath` gives the name that a path has on disk. */
    constructor(root, storedPath = (path) => path) {
        this.root = root;
        this.storedPath = storedPath;
    }
    /** In the order in which they were first opened, which is the order of writing. */
    get writes() {
        const all = Array.from(this.opened, ([path, { before, file, executable }]) => ({
            path,
            before,
            after: file.bytes,
            executable
        }));
        return all.filter(({ before, after }) => !before?.equals(after));
    }
    exists(path) {
        return this.opened.has(this.real(path)) || this.isOnDisk(this.real(path));
    }
    open(path) {
        const real = this.real(path);
        const known = this.opened.get(real);
        if (known)
            return known.file;
        const before = this.read(this.moves.find(({ to }) => to === real)?.from ?? real);
        const file = TextFile.from(before);
        if (!file)
            throw new errors/* UserError */.yo(`Cannot edit ${(0,support_text/* quote */.hD)(path)}: it is not text. Save it as UTF-8.`);
        this.opened.set(real, { before, file });
        return file;
    }
    create(path, content, executable = false) {
        if (this.exists(path))
            throw new errors/* UserError */.yo(`Cannot create ${(0,support_text/* quote */.hD)(path)}: it already exists. Move it out of the way.`);
        const file = typeof content === 'string' ? new TextFile(content) : content;
        this.opened.set(this.real(path), { before: undefined, file, executable });
        return file;
    }
    /** Returns the edits that applied. */
    apply(edits) {
        return [...(0,collections/* groupBy */.$z)(edits, ({ path }) => path)].flatMap(([path, own]) => this.open(path).apply(own));
    }
    move(from, to, tracked) {
        if (this.exists(to))
            throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(to)} already exists. Rename one of the two, and try again.`);
        this.moves.push({ from: this.real(from), to: this.real(to), tracked });
    }
    read(path) {
        try {
            return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.root, this.real(path)));
        }
        catch (error) {
            throw error instanceof errors/* UserError */.yo ? error : new errors/* UserError */.yo(`Cannot read ${(0,support_text/* quote */.hD)(path)}: ${(0,errors/* causeOf */.rl)(error)}.`);
        }
    }
    isOnDisk(path) {
        try {
            return (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.root, path), { throwIfNoEntry: false }) !== undefined;
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) === 'ENOTDIR')
                return false;
            throw new errors/* UserError */.yo(`Cannot reach ${(0,support_text/* quote */.hD)(path)}: ${(0,errors/* causeOf */.rl)(error)}.`);
        }
    }
    /** Follows symlinks as long as they stay under the root. */
    real(named) {
        const path = this.storedPath(named);
        const existing = [path, ...(0,support_paths/* ancestorsOf */.Gw)(path)].find((step) => this.isOnDisk(step)) ?? '';
        let target;
        try {
            const real = external_node_fs_.realpathSync.native((0,external_node_path_.join)(this.root, existing));
            target =
                (0,repo_workspace/* inside */.n)(this.root, real) === undefined ? undefined : real.slice(this.root.length + 1).replaceAll('\\', '/');
        }
        catch {
            target = undefined;
        }
        if (target === undefined)
            throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(existing)} is a link that is broken or leads out of ${(0,support_text/* quote */.hD)(this.root)}, so nothing is written through it. Replace it with a real file or folder.`);
        return (0,support_paths/* childOf */.GG)(target, (0,support_paths/* relativeTo */.Mf)(existing, path));
    }
}

;// CONCATENATED MODULE: ./build/write/session.js







/** Where the lock, the journal and the record of closes are kept. It is never among the checked files. */
function stateFolderOf({ repository, root }) {
    if (repository)
        return (0,external_node_path_.join)(repository.gitDir, 'cloture');
    return (0,external_node_path_.join)(process.env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'cloture', (0,hash/* digest */.b)(root));
}
function withWriter(workspace, dryRun, work) {
    const folder = stateFolderOf(workspace);
    const start = () => {
        const writer = {
            dryRun,
            recovered: dryRun ? undefined : recover(workspace.root, folder),
            written: [],
            diff: [],
            draft: ({ files }) => new Draft(workspace.root, (path) => files.snapshot.storedPath(path)),
            async save(draft, job) {
                if (dryRun)
                    writer.diff = writer.diff.concat(await diffOf(draft));
                else
                    commit(draft, folder, job);
                const paths = [...draft.moves.map(({ to }) => to), ...draft.writes.map(({ path }) => path)];
                writer.written = [...new Set([...writer.written, ...paths])];
            }
        };
        return work(writer);
    };
    return dryRun ? start() : withLock(folder, start);
}

;// CONCATENATED MODULE: ./build/upkeep/outcome.js










/** Plans under the lock, then writes everything or nothing. `job` identifies the request across a killed run. */
function upkeep({ root, dryRun }, job, plan) {
    const workspace = new repo_workspace/* Workspace */.a({ root });
    return withWriter(workspace, dryRun, async (writer) => {
        if (writer.recovered === job)
            return {
                dryRun,
                written: [],
                diff: [],
                notes: ['An earlier run of this command was interrupted. It is now finished.']
            };
        const repo = await (0,repo_open/* openRepo */.B)(workspace, rules/* ruleIds */.Zl);
        const draft = writer.draft(repo);
        const notes = await plan({ workspace, repo, draft });
        await writer.save(draft, job);
        return { dryRun, written: writer.written, diff: writer.diff, notes };
    });
}
/** A path from the command line, relative to the current folder or else to `--root`, as a path in the repository. */
function pathArgument({ root, scope }, written) {
    const candidates = [(0,external_node_path_.resolve)(written), (0,external_node_path_.resolve)(root, scope, written)];
    const given = candidates.find((path) => (0,external_node_fs_.existsSync)(path));
    if (given === undefined)
        throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(written)} does not exist. Check the path.`);
    const path = (0,repo_workspace/* inside */.n)(root, (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(given)), (0,external_node_path_.basename)(given)));
    if (path === undefined || !(0,support_paths/* isWithin */.UO)(path, scope))
        throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(written)} is outside ${(0,support_text/* quote */.hD)(scope || root)}. Give a path in this level.`);
    return path;
}
function requireAdopted(level) {
    if (level.adopted)
        return level;
    if (level.block)
        throw new errors/* UserError */.yo(`The convention is switched off. Remove \`convention\` from ${settings/* settingsFile */._r}.`);
    throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)((0,support_paths/* shownFolder */.eD)(level.root))} has not adopted the convention. Run \`cloture init\` first.`);
}
/** Nothing is written to a file that could not be read. */
function requireReadable(doc) {
    const { refusal } = doc?.facts ?? {};
    if (doc && refusal)
        throw new errors/* UserError */.yo(`Cannot edit ${(0,support_text/* quote */.hD)(doc.path)}: ${refusal.reason}. ${refusal.remedy}.`);
}
function requireCommittable({ files }, path) {
    if (files.isUncommittable(path))
        throw new errors/* UserError */.yo(`Git ignores ${(0,support_text/* quote */.hD)(path)}, so it would never be committed. Take it out of \`.gitignore\` first.`);
}
function requirePillar(repo, path) {
    const doc = repo.doc(path);
    if (!doc)
        throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(path)} is missing. Run \`cloture init\` to draft it.`);
    requireReadable(doc);
    return doc;
}

;// CONCATENATED MODULE: ./build/upkeep/archive-index.js








const introductions = {
    en: 'Nothing here is a source of truth. Each file was true once, and is kept with the reason why it went.',
    fr: 'Rien ici ne fait foi. Chaque fichier a été vrai un jour, et reste avec la raison de son retrait.'
};
function emptyArchiveIndex(language) {
    return `# Archives\n\n${introductions[language]}\n\n${(0,indexes/* formatTableHead */.us)(indexes/* archiveColumns */.aM, language)}\n`;
}
function requireArchives({ archives, root }) {
    if (archives !== undefined)
        return archives;
    throw new errors/* UserError */.yo(`Archives are switched off in ${(0,support_text/* quote */.hD)((0,support_paths/* shownFolder */.eD)(root))}. Give \`archives\` a folder in the convention block.`);
}
/** Adds rows to the level's archive index, which is created when there is none. */
function indexArchived(draft, repo, level, rows) {
    const index = (0,archives/* archiveIndexOf */.A4)(repo, level);
    requireReadable(index);
    requireCommittable(repo, index?.path ?? `${requireArchives(level)}/README.md`);
    if (index)
        draft.apply(rows.map((row) => (0,archives/* addArchiveRow */.gI)(index, row)));
    else {
        const lines = rows.map((row) => `${(0,tables/* formatRow */.iZ)(Object.values((0,archives/* archiveRowCells */.Os)(level, row)))}\n`);
        draft.create(`${requireArchives(level)}/README.md`, emptyArchiveIndex((0,docs/* languageOf */.eX)(repo, level)) + lines.join(''));
    }
}

// EXTERNAL MODULE: ./build/repo/pages.js
var repo_pages = __webpack_require__(9573);
// EXTERNAL MODULE: ./build/repo/references/mentions.js
var mentions = __webpack_require__(2541);
;// CONCATENATED MODULE: ./build/upkeep/citations.js










/** Takes a file out of the docs indexes. Returns the places that still cite it, as `path:line`. */
function unlist(draft, repo, path) {
    const pages = repo.files.paths.all.filter((page) => (0,support_paths/* isMarkdown */.sl)(page) && page !== path && !(0,docs/* isArchived */.F$)(repo, page));
    return pages.flatMap((page) => {
        const doc = repo.doc(page);
        if (doc?.roles.includes('changelog'))
            return [];
        const lines = doc?.roles.includes('docs-index')
            ? unlistFrom(draft, doc, path)
            : [...(doc ? linesCiting(doc, (cited) => cited === path) : []), ...mentionsIn(repo, page, path)];
        return (0,collections/* unique */.Am)(lines)
            .sort((left, right) => left - right)
            .map((line) => `${page}:${line}`);
    });
}
function linesCiting(doc, test) {
    return (0,mentions/* referencesOf */.C)(doc).flatMap(({ line, resolution }) => resolution.kind === 'found' && test(resolution.path) ? line : []);
}
/** Also finds what no rule reads, such as the README, a task or an ADR. */
function mentionsIn({ files }, page, path) {
    const text = (0,layout/* isVendored */.Ee)(page) ? undefined : files.text(page);
    if (!text || ![(0,support_paths/* nameOf */.Vb)(path), (0,support_paths/* linkTarget */.Cm)((0,support_paths/* nameOf */.Vb)(path))].some((name) => text.includes(name)) || (0,markdown_refusal/* refusalOf */.O)(text))
        return [];
    const { blocks, lines } = (0,parse/* parseMarkdown */.D)(text);
    const links = blocks
        .flatMap((block) => (0,markdown_links/* linksIn */.L)(block, lines))
        .filter(({ target }) => (0,support_paths/* resolveFrom */.dx)(target.startsWith('/') ? '' : (0,support_paths/* parentOf */.gN)(page), (0,link_target/* splitTarget */.G)(target)?.file ?? '') === path);
    return [
        ...links.map(({ line }) => line),
        ...lines.flatMap((line, index) => (line.includes(`\`${path}\``) ? index + 1 : []))
    ];
}
function unlistFrom(draft, index, path) {
    const citing = linesCiting(index, (cited) => cited === path);
    const rows = (0,repo_pages/* rowsOf */.RO)(index).flatMap(({ page, row }) => (page === path ? row.line : []));
    if (citing.length + rows.length === 0)
        return [];
    const file = draft.open(index.path);
    const { blocks } = (0,parse/* parseMarkdown */.D)(file.text);
    const others = linesCiting(index, (cited) => cited !== path && (0,support_paths/* isMarkdown */.sl)(cited));
    const namesNoOther = ({ line, endLine }) => others.every((at) => at < line || at > endLine);
    // Its own entry opens with its name and lists no other page. Any other line is somebody's sentence.
    const isOwnEntry = (block) => {
        const { kind, opensItem, cells, line } = block;
        if (rows.includes(line))
            return (namesNoOther(block) || !cells.some(({ pieces }) => pieces.filter((piece) => piece.kind === 'link').length > 1));
        return ((opensItem || kind === 'row') &&
            citing.includes(line) &&
            /^[*_]{0,2}[[`]/.test(cells[0]?.raw ?? '') &&
            namesNoOther(block));
    };
    const entries = blocks.filter(isOwnEntry);
    for (const entry of entries.toReversed()) {
        if (entry.opensItem)
            outdentBelow(file, entry);
        file.splice(entry.line, entry.endLine - entry.line + 1, []);
    }
    const removed = entries.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset));
    return citing
        .filter((line) => !removed.includes(line))
        .map((line) => line - removed.filter((gone) => gone < line).length);
}
/** What stood under a list item takes its place. Left as it was, it could read as code. */
function outdentBelow(file, { line, endLine }) {
    const indentOf = (text = '') => text.search(/\S/);
    const own = indentOf(file.lines[line - 1]);
    let step;
    for (let at = endLine; at < file.lines.length; at += 1) {
        const text = file.lines[at] ?? '';
        const indent = indentOf(text);
        if (indent < 0)
            continue;
        if (indent <= own)
            return;
        step ??= indent - own;
        file.lines[at] = text.slice(Math.min(step, indent));
    }
}

;// CONCATENATED MODULE: ./build/upkeep/archive.js
















function archive(options) {
    return upkeep(options, `archive ${options.path}`, async ({ workspace, repo, draft }) => {
        const path = pathArgument(workspace, options.path);
        const level = requireAdopted(repo.levelOf(path));
        const language = (0,docs/* languageOf */.eX)(repo, level);
        const [origin, reason] = [(0,support_paths/* relativeTo */.Mf)(level.root, path), asProse(options.reason)];
        const location = `${requireArchives(level)}/${options.date.slice(0, 7)}/${origin}`;
        await refuseUnfit(repo, draft, path, reason);
        requireCommittable(repo, location);
        const successor = options.replacedBy && !(0,headers/* saysNone */.pD)(options.replacedBy) ? pathArgument(workspace, options.replacedBy) : undefined;
        if (successor === path)
            throw new errors/* UserError */.yo('A file cannot replace itself. Name another, or leave out `--replaced-by`.');
        const replacedBy = successor === undefined ? (0,headers/* noReplacement */.cy)(language) : `\`${(0,support_paths/* relativeTo */.Mf)(level.root, successor)}\``;
        const values = { date: options.date, origin, location, reason, replacedBy };
        const isTracked = workspace.repository !== undefined && !repo.past.isUntracked(path);
        draft.move(path, location, isTracked);
        if ((0,support_paths/* isMarkdown */.sl)(path))
            retire(draft.open(location), path, location, (0,headers/* formatArchiveHeader */.nN)(values, language));
        indexArchived(draft, repo, level, [values]);
        const citing = unlist(draft, repo, path);
        return [
            `Archived ${path} as ${location}.`,
            ...(citing.length ? [`Still cited by ${(0,support_text/* listed */.KE)(citing, 50)}. Update those before you commit.`] : []),
            ...(isTracked ? ['Git has staged only the move. Add the files above before you commit.'] : [])
        ];
    });
}
async function refuseUnfit(repo, draft, path, reason) {
    const refuse = (why) => {
        throw new errors/* UserError */.yo(`Cannot archive ${(0,support_text/* quote */.hD)(path)}: ${why}`);
    };
    const roles = repo.doc(path)?.roles ?? [];
    if (repo.files.fileAt(path) !== path)
        refuse('it is a folder, a link or a git-ignored file. Archive the files themselves, one by one.');
    if (roles.some((role) => ['map', 'todos', 'changelog'].includes(role)))
        refuse('it is a pillar. Rewrite it, or run `cloture rotate` for the changelog.');
    if ((0,classify/* docsRole */.Ac)(repo.levelOf(path), path) === 'adr')
        refuse('an ADR stays where it is. Mark it as superseded or deprecated.');
    if ((0,docs/* isArchived */.F$)(repo, path))
        refuse('it is in the archives already.');
    if (roles.includes('docs-index') && (0,support_paths/* parentOf */.gN)(path) === repo.levelOf(path).docs)
        refuse('it is the docs index. Rewrite it instead.');
    if (roles.includes('docs-index') &&
        repo.files.paths.under((0,support_paths/* parentOf */.gN)(path)).some((other) => repo.doc(other)?.roles.includes('page')))
        refuse('it is the index of pages that stay. Archive those first.');
    if ((0,headers/* isVoidReason */.Ls)(reason))
        refuse('the reason says nothing that can be checked. Say what changed, such as "the host closed its FTP service".');
    if ((await (0,scan/* scanSecrets */.L)(reason)).secrets.length)
        refuse('the reason holds a secret. Say where it is kept, not what it is.');
    const bytes = draft.read(path);
    const [secret] = (await (0,scan/* scanSecrets */.L)((0,encoding/* readableText */.Gh)(bytes) ?? bytes.toString('latin1'))).secrets;
    if (secret)
        refuse(`line ${secret.line} holds ${secret.kind}. Remove it and revoke it first.`);
    const refusal = (0,support_paths/* isMarkdown */.sl)(path) ? (0,markdown_refusal/* refusalOf */.O)((0,encoding/* readableText */.Gh)(bytes) ?? '') : undefined;
    if (refusal)
        refuse(`${refusal.reason}. ${refusal.remedy}.`);
}
/** Points its relative links back to where they led, and puts the header on top. */
function retire(file, from, to, header) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    const edits = outline.blocks
        .flatMap((block) => (0,markdown_links/* linksIn */.L)(block, outline.lines))
        .flatMap(({ target, line, column }) => {
        const written = (0,link_target/* splitTarget */.G)(target)?.file;
        const meant = written && !written.startsWith('/') ? (0,support_paths/* resolveFrom */.dx)((0,support_paths/* parentOf */.gN)(from), written) : undefined;
        if (!written || meant === undefined)
            return [];
        const relative = (0,support_paths/* relativeTo */.Mf)((0,support_paths/* parentOf */.gN)(to), meant === from ? to : meant) + (written.endsWith('/') ? '/' : '');
        const [remove = ''] = target.split(/[#?]/, 1);
        // A target with escapes is not spelt as it reads, so it stays, behind the way back to its old folder.
        return outline.lines[line - 1]?.startsWith(remove, column - 1)
            ? [{ path: to, line, column, remove, insert: (0,support_paths/* linkTarget */.Cm)(relative) }]
            : [{ path: to, line, column, remove: '', insert: `${(0,support_paths/* linkTarget */.Cm)((0,support_paths/* relativeTo */.Mf)((0,support_paths/* parentOf */.gN)(to), (0,support_paths/* parentOf */.gN)(from)))}/` }];
    });
    file.apply(edits);
    // The rule keeps the page's own opening quote from reading as part of the header.
    file.insertBlock(outline.bodyStart + 1, `${header}\n\n---`);
}

;// CONCATENATED MODULE: ./build/commands/outcome.js
function printOutcome(args, outcome) {
    const { dryRun, written, diff, notes } = outcome;
    args.print({ version: 1, ...outcome }, () => dryRun
        ? [...diff, ...(diff.length ? [''] : []), 'Dry run: nothing was written. A real run would report:', ...notes]
        : [...written.map((path) => `Wrote ${path}`), ...notes]);
    return 0;
}

;// CONCATENATED MODULE: ./build/commands/archive.js




const archive_command = {
    operands: { name: 'PATH', least: 1, most: 1 },
    options: {
        reason: { value: 'TEXT', help: 'why it is no longer true, in words that can be checked' },
        'replaced-by': { value: 'PATH', help: 'the file that takes its place' },
        root: command/* common */.sh.root,
        'dry-run': command/* common */.sh['dry-run'],
        date: command/* common */.sh.date,
        format: command/* common */.sh.format
    },
    async run(args) {
        const reason = args.text('reason');
        if (reason === undefined)
            throw new errors/* UserError */.yo('`cloture archive` needs `--reason`: say what changed that made the file untrue.');
        return printOutcome(args, await archive({ ...args.writing, path: args.operands[0] ?? '', reason, replacedBy: args.text('replaced-by') }));
    }
};

;// CONCATENATED MODULE: ./build/report/rule-page.js

function fileBlocks(files, others) {
    // What the bad and the good example share is shown once.
    return Object.entries(files).flatMap(([path, content]) => {
        if (others[path] === content)
            return [];
        return content === null ? `\`${path}\` is deleted.` : `\`${path}\`:\n\n\`\`\`text\n${content.trimEnd()}\n\`\`\``;
    });
}
function exampleBlocks({ files, then, daysLater }, shown) {
    const later = then ? fileBlocks(then, shown?.then ?? {}) : [];
    const when = daysLater ? `${(0,support_text/* count */.U9)(daysLater, 'day')} later:` : 'Then, in a later change:';
    return [...fileBlocks(files, shown?.files ?? {}), ...(later.length ? [when, ...later] : [])];
}
/** A rule's manual page in Markdown. `output` is what the bad example really prints, where the caller has run it. */
function formatRulePage(rule, heading, output) {
    const { id, severity, summary, details, adoptedOnly, exception, bad, good } = rule;
    const traits = [
        `Default: ${severity}.`,
        adoptedOnly && 'Only where the convention is adopted.',
        rule.change && 'Only when a change is judged.',
        !rule.document && rule.agent && 'Only in `cloture agent`.',
        exception && `Lifted by \`exceptions: ${exception}=GLOB\`.`
    ];
    const parts = [
        `${heading} ${id}`,
        `Fires when ${summary}.`,
        details,
        traits.filter(Boolean).join(' '),
        '**Bad**',
        ...exampleBlocks(bad),
        ...(output ? [`It prints:\n\n\`\`\`text\n${output.trimEnd()}\n\`\`\``] : []),
        '**Good**, with these differences',
        ...exampleBlocks(good, bad)
    ];
    return `${parts.join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./build/commands/explain.js





const explain_command = {
    operands: { name: 'ID', least: 1, most: 1 },
    options: { format: command/* common */.sh.format },
    run(args) {
        const id = (args.operands[0] ?? '').replace(/^cloture-/, '');
        const rule = rules/* ruleById */.BD.get(id);
        if (!rule)
            throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(id)} is not a rule.${(0,support_text/* didYouMean */.au)(id, rules/* ruleIds */.Zl)} \`cloture rules\` lists them.`);
        const { family, severity, summary, details, bad, good } = rule;
        args.print({ version: 1, id, family, severity, summary, details, bad, good }, () => formatRulePage(rule, '#').trimEnd().split('\n'));
        return 0;
    }
};

// EXTERNAL MODULE: ./build/rules/levels/level-pointer.js
var level_pointer = __webpack_require__(372);
// EXTERNAL MODULE: ./build/snapshot/snapshot.js
var snapshot = __webpack_require__(3645);
;// CONCATENATED MODULE: ./build/snapshot/overlay.js




/** A snapshot as it would be with these files written. */
function overlaySnapshot(base, files) {
    return {
        ...base,
        paths: new path_list/* PathList */.i((0,collections/* unique */.Am)([...base.paths.all, ...files.keys()]).sort()),
        idOf(path) {
            const content = files.get(path);
            return content ? (0,hash/* blobId */.z)(content) : base.idOf(path);
        },
        read: (paths) => paths.map((path) => files.get(path) ?? (0,snapshot/* readOne */.J)(base, path))
    };
}

// EXTERNAL MODULE: ./build/repo/sizes.js
var sizes = __webpack_require__(947);
;// CONCATENATED MODULE: ./build/upkeep/init/existing.js

const siteConfig = /^(?:mkdocs\.ya?ml|docusaurus\.config\.\w+|book\.toml|_config\.yml|conf\.py|CNAME|hugo\.\w+|docs\.json|mint\.json|docfx\.json|_sidebar\.md|index\.html|astro\.config\.\w+|\.vitepress|\.vuepress)$/;
/** The file that shows `docs/` to be a published site. */
function siteMarker({ files }, root) {
    const entriesOf = (folder) => Object.values(files.paths.children(folder)).flat();
    const atTop = entriesOf(root).filter((path) => /^(?:mkdocs|docusaurus|book\.toml)/.test((0,support_paths/* nameOf */.Vb)(path)));
    const marker = [...atTop, ...entriesOf((0,support_paths/* childOf */.GG)(root, 'docs')), ...entriesOf((0,support_paths/* childOf */.GG)(root, 'docs/source'))].find((path) => siteConfig.test((0,support_paths/* nameOf */.Vb)(path)));
    return marker !== undefined && files.paths.hasFolder((0,support_paths/* childOf */.GG)(root, 'docs')) ? (0,support_paths/* relativeTo */.Mf)(root, marker) : undefined;
}
/** An `archives/` with anything in it but dated folders, rotations and an index belongs to something else. */
function hasForeignArchives({ files }, root) {
    const archives = (0,support_paths/* childOf */.GG)(root, 'archives');
    const isOurs = (path) => /^(?:\d{4}-\d\d\/|changelog\/|README\.md$|\.git)/.test((0,support_paths/* relativeTo */.Mf)(archives, path));
    return !files.paths.under(archives).every(isOurs);
}
/** Why no file of ours could be committed in a folder. */
function whyUnusable({ files }, folder) {
    if (files.snapshot.special.get(folder) === 'submodule')
        return 'is another repository';
    if (files.paths.hasFile(folder))
        return 'is the name of a file or a link';
    return files.isUncommittable(`${folder}/README.md`) ? 'is ignored by git' : undefined;
}
const otherNames = [/^codemap\.md$/i, /^todos\.md$/i, /^(?:changelog|changes|history)\.md$/i];
/** Keeps a pillar that exists under another name or letter case, where a second one would collide or compete. */
function pillarNames({ files }, level) {
    const present = files.paths.children(level.root).files;
    const names = [level.map, level.todos, level.changelog].map((path, index) => (0,support_paths/* relativeTo */.Mf)(level.root, files.paths.hasFile(path) || level.block
        ? path
        : (present.find((other) => otherNames[index]?.test((0,support_paths/* nameOf */.Vb)(other))) ?? path)));
    return names;
}
/** The language of the pillars that exist, of the level above, or else of the README. */
function likelyLanguage(repo, root) {
    const level = repo.levelOf(root);
    const declared = level.block?.language ??
        [level.todos, level.map].map((path) => repo.doc(path)?.facts.pillar?.language).find(Boolean);
    const texts = [root, ...(0,support_paths/* ancestorsOf */.Gw)(root)].flatMap((folder) => ['README.md', 'AGENTS.md', 'CLAUDE.md'].map((name) => (0,support_paths/* childOf */.GG)(folder, name)));
    const sample = repo.files.text(texts.find((path) => repo.files.exists(path)) ?? '')?.slice(0, 5000) ?? '';
    const hits = (words) => sample.match(words)?.length ?? 0;
    return (declared ??
        (hits(/\b(?:le|la|les|des|une|est|pour|avec|dans)\b/gi) > hits(/\b(?:the|and|is|for|with|of|to)\b/gi) ? 'fr' : 'en'));
}

;// CONCATENATED MODULE: ./build/upkeep/init/concessions.js




/** Folders that have the convention's names and another purpose. */
function concedeForeignFolders(repo, root) {
    const site = siteMarker(repo, root);
    const purposes = {
        docs: site && `is a published site (${site})`,
        archives: hasForeignArchives(repo, root) && 'holds other things'
    };
    const concessions = {};
    for (const key of ['docs', 'archives']) {
        const why = whyUnusable(repo, (0,support_paths/* childOf */.GG)(root, key)) ?? purposes[key];
        if (why)
            concessions[key] = { value: 'none', why: `${key}/ ${why}` };
    }
    return concessions;
}
/** `trial` is the repository with a first draft laid over it, and `errors` are those that this added. */
function concedeWhatWouldBlock(trial, errors, root, date) {
    const concessions = {};
    for (const key of ['docs', 'archives']) {
        const own = errors.filter(({ rule, path }) => rule !== 'size-budget' && (0,support_paths/* isWithin */.UO)(path, (0,support_paths/* childOf */.GG)(root, key)));
        const secrets = own.filter(({ rule }) => rule === 'secret').map(({ path, line }) => `${path}:${line}`);
        const warning = secrets.length ? `, and a secret that you should remove at ${(0,support_text/* listed */.KE)(secrets)}` : '';
        if (own.length)
            concessions[key] = {
                value: 'none',
                why: `${key}/ would have ${(0,support_text/* count */.U9)(own.length, 'error')}${warning}. Delete that line to see them`
            };
    }
    const isJudged = (path) => !concessions.docs || !(0,support_paths/* isWithin */.UO)(path, (0,support_paths/* childOf */.GG)(root, 'docs'));
    const docs = trial.docs.filter((doc) => doc.level.root === root && isJudged(doc.path) && !(0,sizes/* isReleaseLog */.c)(doc));
    const entries = docs.flatMap((doc) => (0,sizes/* overshootsOf */.a)(doc).map(({ part, amount }) => `${part === 'resume' ? `reprise=${amount}` : `${(0,support_paths/* relativeTo */.Mf)(root, doc.path).replace(/.*,.*/, '`$&`')}=${doc.facts.lines}`}@${date}`));
    if (entries.length)
        concessions.ajourne = {
            value: entries.join(', '),
            why: 'these are over their budget, and are tolerated while they do not grow'
        };
    return concessions;
}

;// CONCATENATED MODULE: ./build/upkeep/init/hook.js




const installedPath = 'node_modules/cloture-agent/dist/cli/index.js';
// The path of a copy that is not a dependency goes into git's local settings, so a tracked hook holds nothing of one machine.
const hookLines = `cloture=$(git config cloture.path || echo ${installedPath})
[ -f "$cloture" ] || { echo "cloture is not set up in this clone. Run 'npm install', or 'cloture init --hook'." >&2; exit 2; }
node "$cloture" check --staged || exit $?
`;
/** Adds the check to the pre-commit hook, ahead of whatever that already runs. `program` is this command's own file. */
function installHook({ git, root, commonDir }, program, dryRun) {
    const folder = (0,external_node_path_.resolve)(root, git.text(['rev-parse', '--git-path', 'hooks']).trim());
    // Husky keeps its own scripts in `.husky/_`, and runs the user's from the folder above.
    const awaitsHusky = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.husky')) && git.attempt(['config', 'core.hooksPath']) === undefined;
    const isHusky = awaitsHusky || /[\\/]\.husky[\\/]_$/.test(folder);
    const file = (0,external_node_path_.join)(awaitsHusky ? (0,external_node_path_.join)(root, '.husky') : isHusky ? (0,external_node_path_.dirname)(folder) : folder, 'pre-commit');
    const shown = (0,repo_workspace/* inside */.n)(root, file) ?? file;
    const byHand = 'Make it run `cloture check --staged`.';
    if ((0,repo_workspace/* inside */.n)(root, file) === undefined && (0,repo_workspace/* inside */.n)(commonDir, file) === undefined)
        return `No hook was added: ${shown} serves other repositories too. ${byHand}`;
    if ((0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink())
        return `No hook was added: ${shown} is a link. ${byHand}`;
    // Latin-1 keeps every byte, whatever the encoding.
    const existing = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'latin1') : '#!/bin/sh\n';
    const manager = /pre-commit\.com|(?<=^[^#\n]{0,200})lefthook/m.exec(existing)?.[0];
    if (manager)
        return `No hook was added: ${shown} belongs to ${manager === 'lefthook' ? 'lefthook. Add `cloture check --staged` to lefthook.yml' : 'pre-commit. Add the hook `cloture` to .pre-commit-config.yaml'}.`;
    if (existing.startsWith('#!') && !/^#!.*\b(?:ba|da|z|k)?sh\b/.test(existing))
        return `No hook was added: ${shown} is not a shell script. ${byHand}`;
    const isPresent = /^[^#\n]*cloture.* check --staged/m.test(existing);
    const mode = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.mode ?? 0o755;
    const wasDisabled = !isHusky && process.platform !== 'win32' && !(mode & 0o100);
    if (dryRun)
        return isPresent ? `${shown} already runs the check.` : `Would add the check to ${shown}.`;
    if ((0,repo_workspace/* inside */.n)(root, program) === installedPath)
        git.attempt(['config', '--local', '--unset', 'cloture.path']);
    else
        git.text(['config', '--local', 'cloture.path', program.replaceAll('\\', '/')]);
    if (isPresent)
        return `${shown} already runs the check.`;
    const [opening = ''] = /^#![^\n]*\n?(?:\. .*husky\.sh[^\n]*\n)?/.exec(existing) ?? [];
    replaceFile(file, Buffer.from(opening.replace(/(?<=[^\n])$/, '\n') + hookLines + existing.slice(opening.length), 'latin1'));
    (0,external_node_fs_.chmodSync)(file, mode | 0o100);
    if (awaitsHusky)
        return `Added the check to ${shown}. It runs once husky is installed, as by \`npm install\`.`;
    return `Added the check to ${shown}.${wasDisabled ? ' That hook was not executable, so its other lines run only from now on.' : ''}`;
}

// EXTERNAL MODULE: ./build/convention/block.js
var block = __webpack_require__(9727);
// EXTERNAL MODULE: ./build/convention/todos.js
var todos = __webpack_require__(8283);
// EXTERNAL MODULE: ./build/repo/children.js
var repo_children = __webpack_require__(2858);
// EXTERNAL MODULE: ./build/repo/manifests.js
var manifests = __webpack_require__(8075);
;// CONCATENATED MODULE: ./build/upkeep/init/survey.js





const mostPerFolder = 24;
const mostTreeLines = 90;
const mostCommands = 15;
const isPlainName = (name) => /^[\p{L}\p{N}_@[(][^`|#<>\p{C}]*$/u.test(name);
function subfolders(repo, folder) {
    const isShown = (path) => isPlainName((0,support_paths/* nameOf */.Vb)(path)) && !(0,layout/* isVendored */.Ee)(`${path}/`) && !repo.isLeftOut(path);
    return repo.files.paths.children(folder).folders.filter(isShown);
}
/** Two levels of folders where they fit, and never the inside of a folder that has a map of its own. */
function drawTree(repo, root, ownMaps) {
    const draw = (folder, indent, depth) => {
        const folders = subfolders(repo, folder);
        // Listing only some of the folders would make the map look complete when it is not.
        if (folders.length > (depth === 2 ? mostTreeLines : mostPerFolder))
            return [];
        return folders.flatMap((path, index) => {
            const isLast = index === folders.length - 1;
            const opens = depth > 1 && !ownMaps.includes(path) && repo.files.paths.under(path).some(file_kinds/* isSourceFile */.c8);
            return [
                `${indent}${isLast ? '└──' : '├──'} ${(0,support_paths/* nameOf */.Vb)(path)}/`,
                ...(opens ? draw(path, `${indent}${isLast ? ' ' : '│'}   `, depth - 1) : [])
            ];
        });
    };
    const deep = draw(root, '', 2);
    return deep.length <= mostTreeLines ? deep : deep.filter((line) => /^[├└]/.test(line));
}
function readPackage({ files }, root) {
    try {
        return JSON.parse(files.text((0,support_paths/* childOf */.GG)(root, 'package.json')) ?? '{}') ?? {};
    }
    catch {
        return {};
    }
}
function entryPointsOf(repo, root) {
    const { files } = repo;
    const { bin, main, scripts } = readPackage(repo, root);
    const start = scripts?.start;
    const section = /^\[(?:project|tool\.poetry)\.scripts\]\n([^[]*)/m.exec(files.text((0,support_paths/* childOf */.GG)(root, 'pyproject.toml')) ?? '')?.[1] ??
        '';
    const modules = Array.from(section.matchAll(/=\s*["']([\w.]+):/g), ([, module = '']) => module.replaceAll('.', '/'));
    const has = (name) => files.exists((0,support_paths/* childOf */.GG)(root, name));
    const goCommands = files.paths
        .children((0,support_paths/* childOf */.GG)(root, 'cmd'))
        .folders.map((folder) => `${(0,support_paths/* relativeTo */.Mf)(root, folder)}/main.go`);
    const declared = [
        [
            'package.json',
            [
                ...(bin && typeof bin === 'object' ? Object.values(bin) : [bin]),
                main,
                ...String(typeof start === 'string' ? start : '')
                    .split(' ')
                    // After an option, a file may be one to ignore or to load first.
                    .filter((word, index, words) => (0,file_kinds/* isSourceFile */.c8)(word) && !words[index - 1]?.startsWith('-'))
            ]
        ],
        [
            'pyproject.toml',
            modules.flatMap((module) => ['', 'src/'].flatMap((base) => [`${base}${module}.py`, `${base}${module}/__init__.py`]))
        ],
        ['Cargo.toml', ['src/main.rs', 'src/lib.rs']],
        ['go.mod', ['main.go', ...goCommands]]
    ];
    const found = declared.flatMap(([source, paths]) => {
        const named = has(source)
            ? (0,collections/* unique */.Am)(paths.flatMap((path) => (typeof path === 'string' ? ((0,support_paths/* resolveFrom */.dx)('', path) ?? []) : [])))
            : [];
        return named
            .filter((path) => isPlainName(path) && files.fileAt((0,support_paths/* childOf */.GG)(root, path)))
            .map((path) => ({ path, source }));
    });
    return found.slice(0, mostCommands);
}
const usualFirst = /^(?:dev|start|build|test|lint|typecheck|check|format|fmt|deploy|install|all)$/;
const lockfiles = { pnpm: ['pnpm-lock.yaml'], yarn: ['yarn.lock'], bun: ['bun.lock', 'bun.lockb'] };
function packageManagerOf(repo, root) {
    const isUsed = ([name, files]) => [root, ''].some((folder) => String(readPackage(repo, folder).packageManager).startsWith(`${name}@`) ||
        files.some((file) => repo.files.exists((0,support_paths/* childOf */.GG)(folder, file))));
    return Object.entries(lockfiles).find(isUsed)?.[0] ?? 'npm';
}
function commandsOf(repo, root) {
    const runners = [
        ['package', /^package\.json$/, `${packageManagerOf(repo, root)} run`],
        ['make', /^(?:GNUm|[Mm])akefile$/, 'make'],
        ['just', /^\.?[Jj]ustfile$/, 'just']
    ];
    return runners.flatMap(([kind, file, runner]) => {
        const own = [...(0,manifests/* manifestsOf */.oF)(repo, kind)].filter(([path]) => (0,support_paths/* parentOf */.gN)(path) === root && file.test((0,support_paths/* nameOf */.Vb)(path)));
        const names = (0,collections/* unique */.Am)(own.flatMap(([, tasks]) => tasks.names)).filter((name) => /^[a-z][\w:-]{0,40}$/i.test(name));
        const ordered = [
            ...names.filter((name) => usualFirst.test(name)),
            ...names.filter((name) => !usualFirst.test(name))
        ];
        return ordered.slice(0, mostCommands).map((name) => `${runner} ${name}`);
    });
}
function survey(repo, root, folderName, ownMaps) {
    const { name } = readPackage(repo, root);
    return {
        name: [name, folderName].find((each) => typeof each === 'string' && isPlainName(each)) ?? 'project',
        tree: drawTree(repo, root, ownMaps),
        entryPoints: entryPointsOf(repo, root),
        commands: commandsOf(repo, root)
    };
}

// EXTERNAL MODULE: ./build/convention/labels.js
var labels = __webpack_require__(8531);
// EXTERNAL MODULE: ./build/convention/placeholders.js
var placeholders = __webpack_require__(1134);
;// CONCATENATED MODULE: ./build/upkeep/init/templates.js






const wording = {
    en: {
        purpose: ['In one sentence', 'what does this do, and for whom?'],
        tree: 'Tree',
        modules: ['Modules', 'which modules matter, where is each, and what is its role?'],
        entries: ['Entry points', 'where does execution start?'],
        entryColumns: ['File', 'Declared by'],
        flow: ['Main flow', 'which files does the usual request or run go through, in order?'],
        external: [
            'External dependencies',
            'which outside services are used, and where are their credentials kept (never the values)?'
        ],
        commands: ['Commands', 'how is it built, run and tested?'],
        sensitive: ['Sensitive areas', 'what is generated, fragile or surprising?'],
        childColumns: ['Subproject', 'Path', 'Its map'],
        where: 'what works today?',
        next: 'answer the open questions that `cloture check` lists.',
        nothing: 'nothing',
        sections: ['Blocked', 'Next steps', 'Debt and improvements', 'Uncommitted ideas'],
        firstEntry: [
            'adopted the cloture convention',
            'added the files that the convention needs.',
            'a new session must be able to carry on from the repository alone.',
            'delete the added files.'
        ],
        docs: 'Every page listed here is true today. A page that stops being true is corrected, or retired with `cloture archive`.',
        pointer: (todos, map, changelog) => `## Project memory\n\nStart with the resume block in \`${todos}\`, then find your way with \`${map}\`. \`${changelog}\` says what changed and why.\n` +
            'Keep the three true as you work, and run `cloture check` before you commit.'
    },
    fr: {
        purpose: ['En une phrase', 'que fait ce code, et pour qui ?'],
        tree: 'Arborescence',
        modules: ['Modules', 'quels modules comptent, où sont-ils, et à quoi sert chacun ?'],
        entries: ["Points d'entrée", "où commence l'exécution ?"],
        entryColumns: ['Fichier', 'Déclaré par'],
        flow: ['Flux principal', "par quels fichiers passe le cas courant, dans l'ordre ?"],
        external: [
            'Dépendances externes',
            'quels services extérieurs sont utilisés, et où sont rangés leurs identifiants (jamais les valeurs) ?'
        ],
        commands: ['Commandes', 'comment le construire, le lancer et le tester ?'],
        sensitive: ['Zones sensibles', "qu'est-ce qui est généré, fragile ou surprenant ?"],
        childColumns: ['Sous-projet', 'Chemin', 'Sa carte'],
        where: "qu'est-ce qui marche aujourd'hui ?",
        next: 'répondre aux questions ouvertes que liste `cloture check`.',
        nothing: 'rien',
        sections: ['Bloqué', 'Prochaines étapes', 'Dette et améliorations', 'Idées non engagées'],
        firstEntry: [
            'adoption de la convention cloture',
            'ajout des fichiers que demande la convention.',
            'une nouvelle session doit pouvoir reprendre à partir du seul dépôt.',
            'supprimer les fichiers ajoutés.'
        ],
        docs: "Chaque fiche listée ici est vraie aujourd'hui. Celle qui cesse de l'être est corrigée, ou retirée avec `cloture archive`.",
        pointer: (todos, map, changelog) => `## Mémoire du projet\n\nCommence par le bloc de reprise de \`${todos}\`, puis repère-toi avec \`${map}\`. \`${changelog}\` dit ce qui a changé et pourquoi.\n` +
            'Garde les trois à jour en travaillant, et lance `cloture check` avant chaque commit.'
    }
};
const table = (columns, rows) => [(0,tables/* formatRow */.iZ)(columns), `|${'---|'.repeat(columns.length)}`, ...rows.map(tables/* formatRow */.iZ)].join('\n');
const templates_document = (...parts) => `${parts.filter(Boolean).join('\n\n')}\n`;
/** `children` are relative to the map. A zone's map is shorter: its level answers the rest. */
function mapTemplate(found, children, kind, date, language) {
    const words = wording[language];
    const section = ([title, question], answer) => `## ${title}\n\n${answer || `${placeholders/* questionMark */.k} ${question}`}`;
    const entries = found.entryPoints.length > 0 &&
        table(words.entryColumns, found.entryPoints.map(({ path, source }) => [`\`${path}\``, `\`${source}\``]));
    const commands = found.commands.length > 0 && `\`\`\`sh\n${found.commands.join('\n')}\n\`\`\``;
    const rows = children.map(({ root, map }) => [(0,support_paths/* nameOf */.Vb)(root), `\`${root}\``, `[${(0,support_paths/* nameOf */.Vb)(map)}](${(0,support_paths/* linkTarget */.Cm)(map)})`]);
    const isLevel = kind === 'level';
    return templates_document(`# CODEMAP, ${found.name}`, `> ${(0,labels/* label */.Pf)('lastUpdated', language)}${(0,labels/* colon */.kx)(language)} ${date}`, `**${words.purpose[0]}**${(0,labels/* colon */.kx)(language)} ${placeholders/* questionMark */.k} ${words.purpose[1]}`, found.tree.length > 0 && `## ${words.tree}\n\n\`\`\`text\n./\n${found.tree.join('\n')}\n\`\`\``, section(words.modules), (isLevel || entries) && section(words.entries, entries), isLevel && section(words.flow), isLevel && section(words.external), (isLevel || commands) && section(words.commands, commands), section(words.sensitive), rows.length > 0 && `## ${(0,labels/* label */.Pf)('children', language)}\n\n${table(words.childColumns, rows)}`);
}
function resumeTemplate(date, language) {
    const words = wording[language];
    return (0,todos/* formatResume */.zn)(date, { where: `${placeholders/* questionMark */.k} ${words.where}`, inProgress: words.nothing, next: words.next }, language);
}
function todosTemplate(name, date, language) {
    return templates_document(`# TODOS, ${name}`, resumeTemplate(date, language), ...wording[language].sections.map((title) => `## ${title}`));
}
function changelogTemplate(name, date, language) {
    const [title, what, why, rollback] = wording[language].firstEntry;
    return templates_document(`# CHANGELOG, ${name}`, `## ${date}, ${title}`, (0,labels/* formatField */.Wd)('what', what, language), (0,labels/* formatField */.Wd)('why', why, language), (0,labels/* formatField */.Wd)('rollback', rollback, language));
}
function docsIndexTemplate(language) {
    return templates_document('# Documentation', wording[language].docs, (0,indexes/* formatTableHead */.us)(indexes/* docsColumns */.XF, language));
}
function pointerTemplate(todos, map, changelog, language) {
    return wording[language].pointer(todos, map, changelog);
}
const workflowTemplate = (branch) => `name: cloture
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
permissions:
  contents: read
jobs:
  cloture:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: fullya99/cloture-agent@v1
`;

;// CONCATENATED MODULE: ./build/upkeep/init/lay-down.js











const pillarsOf = ({ map, todos, changelog }) => [map, todos, changelog];
const isVacant = ({ files }, path) => !files.paths.has(path) || files.text(path)?.trim() === '';
/** A level that has no block gets one in the first pillar that is being created. */
function newBlockHome({ repo, level }) {
    return level.block ? undefined : pillarsOf(level).find((path) => isVacant(repo, path));
}
function blockFor({ level, profile, language }, concessions) {
    const names = pillarsOf(level).map((path) => (0,support_paths/* relativeTo */.Mf)(level.root, path));
    return (0,block/* formatBlock */.$4)({
        version: String(block/* newestVersion */.Rg),
        profil: profile && asProse(profile).replaceAll('-->', ''),
        piliers: names.join() === layout/* usualPillars */.c2.join() ? undefined : names.join(', '),
        langue: language,
        ...Object.fromEntries(Object.entries(concessions).map(([key, { value }]) => [key, value]))
    });
}
/** It creates files and adds lines, and never changes a line that exists. */
function layDown(draft, plan, concessions) {
    const { repo, level, language, date } = plan;
    const { root } = level;
    const put = (path, text) => {
        const content = path === newBlockHome(plan) ? `${blockFor(plan, concessions)}\n\n${text}` : text;
        if (!draft.exists(path))
            draft.create(path, content);
        else if (!draft.open(path).text.trim())
            draft.open(path).splice(1, Infinity, content.split('\n'));
    };
    const zones = plan.zones.map((zone) => ({ root: zone, map: (0,support_paths/* childOf */.GG)(zone, 'CODEMAP.md') }));
    const known = (0,repo_children/* childrenOf */.L)(repo, repo.levelOf(root)).filter((child) => child.root !== root && (0,support_paths/* isWithin */.UO)(child.root, root));
    const children = [...known, ...zones.filter((zone) => !known.some((child) => child.root === zone.root))];
    const found = survey(repo, root, plan.folderName, children.map((child) => child.root));
    const fromMap = children.map((child) => ({
        root: (0,support_paths/* relativeTo */.Mf)(root, child.root),
        map: (0,support_paths/* relativeTo */.Mf)((0,support_paths/* parentOf */.gN)(level.map), child.map)
    }));
    const [map = '', todos = '', changelog = ''] = pillarsOf(level).map((path) => (0,support_paths/* relativeTo */.Mf)(root, path));
    put(level.map, mapTemplate(found, fromMap, 'level', date, language));
    put(level.todos, todosTemplate(found.name, date, language));
    put(level.changelog, changelogTemplate(found.name, date, language));
    ensureResumeBlock(draft.open(level.todos), resumeTemplate(date, language));
    for (const zone of zones)
        put(zone.map, mapTemplate(survey(repo, zone.root, (0,support_paths/* nameOf */.Vb)(zone.root), []), [], 'zone', date, language));
    for (const [key, text] of [
        ['docs', docsIndexTemplate(language)],
        ['archives', emptyArchiveIndex(language)]
    ]) {
        const folder = level[key];
        if (folder && !concessions[key] && !repo.files.paths.children(folder).files.some(classify/* isIndex */.nw))
            put(`${folder}/README.md`, text);
    }
    if (plan.withClaude)
        pointClaudeTo(draft, plan, pointerTemplate(todos, map, changelog, language), todos);
    if (plan.workflowBranch)
        put('.github/workflows/cloture.yml', workflowTemplate(plan.workflowBranch));
}
/** A task list that was there before needs one, or adopting would add an error. */
function ensureResumeBlock(file, block) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    // It goes above the first section, so that it does not swallow tasks that stand under no heading.
    const line = outline.blocks.find(({ kind, rank }) => kind === 'heading' && rank === 2)?.line ?? Infinity;
    if ((0,todos/* readResumeBlocks */.W6)(outline).length === 0)
        file.insertBlock(line, block);
}
function pointClaudeTo(draft, { repo, level }, pointer, todos) {
    const path = (0,support_paths/* childOf */.GG)(level.root, 'CLAUDE.md');
    const opening = repo.files.exists((0,support_paths/* childOf */.GG)(level.root, 'AGENTS.md')) ? '@AGENTS.md\n\n' : '';
    if (!draft.exists(path))
        draft.create(path, `${opening}${pointer}\n`);
    else if (!draft.open(path).text.includes(todos))
        draft.open(path).insertBlock(Infinity, pointer);
}

;// CONCATENATED MODULE: ./build/upkeep/init/init.js

















async function init(options) {
    const { hookProgram, profile = '', root = '', dryRun } = options;
    if ((await (0,scan/* scanSecrets */.L)(profile)).secrets.length)
        throw new errors/* UserError */.yo('`--profile` holds a secret. Give a word such as `app`.');
    let hooked;
    const outcome = await upkeep(options, `init ${root}`, (task) => {
        if (hookProgram)
            hooked = task.workspace.requireGit('--hook');
        return adopt(task, planFor(task, options));
    });
    return hooked && hookProgram
        ? { ...outcome, notes: [installHook(hooked, hookProgram, dryRun), ...outcome.notes] }
        : outcome;
}
function planFor({ repo, workspace }, options) {
    const root = workspace.scope;
    const known = repo.levelOf(root).root === root ? repo.levelOf(root) : (0,layout/* makeLevel */.Ff)(root);
    const [map = '', todos = '', changelog = ''] = pillarNames(repo, known).map((name) => (0,support_paths/* childOf */.GG)(root, name));
    for (const path of [map, todos, changelog])
        requireCommittable(repo, path);
    const zones = options.zones.map((zone) => pathArgument(workspace, zone));
    const unfit = zones.find((zone) => zone === root || !repo.files.paths.hasFolder(zone));
    if (unfit !== undefined)
        throw new errors/* UserError */.yo(`\`--zone\` needs a folder with files in it, below the level: ${(0,support_text/* quote */.hD)(unfit || '.')} is not one.`);
    return {
        ...options,
        repo,
        zones,
        level: { ...known, map, todos, changelog },
        folderName: (0,support_paths/* nameOf */.Vb)(root) || (0,external_node_path_.basename)(workspace.root),
        language: known.block?.language ?? options.language ?? likelyLanguage(repo, root),
        profile: options.profile,
        workflowBranch: options.workflow ? mainBranch(workspace.repository) : undefined
    };
}
function mainBranch(repository) {
    const ask = (...args) => repository?.git.attempt(args)?.trim();
    const ofOrigin = ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    const usual = ['main', 'master'].find((name) => ask('rev-parse', '--verify', '--quiet', `refs/heads/${name}`));
    return ofOrigin ?? usual ?? ask('symbolic-ref', '--short', 'HEAD') ?? 'main';
}
/** Drafts once on trial to see what the rules would say, and then for good. */
async function adopt({ repo, workspace, draft }, plan) {
    const { root } = plan.level;
    const withDraft = ({ writes }) => {
        const snapshot = overlaySnapshot(repo.files.snapshot, new Map(writes.map(({ path, after }) => [path, after])));
        return (0,load/* loadRepo */.R0)({ snapshot, past: () => Promise.resolve(repo.past) }, workspace.store, { settings: repo.settings });
    };
    const errorsOf = (view) => (0,judge/* judge */.S)(view, rules/* rules */.aO, (path) => (0,support_paths/* isWithin */.UO)(path, root)).filter(({ severity }) => severity === 'error');
    const known = new Set(errorsOf(repo).map(({ fingerprint }) => fingerprint));
    const addedErrors = (view) => errorsOf(view).filter(({ fingerprint }) => !known.has(fingerprint));
    let concessions = plan.level.block ? {} : concedeForeignFolders(repo, root);
    const hasNewBlock = newBlockHome(plan) !== undefined;
    if (hasNewBlock) {
        const trial = new Draft(workspace.root);
        layDown(trial, plan, concessions);
        const view = await withDraft(trial);
        concessions = { ...concessions, ...concedeWhatWouldBlock(view, addedErrors(view), root, plan.date) };
    }
    layDown(draft, plan, concessions);
    const pointers = (0,judge/* judge */.S)(await withDraft(draft), [level_pointer/* levelPointer */.e], () => true);
    draft.apply(pointers.flatMap(({ fix, subject }) => (fix && (0,support_paths/* isWithin */.UO)(subject, root) ? fix : [])));
    const settings = Object.entries(concessions).map(([key, { value, why }]) => hasNewBlock
        ? `Set \`${key}: ${value}\` in the convention block: ${why}.`
        : `${why}, so it was left alone. Add a convention block with \`${key}: ${value}\` to ${plan.level.map}.`);
    if (plan.profile && !hasNewBlock)
        settings.push('`--profile` was not applied, because no block was written. Set `profil` by hand.');
    if (draft.writes.length === 0)
        return ['The convention is already laid down here.', ...settings];
    const result = await withDraft(draft);
    const questions = result.docs
        .filter(({ path }) => (0,support_paths/* isWithin */.UO)(path, root))
        .flatMap(({ facts }) => facts.pillar?.placeholders ?? []).length;
    const errors = addedErrors(result).map(({ path, rule }) => `${rule} in ${path}`);
    return [
        ...settings,
        ...(errors.length
            ? [`Files that are now read have ${(0,support_text/* count */.U9)(errors.length, 'error')} to mend: ${(0,support_text/* listed */.KE)(errors)}.`]
            : []),
        ...(questions
            ? [`Next: answer ${(0,support_text/* count */.U9)(questions, 'question')} marked TODO(cloture). \`cloture check\` shows where.`]
            : [])
    ];
}

;// CONCATENATED MODULE: ./build/commands/init.js




const init_command = {
    options: {
        root: { value: 'DIR', help: 'make this folder a level of its own' },
        lang: { choices: ['en', 'fr'], help: "the language of the files (default: the project's own)" },
        profile: { value: 'NAME', help: 'the kind of project, such as app, lib or monorepo' },
        zone: { value: 'DIR', multiple: true, help: 'also draft a zone map for this folder; may be repeated' },
        'with-claude': { help: 'add a pointer to the pillars in CLAUDE.md' },
        hook: { help: "add the check to git's pre-commit hook" },
        workflow: { help: 'add a GitHub workflow' },
        'dry-run': command/* common */.sh['dry-run'],
        date: command/* common */.sh.date,
        format: command/* common */.sh.format
    },
    async run(args) {
        const outcome = await init({
            ...args.writing,
            language: args.text('lang'),
            profile: args.text('profile'),
            zones: args.list('zone'),
            withClaude: args.has('with-claude'),
            workflow: args.has('workflow'),
            hookProgram: args.has('hook') ? (0,external_node_fs_.realpathSync)(process.argv[1] ?? '') : undefined
        });
        return printOutcome(args, outcome);
    }
};

;// CONCATENATED MODULE: ./build/commands/levels.js







const levels_command = {
    options: { root: command/* common */.sh.root, format: command/* common */.sh.format },
    async run(args) {
        const workspace = new repo_workspace/* Workspace */.a({ root: args.text('root') });
        const { snapshot } = await workspace.head(false);
        const layout = await (0,load/* layoutOf */.aH)(snapshot, workspace.store, { settings: await (0,settings/* readSettings */.sb)(snapshot, rules/* ruleIds */.Zl) });
        workspace.close();
        const levels = (0,engine_report/* describeLevels */.Zl)(layout, workspace.scope);
        const rows = levels.map(({ path, kind, adopted, command: line }) => [
            path,
            kind === 'level' && !adopted ? 'level, not adopted' : kind,
            line
        ]);
        args.print({ version: 1, levels }, () => rows.length ? (0,help/* columns */.YB)(rows, '') : ['There is no level or zone in that folder.']);
        return 0;
    }
};

// EXTERNAL MODULE: ./build/engine/check.js + 4 modules
var check = __webpack_require__(9781);
;// CONCATENATED MODULE: ./build/handover/record.js




const mostAttempts = 200;
const mostCloses = 20;
const record_fileOf = (workspace) => (0,external_node_path_.join)(stateFolderOf(workspace), 'closes.json');
function readRecord(workspace) {
    const empty = { version: 1, closes: [], since: {}, attempts: {} };
    try {
        return { ...empty, ...JSON.parse((0,external_node_fs_.readFileSync)(record_fileOf(workspace), 'utf8')) };
    }
    catch {
        return empty;
    }
}
function writeRecord(workspace, record) {
    const attempts = Object.fromEntries(Object.entries(record.attempts).slice(-mostAttempts));
    replaceFile(record_fileOf(workspace), JSON.stringify({ ...record, closes: record.closes.slice(0, mostCloses), attempts }));
}

// EXTERNAL MODULE: ./build/git/log.js
var log = __webpack_require__(7041);
// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(5799);
// EXTERNAL MODULE: ./build/repo/code.js
var repo_code = __webpack_require__(2616);
;// CONCATENATED MODULE: ./build/handover/work.js







/** '' for a file that is deleted. */
const contentIdOf = ({ files }, path) => files.paths.hasFile(path) ? files.snapshot.idOf(path) : '';
/** The content id of each uncommitted file. */
function uncommittedIds(repo) {
    const paths = repo.past.changedAfter({ order: Number.MAX_VALUE }, '');
    return Object.fromEntries(paths.map((path) => [path, contentIdOf(repo, path)]));
}
async function findWork({ repository }, repo, record) {
    const work = { since: {}, commits: [], touched: new Map() };
    if (!repository)
        return work;
    const { git, head } = repository;
    const forkOf = (0,collections/* memoized */.x)((commit) => commit && head && /^\w+$/.test(commit) ? (0,git_repository/* mergeBase */.wu)(repository, commit, head) : undefined);
    const commitsAfter = (0,collections/* memoized */.x)(async (since) => {
        if (!head || !since || since === head)
            return [];
        const own = (0,log/* ownCommits */.J)(git, head, since);
        // A merged branch brings commits that were closed there.
        const closed = record.closes.flatMap(({ commit }) => forkOf(commit) ?? []);
        return (await (0,log/* readLog */.x)(git, [head], (0,collections/* unique */.Am)([since, ...closed]))).filter(({ id }) => own.has(id));
    });
    // A close covered these as they were then, even if they were committed only afterwards.
    const wasClosed = (path) => record.closes.some((close) => close.uncommitted[path] === contentIdOf(repo, path));
    const last = record.closes[0]?.commit;
    const uncommitted = Object.keys(uncommittedIds(repo));
    for (const level of repo.levels.filter(({ adopted }) => adopted)) {
        const name = (0,support_paths/* shownFolder */.eD)(level.root);
        // A rebase rewrites the commit that a checkpoint noted, and the work then begins where the two histories part.
        const since = (forkOf(last) === last ? last : undefined) ??
            forkOf(record.since[name]) ??
            repo.past.versionsOf(level.todos)[0]?.id ??
            head;
        if (since)
            work.since[name] = since;
        const commits = await commitsAfter(since);
        const paths = (0,collections/* unique */.Am)([...uncommitted, ...commits.flatMap(({ changed, deleted }) => [...changed, ...deleted])]);
        const code = paths.filter((path) => (0,repo_code/* isCode */._)(repo, level, path) && !wasClosed(path));
        if (code.length)
            work.touched.set(level, code.sort());
        work.commits = (0,collections/* unique */.Am)([
            ...work.commits,
            ...commits.filter(({ id }) => !work.commits.some((known) => known.id === id))
        ]);
    }
    return work;
}
const mostRuns = 20;
/** Unbroken runs of the user's commits. Someone else's commit in between is not theirs to answer for. */
function runsOf(commits) {
    const byId = new Map(commits.map((commit) => [commit.id, commit]));
    const continued = new Set(commits.map(({ parents }) => parents[0]));
    return commits
        .filter(({ id }) => !continued.has(id))
        .flatMap(({ id }) => {
        let base = id;
        while (base && byId.has(base))
            base = byId.get(base)?.parents[0];
        return base ? { base, tip: id } : [];
    });
}
/** The findings as they are now, parted into the errors that this work brought and all the others. */
async function judgeWork(workspace, work) {
    const all = (await (0,check/* checkIn */.i)(workspace, {})).report.findings;
    const errorsOf = (findings) => findings.filter(({ severity }) => severity === 'error');
    const { repository } = workspace;
    const head = repository?.head;
    if (!head)
        return { introduced: errorsOf(all), others: all.filter(({ severity }) => severity !== 'error') };
    const merged = (0,git_repository/* nextParents */.lC)(repository).slice(1);
    const errorsSince = async (base) => errorsOf((await (0,check/* checkIn */.i)(workspace, {}, [base, ...merged])).report.findings);
    const runs = runsOf(work.commits).slice(-mostRuns);
    const introduced = await errorsSince(runs.find(({ tip }) => tip === head)?.base ?? head);
    const isIn = (findings, { fingerprint }) => findings.some((known) => known.fingerprint === fingerprint);
    for (const { base, tip } of runs.filter((run) => run.tip !== head)) {
        const then = errorsOf((await (0,check/* checkIn */.i)(new repo_workspace/* Workspace */.a({ cwd: workspace.root, at: tip }), {}, [base])).report.findings);
        const still = then.length ? await errorsSince(base) : [];
        introduced.push(...still.filter((error) => isIn(then, error) && !isIn(introduced, error)));
    }
    return { introduced, others: all.filter((finding) => !isIn(introduced, finding)) };
}

;// CONCATENATED MODULE: ./build/handover/resume.js














const longestLine = 400;
const notesShown = 20;
async function resume(options) {
    const workspace = new repo_workspace/* Workspace */.a({ root: options.root });
    const { report, repo } = await (0,check/* checkIn */.i)(workspace, { skipArchives: true });
    const level = repo.levelOf(workspace.scope || (workspace.here ?? ''));
    const work = await findWork(workspace, repo, readRecord(workspace));
    const changed = [...work.touched].flatMap(([touched, paths]) => ((0,support_paths/* isWithin */.UO)(touched.root, level.root) ? paths : []));
    const findings = report.findings.filter(({ path, severity }) => severity !== 'notice' && (0,support_paths/* isWithin */.UO)(path, level.root) && !(0,docs/* isArchived */.F$)(repo, path));
    const overdue = (repo.doc(level.todos)?.facts.pillar?.tasks ?? []).filter(({ done, due }) => !done && due !== undefined && due < options.date);
    const children = repo.levels.filter(({ parent }) => parent === level).map(({ root }) => root);
    const lines = [
        ...(level.adopted
            ? pillarLines(repo, level, (0,docs/* languageOf */.eX)(repo, level))
            : ['The convention is not adopted here, so there is no resume block. `cloture init` lays it down.']),
        driftLine(findings),
        changed.length > 0 && `Not closed yet: changes to ${(0,support_text/* listed */.KE)(changed)}.`,
        overdue.length > 0 && `Past their date: ${(0,support_text/* listed */.KE)(overdue.map(({ text }) => (0,support_text/* shorten */.ml)(text, 100)))}.`,
        children.length > 0 &&
            `Nested levels: ${(0,support_text/* listed */.KE)(children, 5)} (\`cloture resume --root ${(0,support_text/* shellWord */.r7)(children[0] ?? '')}\`).`
    ];
    const briefing = {
        version: 1,
        level: (0,support_paths/* shownFolder */.eD)(level.root),
        lines: await Promise.all(lines.flatMap((line) => (line ? (0,redact/* redact */.E)(repo, (0,support_text/* shorten */.ml)(line, longestLine)) : [])))
    };
    return options.agent ? { ...briefing, agent: await resume_agentLines(options.home) } : briefing;
}
function pillarLines(repo, level, language) {
    const block = repo.doc(level.todos)?.facts.pillar?.resumes[0];
    const fields = ['where', 'inProgress', 'next', 'caveats'].flatMap((key) => {
        const value = block?.fields[key]?.value;
        return value ? `${(0,labels/* label */.Pf)(key, language)}${(0,labels/* colon */.kx)(language)} ${value}` : [];
    });
    const newest = repo
        .doc(level.changelog)
        ?.facts.pillar?.entries.find(({ empty, kind }) => kind !== 'unreleased' || !empty);
    return [
        block
            ? `${(0,labels/* label */.Pf)('resume', language)}, ${block.date?.iso ?? '?'} (${level.todos}:${block.line})`
            : `${level.todos} has no resume block.`,
        ...fields,
        ...(newest
            ? [
                `${language === 'fr' ? 'Dernier changement' : 'Newest change'}${(0,labels/* colon */.kx)(language)} ${newest.title} (${level.changelog}:${newest.line})`
            ]
            : [])
    ];
}
function driftLine(findings) {
    if (findings.length === 0)
        return 'The check finds nothing amiss in the documents.';
    return `Do not trust blindly: ${(0,support_text/* count */.U9)(findings.length, 'finding')}, in ${(0,support_text/* listed */.KE)((0,collections/* unique */.Am)((0,totals/* worstFirst */.md)(findings).map(({ path }) => path)))}. Run \`cloture check\`.`;
}
async function resume_agentLines(named) {
    const [home] = findHomes(named).homes;
    if (!home)
        return [`Skipped the agent's notes: ${noHomeReason}.`];
    const problems = [];
    const { questions = [], narratives = [], observations = [], examples = [] } = notesIfSound(home, problems) ?? {};
    const older = questions.length - notesShown;
    const lines = [
        ...problems,
        ...(older > 0 ? [`${(0,support_text/* count */.U9)(older, 'older question')} not shown: \`cloture close --prepare\` lists them all.`] : []),
        ...questions.slice(-notesShown).map(({ text, date }) => `Pending question (${date}): ${text}`),
        ...narratives.slice(-1).map(({ text }) => `Narrative: ${text}`),
        ...observations.slice(-notesShown).map(({ text }) => `Observation: ${text}`),
        ...examples.map(({ tag, kind, prompt, response }) => `Example (${tag}, ${kind}): ${prompt} → ${response}`)
    ];
    // The notes are a file that people edit, so they may have gained a secret since a close checked them.
    const { masked } = await (0,scan/* scanSecrets */.L)(lines.map((line) => (0,support_text/* shorten */.ml)(line, 2000)).join('\n'));
    return masked ? masked.split('\n') : ['No pending questions, narrative or examples are stored.'];
}

;// CONCATENATED MODULE: ./build/commands/resume.js


const resume_command = {
    options: {
        agent: { help: 'add the pending questions, the narrative and the examples' },
        root: command/* common */.sh.root,
        home: command/* common */.sh.home,
        date: command/* common */.sh.date,
        format: command/* common */.sh.format
    },
    async run(args) {
        const briefing = await resume({
            root: args.text('root'),
            home: args.text('home'),
            date: args.date,
            agent: args.has('agent')
        });
        args.print(briefing, () => [...briefing.lines, ...(briefing.agent ? ['', ...briefing.agent] : [])]);
        return 0;
    }
};

// EXTERNAL MODULE: ./build/convention/budgets.js
var budgets = __webpack_require__(8595);
// EXTERNAL MODULE: ./build/convention/changelog.js
var changelog = __webpack_require__(976);
;// CONCATENATED MODULE: ./build/upkeep/rotate.js














function rotate(options) {
    return upkeep(options, `rotate ${options.root ?? ''}`, ({ workspace, repo, draft }) => {
        const level = requireAdopted(repo.levelOf(options.root === undefined ? (workspace.here ?? '') : workspace.scope));
        const moved = planRotation(draft, repo, level, options.date);
        const kept = `the newest ${budgets/* entriesKeptByRotation */.KK}`;
        return [
            moved
                ? `Moved ${(0,support_text/* count */.U9)(moved, 'entry', 'entries')} to ${level.archives}/changelog/, and kept ${kept}.`
                : `Nothing to rotate: ${level.changelog} holds no more than ${kept} entries.`
        ];
    });
}
/** Rotation keeps the top of the file, which would be the oldest entries of one that runs the other way. */
function isNewestFirst({ facts }) {
    const dates = (facts.pillar?.entries ?? []).flatMap(({ date }) => date?.iso ?? []);
    const steps = dates.slice(1).map((date, index) => (0,support_text/* compareText */.n6)(date, dates[index] ?? ''));
    return steps.reduce((sum, step) => sum + step, 0) <= 0;
}
/** The definitions of links and footnotes that these lines use and lack. */
function definitionsFor(lines, definitions) {
    const used = new Set(lines
        .join('\n')
        .toLowerCase()
        .match(/\[[^[\]]+\]/g));
    for (const line of lines)
        used.delete((0,changelog/* labelDefinedBy */.fU)(line) ?? '');
    return definitions.filter((line) => used.delete((0,changelog/* labelDefinedBy */.fU)(line) ?? ''));
}
/** Returns how many entries move. */
function planRotation(draft, repo, level, date) {
    const doc = requirePillar(repo, level.changelog);
    const entries = (doc.facts.pillar?.entries ?? []).filter(({ kind }) => kind !== 'unreleased');
    const [kept, old] = [entries.slice(0, budgets/* entriesKeptByRotation */.KK), entries.slice(budgets/* entriesKeptByRotation */.KK)];
    if (!old[0])
        return 0;
    if (!isNewestFirst(doc))
        throw new errors/* UserError */.yo(`Cannot rotate ${(0,support_text/* quote */.hD)(doc.path)}: its oldest entries are on top. Put the newest first.`);
    const archives = requireArchives(level);
    const secret = doc.facts.secrets?.find(({ line }) => line >= (old[0]?.line ?? 0));
    if (secret)
        throw new errors/* UserError */.yo(`Cannot rotate ${(0,support_text/* quote */.hD)(doc.path)}: line ${secret.line} holds ${secret.kind}. Remove it and revoke it first.`);
    // The archives are opened first so that they are written first: a killed run may repeat an entry, but never lose one.
    const source = TextFile.from(draft.read(doc.path)) ?? new TextFile('');
    const lastLineOf = ({ endLine }) => {
        let line = endLine;
        while (line < source.lines.length - 1 && /^(?:[-*_]{3,})?$/.test(source.lines[line]?.trim() ?? ''))
            line += 1;
        return line;
    };
    const oldestKept = kept.findLast((entry) => entry.date?.iso)?.date?.iso ?? date;
    const byMonth = new Map();
    let month = oldestKept.slice(0, 7);
    for (const entry of old)
        (0,collections/* addTo */.DN)(byMonth, (month = entry.date?.iso?.slice(0, 7) ?? month), entry);
    const language = (0,docs/* languageOf */.eX)(repo, level);
    const origin = (0,support_paths/* relativeTo */.Mf)(level.root, level.changelog);
    const definitions = source.lines.filter(changelog/* labelDefinedBy */.fU);
    const rows = [];
    for (const [name, group] of byMonth) {
        const location = `${archives}/changelog/${name}.md`;
        requireCommittable(repo, location);
        const isNew = !draft.exists(location);
        const file = isNew
            ? draft.create(location, source.sibling(`${(0,headers/* formatRotationHeader */.PH)({ date, origin, month: name }, language)}\n`))
            : draft.open(location);
        const moved = group.flatMap((entry) => source.lines.slice(entry.line - 1, lastLineOf(entry)));
        const text = [moved.join('\n').replace(/\n$/, ''), ...definitionsFor(moved, definitions)].join('\n\n');
        file.insertBlock((0,changelog/* readChangelog */.Tn)((0,parse/* parseMarkdown */.D)(file.text))[0]?.line ?? Infinity, text);
        if (isNew)
            rows.push({ date, origin, location, reason: `rotation, ${name}`, replacedBy: '-' });
    }
    if (rows.length)
        indexArchived(draft, repo, level, rows);
    const file = draft.open(doc.path);
    const gone = new Set(old.flatMap((entry) => Array.from({ length: lastLineOf(entry) - entry.line + 1 }, (_, offset) => entry.line + offset)));
    const first = old[0].line;
    // A mark that points anywhere but to the rotated entries is the user's own text.
    const isOwnMark = (line) => (0,changelog/* isRotationMark */.Cd)(line) && /changelog\/|\d\W*$/.test(line) && !line.includes('://');
    const rest = file.lines.filter((line, index) => index + 1 >= first && !gone.has(index + 1) && !isOwnMark(line));
    file.splice(first, file.lines.length - first + 1, rest.some((line) => line.trim()) ? rest : ['']);
    const missing = definitionsFor(file.lines, definitions);
    if (missing.length)
        file.insertBlock(Infinity, missing.join('\n\n'));
    const where = `\`${(0,support_paths/* relativeTo */.Mf)((0,support_paths/* parentOf */.gN)(level.changelog), archives)}/changelog/\``;
    file.insertBlock(first, `> ${(0,labels/* label */.Pf)('entriesBefore', language)} ${oldestKept}${language === 'fr' ? ' : voir' : ': see'} ${where}`);
    return old.length;
}

;// CONCATENATED MODULE: ./build/commands/rotate.js



const rotate_command = {
    options: { root: command/* common */.sh.root, 'dry-run': command/* common */.sh['dry-run'], date: command/* common */.sh.date, format: command/* common */.sh.format },
    run: async (args) => printOutcome(args, await rotate(args.writing))
};

;// CONCATENATED MODULE: ./build/commands/rules.js



const rules_command = {
    options: { format: command/* common */.sh.format },
    run(args) {
        const listing = rules/* rules */.aO.map(({ id, family, severity, summary, adoptedOnly = false }) => ({
            id,
            family,
            severity,
            summary,
            adoptedOnly
        }));
        args.print({ version: 1, rules: listing }, () => [
            ...[...(0,collections/* groupBy */.$z)(listing, ({ family }) => family)].flatMap(([family, own]) => [
                family,
                ...own.map(({ id, severity, summary }) => `  ${id.padEnd(20)} ${severity.padEnd(8)} ${summary}`),
                ''
            ]),
            '`cloture explain ID` shows one with examples.'
        ]);
        return 0;
    }
};

;// CONCATENATED MODULE: ./build/convention/stamp.js

const statusLabel = /(?<!\p{L})statu[st][^:：\n]{0,20}(?:[:：](?:\s?(?:\*\*|__)(?=\s))?|$)/imu;
const scopeMark = '(?:commit|digest|empreinte) `?[\\da-f]{6,40}`?';
const stampParts = [
    '[✅🟡🔴\\uFE0F]|&#x[\\da-f]+;',
    '[àa] jour|up.to.date|current|[àa] v[ée]rifier|to (?:be )?(?:verif(?:y|ied)|check)|obsol[eè]te|outdated|p[ée]rim[ée]e?',
    '(?:last )?(?:checked|verified)(?: on)?|v[ée]rifi[ée]e? le',
    scopeMark
];
// What follows a stamp on its line without belonging to the status.
const nextField = /^[\s.*_)]*(?:$|[·|\n]|<br|(?<=\*\*|__)\p{L})/u;
/** The lines of a status field with a new stamp. Remarks after the old one, and other fields on its lines, stay. */
function restamped(field, { status, checked }, stamp, { date, language }) {
    const text = field.normalize('NFC');
    const { 0: label = '', index = 0 } = statusLabel.exec(text) ?? {};
    const opening = text.slice(0, index + label.length) + (/[:：]/.test(label) ? '' : ':');
    const value = text.slice(index + label.length);
    const parts = [...stampParts, ...(checked ? [(0,support_text/* escapeRegExp */.Nt)(checked.written)] : [])].join('|');
    // One word that is no status of ours, such as "draft", is replaced like one.
    const unknown = status ? '' : '(?:\\s*\\p{L}+)?';
    const [old = ''] = new RegExp(`^${unknown}(?:[\\s,;:>*_(—–-]{0,12}(?:${parts})){0,12}`, 'iu').exec(value) ?? [];
    const withoutMark = (part) => part.replace(new RegExp(`, ${scopeMark}`, 'i'), '');
    let rest = value.slice(old.length);
    if (checked && !old.includes(checked.written))
        rest = rest.replace(new RegExp(`(?<=(?:checked|verified|reviewed|vérifié)[^,;]{0,20})${(0,support_text/* escapeRegExp */.Nt)(checked.written)}`, 'i'), date);
    // The reason why a page was doubtful must not read as a remark on the new stamp.
    if (status !== 'current' && !nextField.test(rest))
        return `${opening} ${stamp}${language === 'fr' ? ' ; avant :' : '; was:'} ${withoutMark(old + rest).trimStart()}`;
    if ((old.match(/\*\*/g)?.length ?? 0) % 2)
        rest = rest.replace('**', '');
    if (old.includes('('))
        rest = rest.startsWith(')') ? rest.slice(1) : rest.replace(/^[,;]? ?/, ' (');
    return `${opening} ${stamp}${withoutMark(rest)}`;
}

;// CONCATENATED MODULE: ./build/upkeep/verify.js










function verify(options) {
    return upkeep(options, `verify ${options.pages.join(' ')}`, ({ workspace, repo, draft }) => {
        const pages = [...new Set(options.pages.map((page) => pathArgument(workspace, page)))].map((path) => {
            requireAdopted(repo.levelOf(path));
            const doc = repo.doc(path);
            requireReadable(doc);
            if (!doc?.facts.page)
                throw new errors/* UserError */.yo(`${(0,support_text/* quote */.hD)(path)} is not a doc page. Indexes, ADRs, plans and dated logs carry no status.`);
            const dead = (0,repo_pages/* scopeOf */.Od)(doc).find(({ files }) => files.length === 0);
            if (dead)
                throw new errors/* UserError */.yo(`The scope ${(0,support_text/* quote */.hD)(dead.written)} of ${(0,support_text/* quote */.hD)(path)} matches no file. Correct it first, or archive the page.`);
            return { doc, header: doc.facts.page };
        });
        for (const { doc, header } of pages) {
            const language = (0,docs/* languageOf */.eX)(repo, doc.level);
            stamp(draft.open(doc.path), header, (0,headers/* formatStatus */.me)(options.date, (0,repo_pages/* scopeDigest */.h$)(doc), language), options.date, language);
            const row = (0,repo_pages/* docsIndexOf */.dZ)(repo, doc.level).rows.get(doc.path);
            if (row)
                restampRow(draft, row, header, options.date);
        }
        // New rows come last, because they shift the lines of the others. The line that one follows may have been restamped.
        const atLineEnd = (edit) => ({
            ...edit,
            column: (draft.open(edit.path).lines[edit.line - 1]?.length ?? 0) + 1
        });
        draft.apply(pages.flatMap(({ doc, header }) => newRow(doc, header, options.date)).map(atLineEnd));
        return pages.map(({ doc }) => `Stamped ${doc.path} as up to date on ${options.date}.`);
    });
}
function stamp(file, header, status, date, language) {
    const { statusField, checked, checkedLine } = header;
    if (checked && checkedLine && checkedLine !== statusField?.line)
        file.splice(checkedLine, 1, [(file.lines[checkedLine - 1] ?? '').normalize('NFC').replace(checked.written, date)]);
    if (statusField) {
        const { line, endLine } = statusField;
        const old = file.lines.slice(line - 1, endLine).join('\n');
        return file.splice(line, endLine - line + 1, restamped(old, header, status, { date, language }).split('\n'));
    }
    const { blocks, bodyStart } = (0,parse/* parseMarkdown */.D)(file.text);
    const line = `> ${(0,labels/* formatField */.Wd)('status', status, language)}`;
    const fields = blocks.slice(0, 2).find(({ quoted, cells }) => quoted && /^(?:\*\*|__)/.test(cells[0]?.raw ?? ''));
    if (fields)
        file.splice(fields.line, 0, [line]);
    else
        file.insertBlock(bodyStart + 1, line);
}
function restampRow(draft, { index, table, row }, { scope }, date) {
    const file = draft.open(index.path);
    const line = file.lines[row.line - 1] ?? '';
    const cells = line.split(/(?<!\\)\|/);
    const shift = line.trimStart().startsWith('|') ? 1 : 0;
    const globs = scope.map(({ glob }) => glob);
    const isScopeStale = globs.length > 0 && row.cells[(0,indexes/* columnOf */.uV)(table, 'scope')]?.paths.some((glob) => !globs.includes(glob));
    const values = [
        ['status', (0,headers/* statusMark */.w8)('current')],
        ['checkedOn', date]
    ];
    if (isScopeStale)
        values.push(['scope', globs.map((glob) => `\`${glob}\``).join(', ')]);
    for (const [key, value] of values) {
        const column = (0,indexes/* columnOf */.uV)(table, key);
        if (column >= 0 && column + shift < cells.length && cells[column + shift]?.trim() !== value)
            cells[column + shift] = ` ${value} `;
    }
    file.splice(row.line, 1, [cells.join('|')]);
}
function newRow(doc, header, date) {
    if ((0,repo_pages/* docsIndexOf */.dZ)(doc.repo, doc.level).reached.has(doc.path))
        return [];
    const edit = (0,repo_pages/* addPageRow */.xq)({
        ...doc,
        facts: { ...doc.facts, page: { ...header, status: 'current', checked: { written: date, iso: date } } }
    });
    return edit ? [edit] : [];
}

;// CONCATENATED MODULE: ./build/commands/verify.js



const verify_command = {
    operands: { name: 'PAGE...', least: 1, most: Infinity },
    options: { root: command/* common */.sh.root, 'dry-run': command/* common */.sh['dry-run'], date: command/* common */.sh.date, format: command/* common */.sh.format },
    notes: 'Run it only after you have checked the page against the code: the stamp says that you did.',
    run: async (args) => printOutcome(args, await verify({ ...args.writing, pages: args.operands }))
};

;// CONCATENATED MODULE: ./build/handover/receipt.js

const done = (reason) => ({ status: 'done', ...(reason && { reason }) });
const skipped = (reason) => ({ status: 'skipped', reason });
const failed = (reason) => ({ status: 'failed', reason });
/** One step's failure is reported, and does not stop the others. */
async function tryStep(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return failed(error.message);
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/handover/attempt.js


/** What the calls with one id have done, so that the next repeats nothing and retries the rest. */
class Attempt {
    steps;
    save;
    /** `steps` is this id's part of the record, and `save` writes the record. */
    constructor(steps, save) {
        this.steps = steps;
        this.save = save;
    }
    /** The day on which this id closed. */
    get closedOn() {
        return this.steps.closed;
    }
    recall(key) {
        return this.steps[key];
    }
    note(key, value) {
        this.steps[key] = value;
        this.save();
    }
    /** A step runs again when its content was corrected, or when its file is back to what it was `before` the step. */
    async once(key, content, work, before) {
        const [stamp, state] = [(0,hash/* digest */.b)(JSON.stringify(content)), before === undefined ? '' : (0,hash/* digest */.b)(before)];
        const [doneStamp, doneState] = this.steps[key]?.split(' ') ?? [];
        if (doneStamp === stamp && (!state || doneState !== state))
            return done('by an earlier call with this id');
        const result = await work();
        if (result.status === 'done')
            this.note(key, `${stamp} ${state}`);
        return result;
    }
}

// EXTERNAL MODULE: ./build/markdown/outline.js
var markdown_outline = __webpack_require__(7058);
;// CONCATENATED MODULE: ./build/handover/changelog.js








function formatEntry(entry, journal, { date, language }) {
    const title = asProse(entry.title);
    const fields = ['what', 'why', 'rollback'].flatMap((key) => entry[key]?.trim() ? [[key, asProse(entry[key])]] : []);
    if (journal === 'date-titre')
        return [`## ${date}, ${title}`, ...fields.map(([key, value]) => (0,labels/* formatField */.Wd)(key, value, language))].join('\n\n');
    const sentence = (text) => (/[.!?。]$/.test(text) ? text : `${text}.`);
    const rest = fields.map(([key, value]) => sentence(key === 'what' ? value : `${(0,labels/* label */.Pf)(key, language)}${(0,labels/* colon */.kx)(language)} ${value}`));
    // At the start of a list item these would open a heading, a quote or a fence.
    const opening = journal === 'crochets'
        ? `[${date}] ${sentence(title)}`
        : `- ${sentence(title).replace(/^(?=[#>]|[-+*] |```|~~~)/, '\\')}`;
    return [opening, ...rest].join(' ');
}
/** On top, in the file's own style. */
function addEntry(file, text, journal, language) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    const entries = (0,changelog/* readChangelog */.Tn)(outline, (0,todos/* readResumeBlocks */.W6)(outline).map(({ line }) => line));
    const top = entries.find(({ kind }) => journal === 'keep-a-changelog' || kind !== 'unreleased');
    const changed = language === 'fr' ? 'Modifié' : 'Changed';
    if (journal === 'crochets' && top?.kind === 'line') {
        const bullet = /^[-*] /.exec(file.lines[top.line - 1] ?? '')?.[0] ?? '';
        const isSpaced = entries.length > 1 && file.lines[top.endLine]?.trim() === '';
        file.splice(top.line, 0, isSpaced ? [bullet + text, ''] : [bullet + text]);
    }
    else if (journal !== 'keep-a-changelog') {
        const marks = /^#+/.exec(file.lines[(top?.line ?? 0) - 1] ?? '')?.[0] ?? '##';
        const datedItem = outline.blocks.find(({ opensItem, cells }) => opensItem && (0,convention_dates/* findDate */.OJ)(cells[0]?.raw.slice(0, 30) ?? ''));
        file.insertBlock(top?.line ?? datedItem?.line ?? Infinity, text.replace(/^##/, marks));
    }
    else if (top?.kind !== 'unreleased')
        file.insertBlock(top?.line ?? Infinity, `## [Unreleased]\n\n### ${changed}\n\n${text}`);
    else {
        const inside = outline.blocks.filter(({ line }) => line > top.line && line <= top.endLine);
        const section = inside.findIndex((block) => block.kind === 'heading' && /^(?:changed|modifie)/.test((0,support_text/* fold */.AU)((0,markdown_outline/* plainText */.wh)(block.cells[0]))));
        const next = inside[section + 1];
        if (next?.opensItem)
            file.splice(next.line, 0, [text.replace('-', /^[*+]/.exec(file.lines[next.line - 1] ?? '')?.[0] ?? '-')]);
        else if (section >= 0)
            file.insertBlock((inside[section]?.endLine ?? 0) + 1, text);
        else
            file.insertBlock(next?.kind === 'heading' ? next.line : top.endLine + 1, `### ${changed}\n\n${text}`);
    }
}
/** Entries are found and corrected without their opening mark, which follows the file's style. */
const withoutMark = (entry) => entry.replace(/^(?:##|-) /, '');

;// CONCATENATED MODULE: ./build/handover/todos.js






/** What a resume block holds that is no state: its terrain check, other sub-sections, tasks with their notes, comments and link definitions. */
function keepsakesIn(outline, resumes) {
    const { blocks, lines } = outline;
    const holds = ({ line, endLine }, at) => line <= at && at <= endLine;
    const terrain = resumes[0]?.fields.terrain;
    const spans = terrain ? [{ line: terrain.line, endLine: terrain.endLine }] : [];
    const fields = resumes.flatMap((resume) => Object.values(resume.fields));
    const asides = (0,markdown_outline/* headingsOf */.z)(outline)
        .map((heading, index, all) => ({ line: heading.line, endLine: (0,markdown_outline/* endBefore */.rf)(lines, heading, all[index + 1]) }))
        .filter(({ line }) => resumes.some((resume) => resume.line < line && line <= resume.endLine))
        .filter((section) => !fields.some((field) => holds(section, field.line) || holds(field, section.line)));
    let taskDepth = Infinity;
    for (const block of blocks.filter(({ line }) => resumes.some((resume) => holds(resume, line)))) {
        if (asides.some((aside) => holds(aside, block.line)))
            continue;
        const isUnderTask = block.listDepth > taskDepth || (block.listDepth === taskDepth && !block.opensItem);
        if (!isUnderTask)
            taskDepth = (0,todos/* isTask */.Id)(block) ? block.listDepth : Infinity;
        const isKept = taskDepth < Infinity || block.kind === 'definition' || (block.kind === 'html' && /^\s*<!--/.test(block.text));
        if (!isKept || (terrain && holds(terrain, block.line)))
            continue;
        const last = spans.at(-1);
        if (last && (isUnderTask || last.endLine + 1 === block.line))
            last.endLine = block.endLine;
        else
            spans.push({ line: block.line, endLine: block.endLine });
    }
    return [...spans, ...asides].map(({ line, endLine }) => lines.slice(line - 1, endLine).join('\n'));
}
/** Replaces every resume block with one. Returns the labels of the fields that had text and got none. */
function replaceResume(file, resume, { date, language }) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    const blocks = (0,todos/* readResumeBlocks */.W6)(outline);
    const [first] = blocks;
    const values = Object.fromEntries(Object.entries(resume).map(([key, value]) => [key, asProse(value)]));
    const text = [(0,todos/* formatResume */.zn)(date, values, language, first?.rank), ...keepsakesIn(outline, blocks)].join('\n\n');
    for (const { line, endLine } of blocks.slice(1).reverse())
        file.splice(line, endLine - line + (file.lines[endLine]?.trim() === '' && endLine + 1 < file.lines.length ? 2 : 1), []);
    if (first)
        file.splice(first.line, first.endLine - first.line + 1, text.split('\n'));
    else
        file.insertBlock((0,markdown_outline/* headingsOf */.z)(outline).find(({ rank }) => rank === 2)?.line ?? Infinity, text);
    return ['where', 'caveats']
        .filter((key) => first?.fields[key]?.value && !values[key])
        .map((key) => (0,labels/* label */.Pf)(key, language));
}
/** Adds those that are not tasks already, and returns how many. */
function addIntents(file, intents, language) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    const keyOf = (text) => (0,support_text/* comparable */.Zm)((0,support_text/* shorten */.ml)(text, 400));
    const known = new Set((0,todos/* readTasks */.j9)(outline)
        .filter(({ done }) => !done)
        .map(({ text }) => keyOf(text)));
    const tasks = intents
        .map((intent) => asProse(intent.replace(/^\s*(?:[-*] )?\[ \] /, '')))
        .filter((intent) => !known.has(keyOf(intent)) && known.add(keyOf(intent)))
        .map((intent) => `- [ ] ${intent}`);
    if (tasks.length === 0)
        return 0;
    const heading = (0,todos/* findNextStepsHeading */.Cu)(outline);
    if (!heading) {
        file.insertBlock(Infinity, `## ${(0,labels/* label */.Pf)('nextSteps', language)}\n\n${tasks.join('\n')}`);
        return tasks.length;
    }
    const end = (0,markdown_outline/* lastFilledLine */.zI)(outline.lines, (0,markdown_outline/* sectionEnd */.nb)(outline, heading), heading.line);
    const endsInList = (outline.blocks.findLast(({ line }) => line <= end)?.listDepth ?? 0) > 0;
    if (endsInList)
        file.splice(end + 1, 0, tasks);
    else
        file.insertBlock(end + 1, tasks.join('\n'));
    return tasks.length;
}

;// CONCATENATED MODULE: ./build/handover/level-steps.js







/** The steps that write one level's pillars. Each is saved by itself, so one that fails takes no other with it. */
async function closeLevel(work, level, { entry, resume, openIntents = [] }) {
    const { repo, writer, date } = work;
    const name = (0,support_paths/* shownFolder */.eD)(level.root);
    const style = { date, language: (0,docs/* languageOf */.eX)(repo, level) };
    const edit = (key, content, path, change) => tryStep(() => {
        requireAdopted(level);
        const draft = writer.draft(repo);
        const file = draft.open(requirePillar(repo, path).path);
        const write = async () => {
            const result = change(file) ?? done();
            await writer.save(draft);
            return result;
        };
        return work.isCheckpoint ? write() : work.attempt.once(`${key} ${name}`, content, write, file.text);
    });
    const steps = {
        changelog() {
            if (!entry)
                return skipped('no entry given');
            return edit('changelog', entry, level.changelog, (file) => writeEntry(work, level, file, entry));
        },
        resume() {
            if (work.isSubagent)
                return skipped('it is left to the orchestrator');
            if (!resume)
                return skipped('no resume given');
            return edit('resume', resume, level.todos, (file) => {
                const dropped = replaceResume(file, resume, style);
                return done(dropped.length ? `${(0,support_text/* listed */.KE)(dropped.map(support_text/* quote */.hD))} had no new text, so the old text is gone` : undefined);
            });
        },
        intents() {
            if (openIntents.length === 0)
                return skipped('none given');
            return edit('intents', openIntents, level.todos, (file) => done(`${(0,support_text/* count */.U9)(addIntents(file, openIntents, style.language), 'task')} added`));
        }
    };
    const results = [];
    for (const step of ['changelog', 'resume', 'intents'].slice(work.isCheckpoint ? 1 : 0))
        results.push({ step, level: name, ...(await steps[step]()) });
    return results;
}
function writeEntry({ repo, date, attempt, fromFlags }, level, file, entry) {
    const [journal, language] = [(0,docs/* journalOf */.PR)(repo, level), (0,docs/* languageOf */.eX)(repo, level)];
    const text = formatEntry(entry, journal, { date, language });
    const key = `entry ${(0,support_paths/* shownFolder */.eD)(level.root)}`;
    const written = attempt.recall(key);
    const isThere = written !== undefined && file.text.includes(written);
    const isAnother = isThere && written !== withoutMark(text) && attempt.closedOn !== undefined;
    if (isAnother && !fromFlags)
        return skipped('this id has closed with another entry. Give a new id to add this one');
    // Noted first: a run that is killed just after writing leaves the entry, and must not write it again.
    attempt.note(key, withoutMark(text));
    const isHistory = isAnother && repo.past.old?.textAt('HEAD', level.changelog)?.includes(written);
    if (isThere && !isHistory)
        file.splice(1, Infinity, file.text.replace(written, () => withoutMark(text)).split('\n'));
    else
        addEntry(file, text, journal, language);
    return done();
}

;// CONCATENATED MODULE: ./build/handover/reflection.js










const longestExample = 150;
function readIfPresent(path) {
    try {
        return (0,external_node_fs_.existsSync)(path) ? (0,encoding/* readableText */.Gh)((0,external_node_fs_.readFileSync)(path)) : undefined;
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot read ${path}: ${(0,errors/* causeOf */.rl)(error)}.`);
    }
}
/** In whole words, and not turned round by a "never" in front. */
function says(text, sentence) {
    const negation = "(?:not|never|n't|jamais|pas) |[不别勿]要?";
    return new RegExp(`(?<![a-z\\d]|${negation})${(0,support_text/* escapeRegExp */.Nt)(sentence)}(?![a-z\\d])`).test(text);
}
function confirmCorrections(home, corrections) {
    // Claude Code has no USER.md of its own, and reads lasting preferences from its CLAUDE.md.
    const files = [
        ...(home.platform === 'Claude Code' ? home.instructions : []),
        ...home.memories.filter(({ kind }) => kind === 'user').map(({ path }) => path)
    ];
    const written = (0,support_text/* comparable */.Zm)(files.map(readIfPresent).join('\n'));
    const missing = corrections.filter((correction) => !says(written, (0,support_text/* comparable */.Zm)(correction)));
    if (missing.length === 0)
        return done();
    return failed(`not in ${files[0]}: ${(0,support_text/* listed */.KE)(missing.map((text) => `"${(0,support_text/* oneLine */.TN)(text)}"`), 100)}. Write them there in these words, then close again.`);
}
function addOnce(list, texts, date) {
    for (const text of texts)
        if (!list.some((known) => (0,support_text/* comparable */.Zm)(known.text) === (0,support_text/* comparable */.Zm)(text)))
            list.push({ text: (0,support_text/* oneLine */.TN)(text), date });
}
function storeQuestions(notes, { add = [], resolve = [] }, date) {
    const unknown = resolve.filter((text) => !notes.questions.some((known) => (0,support_text/* comparable */.Zm)(known.text) === (0,support_text/* comparable */.Zm)(text)));
    notes.questions = notes.questions.filter((known) => !resolve.some((text) => (0,support_text/* comparable */.Zm)(known.text) === (0,support_text/* comparable */.Zm)(text)));
    addOnce(notes.questions, add, date);
    return done(unknown.length ? `not pending, so not resolved: ${(0,support_text/* listed */.KE)(unknown.map((text) => `"${(0,support_text/* oneLine */.TN)(text)}"`))}` : undefined);
}
function storeNarrative(notes, { narrative, personaObservations = [] }, date) {
    if (narrative?.trim() && notes.narratives.at(-1)?.text !== narrative.trim())
        notes.narratives.push({ text: narrative.trim(), date });
    addOnce(notes.observations, personaObservations, date);
    return done();
}
/** An example shows a voice, so it must hold nothing that ties it to one day or one project. */
function flawOf(text) {
    if ((0,convention_dates/* holdsDay */.Hh)(text))
        return 'a date';
    const words = text.split(/[\s"'“”«»,;!?\u3000-\ud7af\uff00-\uffef]+/).map((word) => word.replace(/^\(|[.:]+$/g, ''));
    if (words.some((word) => (0,file_kinds/* isFileName */.oV)(word) || /^[~.]?\/\w|\w\/\w+\/\w/.test(word)))
        return 'a file name';
    const isIdentifier = (word) => /`|\w\(\)|[a-z]{2}[A-Z][a-z]|[A-Za-z]_[A-Za-z]|#\d|^[A-Z]{2,}-\d|^(?=.*\d)(?=.*[a-f])[\da-f-]{7,}$/.test(word);
    return words.some(isIdentifier) ? 'an identifier' : undefined;
}
function storeExample(notes, example, date) {
    const [tag, prompt, response] = [
        (0,support_text/* oneLine */.TN)(example.tag).toLowerCase(),
        (0,support_text/* oneLine */.TN)(example.prompt),
        (0,support_text/* oneLine */.TN)(example.response)
    ];
    const length = (0,support_text/* codePoints */.BH)(prompt.normalize('NFC') + response.normalize('NFC'));
    if (length > longestExample)
        return skipped(`prompt and response have ${length} characters, over the limit of ${longestExample}`);
    const flaw = flawOf(`${prompt} ${response}`);
    if (flaw)
        return skipped(`it holds ${flaw}`);
    const tagged = notes.examples.filter((known) => known.tag === tag);
    if (tagged.some((known) => known.prompt === prompt && known.response === response))
        return done('it was stored already');
    if (tagged.length >= examplesPerTag)
        return skipped(`the tag "${tag}" already holds ${examplesPerTag} examples`);
    notes.examples.push({ tag, kind: example.kind, prompt, response, date });
    return done();
}
/** The steps that concern the agent rather than the repository. */
async function reflect({ input, home, date, dryRun, attempt }) {
    const { corrections = [], questions = {}, narrative, personaObservations = [], example } = input;
    const store = (at, key, content, change) => attempt.once(key, content, () => updateNotes(at, dryRun, change));
    const steps = [
        ['corrections', corrections.length, (at) => confirmCorrections(at, corrections)],
        [
            'questions',
            questions.add?.length || questions.resolve?.length,
            (at) => store(at, 'questions', questions, (notes) => storeQuestions(notes, questions, date))
        ],
        [
            'narrative',
            narrative?.trim() || personaObservations.length,
            (at) => store(at, 'narrative', [narrative, personaObservations], (notes) => storeNarrative(notes, input, date))
        ],
        [
            'example',
            example,
            (at) => store(at, 'example', '', (notes) => (example ? storeExample(notes, example, date) : done()))
        ]
    ];
    const results = [];
    for (const [step, given, run] of steps) {
        results.push({
            step,
            ...(!given ? skipped('none given') : home ? await tryStep(() => run(home)) : skipped(noHomeReason))
        });
    }
    return results;
}
/** The first close notes SOUL.md as it is. After that only a change that the user asked for is accepted. */
async function recordSoul({ home, input, dryRun, attempt }) {
    const path = home?.memories.find(({ kind }) => kind === 'soul')?.path;
    const text = path && readIfPresent(path);
    if (!home || text === undefined)
        return;
    await updateNotes(home, dryRun, (notes) => {
        if (notes.soul === undefined || (input.soulChangeRequested && !attempt.closedOn))
            notes.soul = soulDigest(text);
    });
}

;// CONCATENATED MODULE: ./build/handover/close.js

















function close_close(input, options) {
    const workspace = new repo_workspace/* Workspace */.a({ root: options.root });
    return withWriter(workspace, options.dryRun, (writer) => new Closing(workspace, writer, input, options).run());
}
class Closing {
    workspace;
    writer;
    input;
    options;
    record;
    attempt;
    isCheckpoint;
    receipt;
    constructor(workspace, writer, input, options) {
        this.workspace = workspace;
        this.writer = writer;
        this.input = input;
        this.options = options;
        this.record = readRecord(workspace);
        const key = `id ${(0,hash/* digest */.b)(input.id)}`;
        const earlier = this.record.attempts[key] ?? {};
        const isSpent = options.fromFlags && (earlier.closed ?? options.date) !== options.date;
        this.attempt = new Attempt((this.record.attempts[key] = isSpent ? {} : earlier), () => this.saveRecord());
        this.isCheckpoint = options.checkpoint || input.automatic === true;
        this.receipt = { closed: false, steps: [], written: [], introduced: [], findings: [], dryRun: options.dryRun };
    }
    async run() {
        const { workspace, input, options, receipt, record, writer } = this;
        const home = this.isCheckpoint ? undefined : findHomes(options.home).homes[0];
        // Outside any project there is nothing to read, and the current folder may be a whole home.
        const repo = workspace.repository || input.levels.length ? await (0,repo_open/* openRepo */.B)(workspace, rules/* ruleIds */.Zl) : undefined;
        const levels = repo ? this.resolveLevels(repo) : [];
        const work = repo && (await findWork(workspace, repo, record));
        record.since = work?.since ?? {};
        this.saveRecord();
        const { date, dryRun, fromFlags } = options;
        const isSubagent = input.role === 'subagent';
        const { attempt, isCheckpoint } = this;
        for (const [level, given] of levels) {
            const levelWork = { repo: repo, writer, date, isCheckpoint, isSubagent, fromFlags, attempt };
            receipt.steps.push(...(await closeLevel(levelWork, level, given)));
        }
        const reflection = { input, home, date, dryRun, attempt };
        if (!this.isCheckpoint) {
            receipt.steps.push(...(await reflect(reflection)));
            const sync = async () => {
                await recordSoul(reflection);
                return repo && work
                    ? this.sync(levels.map(([level]) => level), work)
                    : skipped('there is no project here');
            };
            receipt.steps.push({
                step: 'sync',
                ...(isSubagent ? skipped('it is left to the orchestrator') : await tryStep(sync))
            });
            receipt.closed = !options.dryRun && receipt.steps.every(({ status }) => status !== 'failed');
            if (receipt.closed)
                this.markClosed(isSubagent ? undefined : repo);
        }
        return { ...receipt, written: writer.written, ...(options.dryRun && { diff: writer.diff }) };
    }
    resolveLevels(repo) {
        const { root, here = '' } = this.workspace;
        const scope = this.workspace.scope || (this.options.fromHere ? repo.levelOf(here).root : '');
        const seen = new Set();
        return this.input.levels.map((given, index) => {
            const written = given.root.normalize('NFC').replaceAll('\\', '/');
            const places = /^(?:\/|[a-z]:)/i.test(written)
                ? [(0,repo_workspace/* inside */.n)(root, written)]
                : [(0,support_paths/* resolveFrom */.dx)(scope, written), (0,support_paths/* resolveFrom */.dx)('', written)];
            const level = places.map((place) => repo.levels.find((known) => known.root === place)).find(Boolean);
            const field = (0,support_text/* quote */.hD)(`levels[${index}].root`);
            if (!level)
                throw new errors/* UserError */.yo(`${field} is no level of this repository. The levels are ${(0,support_text/* listed */.KE)(repo.levels.map((known) => (0,support_text/* quote */.hD)((0,support_paths/* shownFolder */.eD)(known.root))), 20)}.`);
            if (seen.has(level))
                throw new errors/* UserError */.yo(`${field} names a level for the second time. Give each level once.`);
            seen.add(level);
            return [level, given];
        });
    }
    async sync(given, work) {
        const { workspace, receipt } = this;
        const rotated = await this.rotateOversized(given);
        const { introduced, others } = await judgeWork(workspace, work);
        const names = given.map(({ root }) => (0,support_paths/* shownFolder */.eD)(root));
        receipt.introduced = introduced;
        receipt.findings = others.filter(({ level, severity }) => names.includes(level) && severity !== 'notice');
        const leftOut = [...work.touched.keys()]
            .filter((level) => !given.includes(level))
            .map(({ root }) => (0,support_text/* quote */.hD)((0,support_paths/* shownFolder */.eD)(root)));
        const places = introduced.map(({ rule, path, line }) => `${rule} at ${path}${line ? `:${line}` : ''}`);
        const faults = [
            leftOut.length ? `this work changed code in ${(0,support_text/* listed */.KE)(leftOut, 20)}, which the input leaves out` : [],
            introduced.length ? `this work introduced ${(0,support_text/* count */.U9)(introduced.length, 'error')} (${(0,support_text/* listed */.KE)(places, 5)})` : []
        ].flat();
        return faults.length ? failed(`${faults.join(', and ')}. Mend that, then run the same close again.`) : done(rotated);
    }
    async rotateOversized(given) {
        const repo = await (0,repo_open/* openRepo */.B)(this.workspace, rules/* ruleIds */.Zl);
        const draft = this.writer.draft(repo);
        let moved = 0;
        for (const level of given.map(({ root }) => repo.levelOf(root))) {
            const doc = repo.doc(level.changelog);
            const isOversized = doc && !(0,sizes/* isReleaseLog */.c)(doc) && (0,sizes/* overshootsOf */.a)(doc).some(({ part }) => part === 'file');
            if (isOversized && isNewestFirst(doc) && level.archives !== undefined)
                moved += planRotation(draft, repo, level, this.options.date);
        }
        await this.writer.save(draft);
        return moved ? `${(0,support_text/* count */.U9)(moved, 'old entry', 'old entries')} rotated` : undefined;
    }
    /** Repeating a close that has closed must not cover what was done since. */
    markClosed(repo) {
        if (this.attempt.closedOn && this.writer.written.length === 0)
            return;
        if (repo) {
            this.record.closes.unshift({ commit: this.workspace.repository?.head, uncommitted: uncommittedIds(repo) });
            this.record.since = {};
        }
        this.attempt.note('closed', this.options.date);
    }
    saveRecord() {
        if (!this.options.dryRun)
            writeRecord(this.workspace, this.record);
    }
}

;// CONCATENATED MODULE: ./build/handover/prepare.js










/** It writes nothing. */
async function prepare(options) {
    const workspace = new repo_workspace/* Workspace */.a({ root: options.root });
    const homes = findHomes(options.home);
    // The audit below tells of broken notes.
    const notes = homes.homes[0] && notesIfSound(homes.homes[0], []);
    const room = Array.from((0,collections/* groupBy */.$z)(notes?.examples ?? [], ({ tag }) => tag), ([tag, stored]) => [tag, Math.max(0, examplesPerTag - stored.length)]);
    return {
        version: 1,
        ...(workspace.repository ? await repositoryPart(workspace) : { levels: [], introduced: [], findings: [] }),
        agent: await auditAgents(homes, options.date),
        questions: notes?.questions.map(({ text }) => text) ?? [],
        examples: { capacity: examplesPerTag, room: Object.fromEntries(room) }
    };
}
async function repositoryPart(workspace) {
    const work = await findWork(workspace, await (0,repo_open/* openRepo */.B)(workspace, rules/* ruleIds */.Zl), readRecord(workspace));
    const levels = Array.from(work.touched, ([{ root }, changed]) => ({ root: (0,support_paths/* shownFolder */.eD)(root), changed }));
    const { introduced, others } = await judgeWork(workspace, work);
    return { levels, introduced, findings: others.filter(({ level }) => levels.some(({ root }) => root === level)) };
}

;// CONCATENATED MODULE: ./build/handover/input.js





const longestText = 5000;
const anyText = valibot_dist/* pipe */.FsL(valibot_dist/* string */.YjP(), valibot_dist/* maxLength */.Ru6(longestText, `is longer than the limit of ${longestText} characters. Shorten it.`));
const input_text = valibot_dist/* pipe */.FsL(anyText, valibot_dist/* regex */.yGV(/\S/, 'must not be empty.'));
const texts = valibot_dist/* pipe */.FsL(valibot_dist/* array */.YOg(input_text), valibot_dist/* maxLength */.Ru6(100, 'has more than 100 items. Keep those that matter.'));
const level = (0,validate/* closedObject */.Y)({
    root: valibot_dist/* pipe */.FsL(input_text, valibot_dist/* description */.h_("The level's folder, from the repository's root.")),
    entry: valibot_dist/* optional */.lqM((0,validate/* closedObject */.Y)({ title: input_text, what: valibot_dist/* optional */.lqM(anyText), why: valibot_dist/* optional */.lqM(anyText), rollback: valibot_dist/* optional */.lqM(anyText) })),
    resume: valibot_dist/* optional */.lqM((0,validate/* closedObject */.Y)({
        where: valibot_dist/* optional */.lqM(anyText),
        inProgress: valibot_dist/* optional */.lqM(anyText),
        next: input_text,
        caveats: valibot_dist/* optional */.lqM(anyText)
    })),
    openIntents: valibot_dist/* optional */.lqM(texts)
});
const closeInputSchema = (0,validate/* closedObject */.Y)({
    $schema: valibot_dist/* optional */.lqM(valibot_dist/* string */.YjP()),
    id: valibot_dist/* pipe */.FsL(input_text, valibot_dist/* description */.h_('Unique to this close. The same id again repeats nothing, and retries what failed.')),
    role: valibot_dist/* optional */.lqM(valibot_dist/* picklist */.KIO(['orchestrator', 'subagent'])),
    levels: valibot_dist/* array */.YOg(level),
    corrections: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(texts, valibot_dist/* description */.h_("The user's corrections, as they stand in USER.md."))),
    questions: valibot_dist/* optional */.lqM((0,validate/* closedObject */.Y)({ add: valibot_dist/* optional */.lqM(texts), resolve: valibot_dist/* optional */.lqM(texts) })),
    narrative: valibot_dist/* optional */.lqM(anyText),
    personaObservations: valibot_dist/* optional */.lqM(texts),
    example: valibot_dist/* optional */.lqM((0,validate/* closedObject */.Y)({ tag: input_text, kind: valibot_dist/* picklist */.KIO(['user', 'situation', 'source']), prompt: input_text, response: input_text })),
    soulChangeRequested: valibot_dist/* optional */.lqM(valibot_dist/* boolean */.zMY()),
    automatic: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(valibot_dist/* boolean */.zMY(), valibot_dist/* description */.h_('Set by a hook or a watchdog. It makes this a checkpoint.')))
});
function* textsIn(value, field) {
    if (typeof value === 'string')
        yield [field, value];
    else if (value && typeof value === 'object') {
        for (const [key, inner] of Object.entries(value))
            yield* textsIn(inner, Array.isArray(value) ? `${field}[${key}]` : field ? `${field}.${key}` : key);
    }
}
function parseJsonInput(source, name) {
    try {
        // Agents write `null` for a part that they leave out.
        return JSON.parse(source, (key, value) => (value === null && !/^\d*$/.test(key) ? undefined : value));
    }
    catch (error) {
        const position = /position (\d+)/.exec(error instanceof Error ? error.message : '')?.[1];
        throw new errors/* UserError */.yo(`${name} is not valid JSON${position ? ` (at character ${position})` : ''}. \`cloture close --help\` shows its form.`);
    }
}
/** Nothing is written unless the whole input passes. */
async function validateInput(json, name) {
    const input = (0,validate/* validate */.t)(closeInputSchema, json, name);
    for (const [field, value] of textsIn(input, '')) {
        const [secret] = (await (0,scan/* scanSecrets */.L)(`${value}\n\n${(0,support_text/* oneLine */.TN)(value)}`)).secrets;
        if (secret)
            throw new errors/* UserError */.yo(`${name}: ${(0,support_text/* quote */.hD)(field)} holds ${secret.kind}. Say where it is kept, not what it is.`);
    }
    return input;
}

;// CONCATENATED MODULE: ./build/commands/close-input.js







const entryFlags = {
    title: { value: 'TEXT', help: "the changelog entry's title (default: the start of --what)" },
    what: { value: 'TEXT', help: 'what changed' },
    why: { value: 'TEXT', help: 'why it changed' },
    rollback: { value: 'TEXT', help: 'how to undo it' }
};
const resumeFlags = {
    where: { value: 'TEXT', help: 'where things stand' },
    'in-progress': { value: 'TEXT', help: 'what is begun and not finished' },
    next: { value: 'TEXT', help: 'the very next step' },
    caveats: { value: 'TEXT', help: 'what to know before touching anything' },
    level: {
        value: 'DIR',
        multiple: true,
        help: 'a level to write to, from the root (default: the one you are in); may be repeated'
    },
    intent: { value: 'TEXT', multiple: true, help: 'a task to add; may be repeated' }
};
async function readSource(file, name) {
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of (file === '-' ? process.stdin : (0,external_node_fs_.createReadStream)(file))) {
            size += chunk.length;
            if (size > limits/* limits */.F.inputBytes)
                throw new Error(`it is larger than the limit of ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.inputBytes)}`);
            chunks.push(chunk);
        }
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot read ${name}: ${(0,errors/* causeOf */.rl)(error)}. Give the close's JSON there.`);
    }
    return (0,encoding/* readableText */.Gh)(Buffer.concat(chunks)) ?? '';
}
function fromFlags(args) {
    const gives = (flags) => flags.some((flag) => args.has(flag));
    const [what, next] = [args.text('what'), args.text('next')];
    const title = args.text('title') ?? (what && (0,support_text/* shorten */.ml)(what.replace(/(?<=.{12}\w{3})\.\s.*|\.$/s, ''), 70));
    if (gives(Object.keys(entryFlags)) && !title)
        throw new errors/* UserError */.yo('A changelog entry needs `--what` or `--title`.');
    if (gives(['where', 'in-progress', 'caveats']) && !next)
        throw new errors/* UserError */.yo('The resume block needs `--next`: say what to do first.');
    const level = {
        entry: title ? { title, what, why: args.text('why'), rollback: args.text('rollback') } : undefined,
        resume: next
            ? { where: args.text('where'), inProgress: args.text('in-progress'), next, caveats: args.text('caveats') }
            : undefined,
        openIntents: args.list('intent')
    };
    // Running it again with the same title and text is a retry, not a second close.
    return JSON.parse(JSON.stringify({
        id: (0,hash/* digest */.b)(JSON.stringify([args.text('root'), title, what])),
        levels: (args.has('level') ? args.list('level') : ['.']).map((root) => ({ root, ...level }))
    }));
}
async function readCloseInput(args, command) {
    const file = args.text('input');
    const flag = [...Object.keys(entryFlags), ...Object.keys(resumeFlags)].find((name) => args.has(name));
    if (file !== undefined && flag)
        throw new errors/* UserError */.yo(`Give either \`--input\` or flags such as \`--${flag}\`, not both.`);
    if (file === undefined && !flag)
        throw new errors/* UserError */.yo(`\`cloture ${command}\` needs \`--input FILE\`, or flags such as \`--next\`. See \`cloture ${command} --help\`.`);
    if (file === undefined)
        return validateInput(fromFlags(args), 'The flags');
    const name = file === '-' ? 'The input' : (0,support_text/* quote */.hD)(file);
    return validateInput(parseJsonInput(await readSource(file, name), name), name);
}

;// CONCATENATED MODULE: ./build/commands/close.js









const input = { value: 'FILE', help: 'the JSON input, or - for standard input' };
const shared = { root: command/* common */.sh.root, 'dry-run': command/* common */.sh['dry-run'], date: command/* common */.sh.date, format: command/* common */.sh.format };
const section = (title, findings) => findings.length ? [title, ...(0,report_text/* findingLines */.h)(findings)] : [];
function worklistLines({ levels, introduced, findings, agent, questions, examples }) {
    const room = Object.entries(examples.room).map(([tag, left]) => `${left} under "${tag}"`);
    const notes = [
        questions.length ? 'Pending questions:' : 'No pending questions.',
        ...questions.map((question) => `  ${question}`),
        `Room for examples: ${(0,support_text/* listed */.KE)([...room, `${examples.capacity} under a new tag`], 50)}.`
    ];
    return [
        levels.length
            ? 'Levels that this work touched, each of which the close must name:'
            : 'This work changed no code in any level.',
        ...(0,help/* columns */.YB)(levels.map(({ root, changed }) => [root, (0,support_text/* listed */.KE)(changed)])),
        '',
        ...section('Errors that this work introduced. Mend them, or the close fails:', introduced),
        ...section('Other findings in those levels:', findings),
        ...agentLines(agent),
        ...(agent.homes.length ? notes : [])
    ];
}
function receiptLines(receipt, isCheckpoint, hasFailed) {
    const { steps, written, introduced, findings, dryRun, diff = [] } = receipt;
    const kept = written.length
        ? `Written and kept: ${(0,support_text/* listed */.KE)(written, 20)}.`
        : 'This call changed no file of the project.';
    const verdict = hasFailed
        ? `Not ${isCheckpoint ? 'saved whole' : 'closed'}: a step failed.`
        : isCheckpoint
            ? 'Checkpoint saved. This is not a close.'
            : 'Closed.';
    return [
        ...diff,
        ...(0,help/* columns */.YB)(steps.map(({ step, level, status, reason }) => [
            status,
            level === undefined ? step : `${step} (${level})`,
            reason ?? ''
        ]), ''),
        '',
        ...section('Errors that this work introduced:', introduced),
        ...section('Other findings, which do not stop a close:', findings),
        dryRun ? 'Dry run: nothing was written, and nothing is closed.' : `${verdict} ${kept}`
    ];
}
async function run(args, name) {
    const given = await readCloseInput(args, name);
    const receipt = await close_close(given, {
        ...args.writing,
        home: args.text('home'),
        checkpoint: name === 'checkpoint',
        fromFlags: !args.has('input'),
        fromHere: !['input', 'level', 'root'].some((flag) => args.has(flag))
    });
    const hasFailed = receipt.steps.some(({ status }) => status === 'failed');
    args.print({ version: 1, ...receipt }, () => receiptLines(receipt, name === 'checkpoint' || given.automatic === true, hasFailed));
    return hasFailed ? 1 : 0;
}
const close_form = `The input, of which only "id" and "levels" are required:

  {
    "id": "unique to this close",
    "levels": [{
      "root": ".",
      "entry": {"title": "…", "what": "…", "why": "…", "rollback": "…"},
      "resume": {"where": "…", "inProgress": "…", "next": "…", "caveats": "…"},
      "openIntents": ["…"]
    }]
  }

schemas/close-input.json has every field.`;
const close_command = {
    options: {
        prepare: { help: 'print the worklist for a close, and write nothing' },
        input,
        ...entryFlags,
        ...resumeFlags,
        home: command/* common */.sh.home,
        ...shared
    },
    notes: close_form,
    async run(args) {
        if (!args.has('prepare'))
            return run(args, 'close');
        if (args.has('input'))
            throw new errors/* UserError */.yo('`--prepare` only lists the work. Run it first, then `--input` by itself.');
        const worklist = await prepare({ root: args.text('root'), home: args.text('home'), date: args.date });
        args.print(worklist, () => worklistLines(worklist));
        return 0;
    }
};
const checkpoint = {
    options: { input, ...resumeFlags, home: command/* common */.sh.home, ...shared },
    notes: `It writes the resume block and the open intents, and nothing else.\n\n${close_form}`,
    run: (args) => run(args, 'checkpoint')
};

;// CONCATENATED MODULE: ./build/upkeep/fix.js



// Fixes that overlap, or that one another reveal, take another round.
const mostRounds = 5;
/** Applies every provable fix to the working tree. With `staged`, only those for what the commit introduces. */
async function fix(options, dryRun) {
    const workspace = new repo_workspace/* Workspace */.a(options);
    return withWriter(workspace, dryRun, async (writer) => {
        const staged = options.staged ? (await (0,check/* checkIn */.i)(workspace, options)).report : undefined;
        const isWanted = ({ fingerprint }) => staged?.findings.some((found) => found.fingerprint === fingerprint) ?? true;
        const fixed = [];
        for (let round = 0;; round += 1) {
            const { report, repo } = await (0,check/* checkIn */.i)(workspace, { ...options, staged: false });
            const draft = writer.draft(repo);
            // An insertion that did not clear its finding would be made again in every round.
            const inserted = new Set(fixed.filter((finding) => !finding.fix?.remove).map(({ fingerprint }) => fingerprint));
            const wanted = round < mostRounds
                ? report.findings.filter((finding) => isWanted(finding) && !inserted.has(finding.fingerprint))
                : [];
            const applied = new Set(draft.apply(wanted.flatMap((finding) => finding.fix ?? [])));
            await writer.save(draft);
            for (const finding of wanted)
                if (finding.fix && applied.has(finding.fix))
                    fixed.push(finding);
            if (dryRun || applied.size === 0)
                return { report: staged ?? report, fixed, diff: writer.diff };
        }
    });
}

;// CONCATENATED MODULE: ./build/commands/others.js
// Everything that a plain check does not need, as one module so that it loads as one chunk.














/***/ }),

/***/ 8283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ findNextStepsHeading),
/* harmony export */   Id: () => (/* binding */ isTask),
/* harmony export */   W6: () => (/* binding */ readResumeBlocks),
/* harmony export */   j9: () => (/* binding */ readTasks),
/* harmony export */   zn: () => (/* binding */ formatResume)
/* harmony export */ });
/* harmony import */ var _markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7058);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2625);
/* harmony import */ var _changelog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(976);
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9167);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3545);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8531);






const resumeKeys = ['where', 'inProgress', 'next', 'caveats', 'terrain'];
const titleOf = (heading) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .AU)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(heading.cells[0]));
const taskSection = /^(?:bloque|blocked|prochaines etapes|next steps|dette|debt|idees|uncommitted ideas|ideas|backlog|tasks|taches)\b/;
const namesResume = (title) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .containsLabel */ .s4)(title, 'resume') || /\bhand ?off\b/.test(title);
/** In a file that is also the changelog, entries of one line may follow the last field with no heading between. */
function beforeJournal(lines, lastField, end) {
    const hasValue = (line) => line > lastField || !/[:：][*_]*\s*$/.test(lines[line - 1] ?? '');
    for (let line = lastField + 1; line <= end; line += 1) {
        const above = lines[line - 2]?.trim() === '' && (0,_changelog_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEntryIn */ .mV)(lines[line - 1] ?? '') && (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .lastFilledLine */ .zI)(lines, line - 1, lastField);
        if (above && hasValue(above))
            return above;
    }
    return end;
}
/** A block runs to the first heading after its last field. Its fields may stand in sub-sections, but not among the tasks. */
function blockUnder({ lines }, headings, index) {
    const heading = headings[index];
    const isInside = (below) => below !== undefined &&
        below.rank > heading.rank &&
        !taskSection.test(titleOf(below)) &&
        !namesResume(titleOf(below));
    let after = index + 1;
    while (isInside(headings[after]))
        after += 1;
    const readTo = (last) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .readFields */ .qU)(lines, heading.endLine + 1, last, resumeKeys);
    const found = Object.values(readTo((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .endBefore */ .rf)(lines, heading, headings[after])));
    const lastField = Math.max(heading.line, ...found.map((field) => field.endLine));
    const sectionsEnd = (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .endBefore */ .rf)(lines, heading, headings.slice(index + 1, after + 1).find(({ line }) => line > lastField));
    const endLine = beforeJournal(lines, Math.max(heading.line, ...found.map((field) => field.line)), sectionsEnd);
    const fields = readTo(endLine);
    const firstField = Math.min(endLine + 1, ...Object.values(fields).map(({ line }) => line));
    const date = (0,_dates_js__WEBPACK_IMPORTED_MODULE_2__/* .findDate */ .OJ)(lines.slice(heading.line - 1, Math.min(firstField - 1, heading.line + 4)).join(' '));
    return { line: heading.line, endLine, rank: heading.rank, date, fields };
}
/** "Handoff to the ops team" and "Fix the resume state parser" are tasks: a longer heading needs a field under it. */
function readResumeBlocks(outline) {
    const headings = (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .headingsOf */ .z)(outline);
    const candidates = headings.flatMap((heading, index) => {
        const title = titleOf(heading);
        if (!namesResume(title))
            return [];
        const block = blockUnder(outline, headings, index);
        const words = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .AU)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(heading.cells[0])
            .normalize('NFC')
            .replace(block.date?.written ?? '', ''));
        const isDated = (0,_dates_js__WEBPACK_IMPORTED_MODULE_2__/* .findDate */ .OJ)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(heading.cells[0])) !== undefined;
        const isBare = (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .isLabel */ .J2)(words, 'resume') || (/^(?:session )?hand ?off$/.test(words) && block.date !== undefined);
        const isLikely = (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWithLabel */ .uh)(title, 'resume') || /^(?:session )?hand ?off(?! (?:to|for|with)\b)/.test(title);
        const hasFields = Object.keys(block.fields).length > 0 && (isDated || isLikely || !/ hand ?off\b/.test(title));
        const isTitled = isBare || (isDated && (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWithLabel */ .uh)(title, 'resume'));
        return { block, isSure: hasFields || (isTitled && heading.rank > 1), isLikely };
    });
    const sure = candidates.filter(({ isSure }) => isSure);
    return (sure.length ? sure : candidates.filter(({ isLikely }) => isLikely).slice(0, 1)).map(({ block }) => block);
}
function isTask({ opensItem, cells }) {
    return opensItem && /^\[[ xX]\](?:\s|$)/.test(cells[0]?.raw ?? '');
}
function readTasks({ blocks }) {
    return blocks.filter(isTask).flatMap(({ cells: [cell], endLine }) => {
        if (!cell)
            return [];
        const dueText = /\((?:[ée]ch[ée]ance|due)\b([^()]{1,40})\)/i.exec(cell.raw.normalize('NFC'))?.[1];
        return {
            ...cell.locate(0),
            endLine,
            text: (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(cell.raw.slice(3), 400),
            done: cell.raw[1] !== ' ',
            due: (0,_dates_js__WEBPACK_IMPORTED_MODULE_2__/* .findDate */ .OJ)(dueText ?? '')?.iso
        };
    });
}
function findNextStepsHeading(outline) {
    return (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .headingsOf */ .z)(outline).find((heading) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .startsWithLabel */ .uh)(titleOf(heading), 'nextSteps'));
}
function formatResume(date, values, language, rank = 2) {
    const fields = resumeKeys.flatMap((key) => (values[key] ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .formatField */ .Wd)(key, values[key], language) : []));
    return [`${'#'.repeat(rank)} 🔄 ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .label */ .Pf)('resume', language)}, ${date}`, ...fields].join('\n\n');
}


/***/ }),

/***/ 537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ parseMarkdown)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./build/support/limits.js
var limits = __webpack_require__(4046);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
;// CONCATENATED MODULE: ./build/markdown/inline.js

/** markdown-it keeps lines only. Its position at the moment that it makes a token gives the column. */
function recordOffsets(parser) {
    parser.inline.State = class extends parser.inline.State {
        push(...args) {
            const token = super.push(...args);
            token.offset = this.pos;
            return token;
        }
    };
}
function readInline(token, lines, cursor, isCell) {
    const raw = token.content;
    const firstLine = cursor.line;
    // Content lines are source lines without their container marks, so each is found again in its own line.
    const shifts = raw.split('\n').map((content, index) => {
        const trimmed = content.trimStart();
        const [untilPipe = ''] = trimmed.split('|', 1);
        const found = (lines[firstLine + index] ?? '').indexOf(untilPipe, index ? 0 : cursor.column);
        cursor.column = Math.max(found, 0) + trimmed.length;
        return Math.max(found, 0) - (content.length - trimmed.length);
    });
    // A cell's content has lost the backslash before each of its pipes.
    const escapesBefore = (offset) => isCell && raw.includes('|') ? raw.slice(0, offset).split('|').length - 1 : 0;
    let inContent;
    return {
        raw,
        pieces: readPieces(token.children ?? [], raw),
        locate(offset) {
            const { line, column } = (inContent ??= (0,support_text/* locator */.fl)(raw))(offset);
            return { line: firstLine + line, column: Math.max(1, column + (shifts[line - 1] ?? 0) + escapesBefore(offset)) };
        }
    };
}
function readPieces(tokens, raw) {
    const pieces = [];
    let struck = false;
    let link;
    const addLink = (token, attribute, labelEnd) => {
        const target = String(token.attrGet(attribute) ?? '');
        const opening = /^\]\(\s*<?/.exec(raw.slice(labelEnd, labelEnd + 20));
        // A reference link is judged at its definition.
        if (opening)
            pieces.push({ kind: 'link', target, offset: labelEnd + opening[0].length, image: attribute === 'src', struck });
    };
    for (const token of tokens) {
        const { type, content, offset = 0 } = token;
        if (type === 'text')
            pieces.push({ kind: 'text', text: content, struck });
        else if (type === 'softbreak' || type === 'hardbreak')
            pieces.push({ kind: 'text', text: '\n', struck });
        else if (type === 's_open' || type === 's_close')
            struck = type === 's_open';
        else if (type === 'html_inline')
            pieces.push({ kind: 'html', text: content, offset });
        else if (type === 'image')
            addLink(token, 'src', offset + 2 + content.length);
        else if (type === 'link_open')
            link = token;
        else if (type === 'link_close') {
            if (link)
                addLink(link, 'href', offset);
            link = undefined;
        }
        else if (type === 'code_inline') {
            const start = offset + token.markup.length;
            const padded = raw[start] === ' ' && !content.startsWith(' ');
            pieces.push({ kind: 'code', text: content, offset: padded ? start + 1 : start, struck, inLink: link !== undefined });
        }
    }
    return pieces;
}

;// CONCATENATED MODULE: ./build/markdown/parse.js



// markdown-it rather than remark-parse: it is linear on hostile input and many times faster on ordinary pages.
const parser = new markdown_it/* default */.A({ html: true }).disable('strip_references');
parser.normalizeLink = (target) => target;
parser.validateLink = () => true;
recordOffsets(parser);
// One option bounds both blocks and brackets. Blocks need the stated limit, while each level of brackets costs a pass.
parser.core.ruler.before('block', 'deep_blocks', () => void (parser.options.maxNesting = limits/* limits */.F.nesting * 2 + 10));
parser.core.ruler.before('inline', 'shallow_brackets', () => void (parser.options.maxNesting = 12));
// Prompts wrap Markdown in tags of their own, such as `<rules>`. To CommonMark, all up to a blank line is then HTML.
const promptTag = /^<\/?(?!(?:a|b|i|em|br|img|kbd|sub|sup|span|code|pre|script|style|textarea|svg|picture|video|strong)\b)[a-z][\w-]*(?:\s[^<>]*)?>\s*$/i;
const htmlBlockTag = /^<\/?(?:div|p|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|dl|h\d|center|blockquote|figure|html|body)[\s>]/i;
parser.block.ruler.before('html_block', 'prompt_tag', (state, line) => {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    const content = state.src[start] === '<' ? state.src.slice(start, state.eMarks[line]) : '';
    if (!promptTag.test(content) || htmlBlockTag.test(content))
        return false;
    Object.assign(state.push('html_block', '', 0), { content, map: [line, line + 1] });
    state.line = line + 1;
    return true;
});
const leafKinds = {
    heading_open: 'heading',
    paragraph_open: 'paragraph',
    tr_open: 'row',
    fence: 'fence',
    html_block: 'html',
    reference_definition: 'definition',
    code_block: 'other',
    hr: 'other'
};
/** `text` has `\n` line ends. */
function parseMarkdown(text) {
    const lines = text.split('\n');
    const bodyStart = frontMatterLength(lines);
    const frontMatter = bodyStart ? lines.slice(1, bodyStart - 1).join('\n') : undefined;
    const env = {};
    const tokens = parser.parse(bodyStart ? '\n'.repeat(bodyStart) + lines.slice(bodyStart).join('\n') : text, env);
    const targetOf = (token) => {
        const label = typeof token.meta?.label === 'string' ? token.meta.label : '';
        return label.startsWith('^') ? '' : (env.references?.[label]?.href ?? '');
    };
    return { lines, frontMatter, bodyStart, blocks: collectBlocks(tokens, lines, targetOf) };
}
function frontMatterLength(lines) {
    if (lines[0]?.trimEnd() !== '---')
        return 0;
    return lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)$/.test(line.trimEnd())) + 1;
}
function collectBlocks(tokens, lines, targetOf) {
    const blocks = [];
    const cursor = { line: 0, column: 0 };
    let quotes = 0;
    let listDepth = 0;
    let header;
    tokens.forEach((token, index) => {
        const { type, map } = token;
        if (type.startsWith('blockquote_'))
            quotes += token.nesting;
        else if (type.startsWith('list_item_'))
            listDepth += token.nesting;
        else if (type === 'table_close')
            header = undefined;
        else if (type === 'inline')
            blocks.at(-1)?.cells.push(readInline(token, lines, cursor, blocks.at(-1)?.kind === 'row'));
        const kind = leafKinds[type];
        if (!kind || !map)
            return;
        const next = kind === 'html' ? tokens[index + 1] : undefined;
        const block = {
            kind,
            line: map[0] + 1,
            endLine: map[1],
            cells: [],
            text: kind === 'definition' ? targetOf(token) : token.content,
            rank: kind === 'heading' ? Number(token.tag.slice(1)) : 0,
            language: kind === 'fence' ? (token.info.trim().split(/[\s{,]/, 1)[0] ?? '').toLowerCase() : '',
            header,
            quoted: quotes > 0,
            listDepth,
            opensItem: tokens[index - 1]?.type === 'list_item_open',
            nextEndLine: next?.map?.[1]
        };
        if (kind === 'row')
            header ??= block;
        Object.assign(cursor, { line: map[0], column: 0 });
        blocks.push(block);
    });
    return blocks;
}


/***/ }),

/***/ 6560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ refusalOf)
/* harmony export */ });
/* harmony import */ var _support_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4046);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2625);
/* harmony import */ var _fences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4400);



const tooDeep = new RegExp(`^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${_support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.nesting + 1}}|^[ \\t]{${_support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.nesting * 4},}[-*+] `);
/** Why a Markdown file must not be parsed, if there is a reason. */
function refusalOf(text) {
    if (Buffer.byteLength(text) > _support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.markdownBytes) {
        return {
            reason: `it is larger than the limit of ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .inMebibytes */ .K)(_support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.markdownBytes)} for Markdown`,
            remedy: 'Split it'
        };
    }
    const lines = text.split('\n');
    for (const [index, content] of lines.entries()) {
        if (content.length <= _support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.nesting)
            continue;
        const line = index + 1;
        // An embedded image makes a long line that costs nothing to parse.
        if (content.length > _support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.lineLength && content.replace(/;base64,[\w+/=]+/g, '').length > _support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.lineLength) {
            return {
                reason: `this line is longer than the limit of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(_support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.lineLength)} characters`,
                remedy: 'Break it up',
                line
            };
        }
        if (tooDeep.test(content)) {
            return {
                reason: `quotes or lists are nested past the limit of ${_support_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .limits */ .F.nesting} levels`,
                remedy: 'Flatten them',
                line
            };
        }
    }
    const line = conflictLine(lines);
    return line ? { reason: 'it holds conflict markers', remedy: 'Finish the merge', line } : undefined;
}
/** A conflict shown whole inside one fence is an example, unless git's own markers cut across the fence. */
function conflictLine(lines) {
    const fence = new _fences_js__WEBPACK_IMPORTED_MODULE_2__/* .FenceTracker */ .G();
    let opened;
    for (const [index, content] of lines.entries()) {
        if (fence.read(content)) {
            if (opened)
                opened.inFence = false;
        }
        else if (/^<{7}(?: |$)/.test(content))
            opened = { line: index + 1, inFence: fence.isInside, divided: false };
        else if (opened && content === '=======')
            opened.divided = true;
        else if (opened?.divided && /^>{7}(?: |$)/.test(content)) {
            if (!opened.inFence)
                return opened.line;
            opened = undefined;
        }
    }
    return undefined;
}


/***/ }),

/***/ 649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ openRepo)
/* harmony export */ });
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7440);


/** The working tree as the rules see it, for commands that act on it rather than judge it. */
async function openRepo(workspace, ruleIds) {
    try {
        const state = await workspace.head(false);
        return await (0,_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRepo */ .R0)(state, workspace.store, { settings: await (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)(state.snapshot, ruleIds) });
    }
    finally {
        workspace.close();
    }
}


/***/ }),

/***/ 2904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ closedObject),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2625);



function fieldOf(path) {
    return path
        .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
        .join('')
        .replace(/^\./, '');
}
/** Of a union's attempts, the one that got furthest is the form that the user meant. */
function deepest(issue, above = []) {
    const path = [...above, ...(issue.path ?? [])];
    const inner = (issue.issues ?? [])
        .map((attempt) => deepest(attempt, path))
        .sort((left, right) => right.path.length - left.path.length);
    return inner[0] && inner[0].path.length > path.length ? inner[0] : { issue, path };
}
/** Like `v.strictObject`, with the nearest known key suggested for an unknown one. */
function closedObject(entries, noun = 'key') {
    const keys = Object.keys(entries).filter((key) => key !== '$schema');
    return valibot__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(entries, (issue) => {
        const hint = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(String(issue.input).replace(/^cloture-/, ''), keys) || ` The ${noun}s are ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(keys, 60)}.`;
        if (issue.expected === 'never')
            return `is not a known ${noun}.${hint}`;
        return issue.expected === 'Object' ? 'must be an object.' : 'is missing. Add it.';
    });
}
/** Names the field and what it should be, and never echoes a value, which could be a secret. */
function validate(schema, input, source) {
    const result = valibot__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xLC(schema, input, {
        message: ({ expected }) => `must be ${describe(expected ?? 'something else')}.`
    });
    if (result.success)
        return result.output;
    const unknownKey = result.issues.find(({ expected }) => expected === 'never');
    const { issue, path } = deepest(unknownKey ?? result.issues[0]);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${source}: ${path.length ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(fieldOf(path)) : 'its content'} ${issue.message}`);
}
function describe(expected) {
    const names = {
        Array: 'a list',
        Object: 'an object',
        string: 'a string',
        boolean: 'true or false'
    };
    return expected
        .replace(/^\((.*)\)$/, '$1')
        .split(' | ')
        .map((type) => names[type] ?? type)
        .join(' or ');
}


/***/ })

};
;