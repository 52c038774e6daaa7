"use strict";
exports.id = 147;
exports.ids = [147];
exports.modules = {

/***/ 4257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ findHomes),
  l: () => (/* binding */ noHomeReason)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
// EXTERNAL MODULE: ./build/support/values.js
var values = __webpack_require__(3952);
// EXTERNAL MODULE: ./build/agent/home.js
var home = __webpack_require__(839);
;// CONCATENATED MODULE: ./build/agent/claude.js




function findClaude(search) {
    const root = (0,home/* rootFrom */.FW)('CLAUDE_CONFIG_DIR', (0,external_node_path_.join)(search.userHome, '.claude'), search);
    return root ? [claudeHome(root, search)] : [];
}
/** Claude Code drops the front matter and the comments that stand on lines of their own before it counts. */
function withoutComments(text) {
    let isInComment = false;
    const lines = text.replace(/^---\n(?:[^]{0,10000}?\n)?---\n/, '').split('\n');
    const kept = lines.filter((line) => {
        if (!isInComment && !/^ {0,3}<!--/.test(line))
            return true;
        isInComment = !line.includes('-->');
        return !isInComment && !line.trimEnd().endsWith('-->');
    });
    return kept.join('\n').replace(/^\n+/, '');
}
function memoryFolders(root, search) {
    const moved = ['settings.json', 'settings.local.json'].flatMap((name) => {
        const folder = (0,values/* valueAt */.fK)((0,home/* readJson */.Vh)((0,external_node_path_.join)(root, name), search), 'autoMemoryDirectory');
        return typeof folder === 'string' && folder ? (0,external_node_path_.resolve)(root, (0,home/* expandHome */.kc)(folder, search.userHome)) : [];
    });
    const ofProjects = (0,home/* subfoldersOf */.Rb)((0,external_node_path_.join)(root, 'projects'), search).map((project) => (0,external_node_path_.join)(project, 'memory'));
    return (0,collections/* unique */.Am)([...moved, ...ofProjects, ...(0,home/* subfoldersOf */.Rb)((0,external_node_path_.join)(root, 'agent-memory'), search)]);
}
function claudeHome(root, search) {
    const indexes = memoryFolders(root, search).map((folder) => {
        const path = (0,external_node_path_.join)(folder, 'MEMORY.md');
        const notes = (0,home/* notesIn */.PH)(folder).filter((note) => note !== path);
        return { path, kind: 'memory', perProject: true, notes, loaded: withoutComments, limits: { lines: 200, bytes: 25_000 } };
    });
    return {
        platform: 'Claude Code',
        root,
        memories: [...indexes, { path: (0,external_node_path_.join)(root, 'USER.md'), kind: 'user', limits: {} }],
        instructions: [
            (0,external_node_path_.join)(root, 'CLAUDE.md'),
            ...['rules', 'agents', 'commands', 'output-styles'].flatMap((name) => (0,home/* notesIn */.PH)((0,external_node_path_.join)(root, name))),
            ...indexes.flatMap(({ notes = [] }) => notes)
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
    const root = (0,home/* rootFrom */.FW)('HERMES_HOME', usual, search);
    return root ? hermesHomes(root, search) : [];
}
function hermesHomes(root, search) {
    return [root, ...(0,home/* subfoldersOf */.Rb)((0,external_node_path_.join)(root, 'profiles'), search)].map((folder) => hermesHome(folder, search));
}
// Its curator archives a skill after this long.
const usualIdleDays = 30;
/** The skills that its cron jobs use. */
function scheduledSkills(root, search) {
    const file = (0,home/* readJson */.Vh)((0,external_node_path_.join)(root, 'cron', 'jobs.json'), search);
    const jobs = [(0,values/* valueAt */.fK)(file, 'jobs') ?? file].flat();
    return jobs.flatMap((job) => [(0,values/* valueAt */.fK)(job, 'skills'), (0,values/* valueAt */.fK)(job, 'skill')].flat());
}
function hermesHome(root, search) {
    const config = (0,home/* readSettingsFile */.ur)((0,external_node_path_.join)(root, 'config.yaml'), (text) => (0,dist.parse)(text, { logLevel: 'error' }), search);
    const skills = (0,external_node_path_.join)(root, 'skills');
    const usage = (0,home/* readJson */.Vh)((0,external_node_path_.join)(skills, '.usage.json'), search);
    const hub = (0,home/* readJson */.Vh)((0,external_node_path_.join)(skills, '.hub', 'lock.json'), search);
    const bundled = (0,home/* readSettingsFile */.ur)((0,external_node_path_.join)(skills, '.bundled_manifest'), (text) => text.split('\n').map((line) => line.split(':', 1)[0]?.trim()), search);
    const limit = (key, usual) => ({
        characters: (0,home/* positive */.yj)((0,values/* valueAt */.fK)(config, 'memory', key), usual)
    });
    const isInstalled = (name) => [(0,values/* valueAt */.fK)(hub, 'installed', name), (0,values/* valueAt */.fK)(hub, 'skills', name), (0,values/* valueAt */.fK)(hub, name)].some(Boolean);
    const scheduled = scheduledSkills(root, search);
    const external = [(0,values/* valueAt */.fK)(config, 'skills', 'external_dirs')]
        .flat()
        .flatMap((folder) => (typeof folder === 'string' ? (0,external_node_path_.resolve)(root, (0,home/* expandHome */.kc)(folder, search.userHome)) : []));
    return {
        platform: 'Hermes Agent',
        root,
        memories: [
            { path: (0,external_node_path_.join)(root, 'memories', 'MEMORY.md'), kind: 'memory', limits: limit('memory_char_limit', 2200) },
            { path: (0,external_node_path_.join)(root, 'memories', 'USER.md'), kind: 'user', limits: limit('user_char_limit', 1375) },
            { path: (0,external_node_path_.join)(root, 'SOUL.md'), kind: 'soul', limits: {} }
        ],
        instructions: [],
        skillFolders: [skills, ...external],
        recordOf(...names) {
            const record = names.map((name) => (0,values/* valueAt */.fK)(usage, name)).find(Boolean);
            const dates = ['last_used_at', 'last_viewed_at', 'last_patched_at', 'created_at'].flatMap((key) => {
                const value = (0,values/* valueAt */.fK)(record, key);
                return typeof value === 'string' ? ((0,convention_dates/* findDate */.OJ)(value)?.iso ?? []) : [];
            });
            const own = !names.some((name) => bundled?.includes(name) || isInstalled(name));
            // Older records do not say who wrote the skill.
            const author = (0,values/* valueAt */.fK)(record, 'created_by');
            const isCurated = (author === undefined || author === 'agent') && !names.some((name) => scheduled.includes(name));
            return {
                own,
                pinned: (0,values/* valueAt */.fK)(record, 'pinned') === true,
                lastActive: dates.sort().at(-1),
                idleDays: isCurated ? (0,home/* positive */.yj)((0,values/* valueAt */.fK)(config, 'curator', 'archive_after_days'), usualIdleDays) : undefined
            };
        }
    };
}

// EXTERNAL MODULE: ./node_modules/json5/lib/index.js
var lib = __webpack_require__(4841);
;// CONCATENATED MODULE: ./build/agent/openclaw-config.js






const maxIncludes = 10;
function merged(left, right) {
    if (Array.isArray(left) && Array.isArray(right))
        return [...left, ...right];
    if (!(0,values/* isTable */.bI)(left) || !(0,values/* isTable */.bI)(right))
        return right ?? left;
    return Object.fromEntries(Object.keys({ ...left, ...right }).map((key) => [key, merged(left[key], right[key])]));
}
/** With its includes merged in. */
function readConfig(path, search, trail = []) {
    if (trail.includes(path) || trail.length > maxIncludes) {
        search.problems.push((0,locale/* say */.cv)({
            en: `Cannot follow $include in ${trail.at(-1)}: the includes form a loop.`,
            fr: `Impossible de suivre $include dans ${trail.at(-1)} : les inclusions forment une boucle.`
        }));
        return undefined;
    }
    if (trail.length && !(0,external_node_fs_.existsSync)(path))
        search.problems.push((0,locale/* say */.cv)({
            en: `${trail.at(-1)} includes ${path}, which does not exist.`,
            fr: `${trail.at(-1)} inclut ${path}, qui n\u2019existe pas.`
        }));
    const expand = (value) => {
        if (Array.isArray(value))
            return value.map(expand);
        if (!(0,values/* isTable */.bI)(value))
            return value;
        const { $include: included = [], ...own } = value;
        const parts = [included]
            .flat()
            .map((name) => readConfig((0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), (0,home/* expandHome */.kc)(String(name), search.userHome)), search, [...trail, path]));
        const rest = Object.entries(own).map(([key, inner]) => [key, expand(inner)]);
        return [...parts, ...(rest.length ? [Object.fromEntries(rest)] : [])].reduce(merged, undefined);
    };
    return expand((0,home/* readSettingsFile */.ur)(path, (text) => lib.parse(text), search));
}
/** What `${NAME}` may stand for: the environment, else the state folder's `.env`, else the settings' own `env`. */
function variablesOf(config, state, search) {
    const parse = (text) => Array.from(text.matchAll(/^(?:export )?(\w+) ?= ?["']?([^"'\r\n]*)/gm), ([, name = '', value = '']) => [
        name,
        value
    ]);
    const saved = Object.fromEntries((0,home/* readSettingsFile */.ur)((0,external_node_path_.join)(state, '.env'), parse, search) ?? []);
    const own = [(0,values/* valueAt */.fK)(config, 'env'), (0,values/* valueAt */.fK)(config, 'env', 'vars')].filter(values/* isTable */.bI);
    return [...own, saved, search.env].reduce((all, each) => ({ ...all, ...each }));
}
/** Undefined, with a message, when a variable is not set. */
function expandVariables(text, variables, { problems }) {
    const unset = [];
    const expanded = text.replace(/\$\{([A-Z_][A-Z\d_]*)(?::-([^}]*))?\}/g, (written, name, otherwise) => {
        const value = [variables[name], otherwise].find((each) => typeof each === 'string' && each !== '');
        if (value === undefined)
            unset.push(name);
        return value ?? written;
    });
    if (unset.length === 0)
        return expanded;
    problems.push((0,locale/* say */.cv)({
        en: `OpenClaw's settings name ${text}, and ${unset[0]} is not set. Set it, so that the folder is audited.`,
        fr: `Les r\u00e9glages d\u2019OpenClaw nomment ${text}, et ${unset[0]} n\u2019est pas d\u00e9finie. D\u00e9finissez-la pour que ce dossier soit audit\u00e9.`
    }));
    return undefined;
}

;// CONCATENATED MODULE: ./build/agent/openclaw.js





/** Each agent's id and settings. The default agent comes first. */
function agentsIn(config) {
    const agents = [(0,values/* valueAt */.fK)(config, 'agents', 'entries'), (0,values/* valueAt */.fK)(config, 'agents', 'list')]
        .flatMap((group) => ((0,values/* isTable */.bI)(group) || Array.isArray(group) ? Object.entries(group) : []))
        .map(([key, agent]) => {
        const id = (0,values/* valueAt */.fK)(agent, 'id');
        return [(typeof id === 'string' ? id : key).toLowerCase(), agent];
    });
    const rank = ([id, agent]) => (0,values/* valueAt */.fK)(agent, 'default') === true ? 0 : id === 'main' ? 1 : 2;
    return agents.sort((left, right) => rank(left) - rank(right));
}
function findOpenClaw(outer, stateFolder) {
    const { env } = outer;
    const userHome = env.OPENCLAW_HOME ? (0,external_node_path_.resolve)((0,home/* expandHome */.kc)(env.OPENCLAW_HOME, outer.userHome)) : outer.userHome;
    const search = { ...outer, userHome };
    const place = (path) => path ? (0,external_node_path_.resolve)(userHome, (0,home/* expandHome */.kc)(path, userHome)) : undefined;
    const profile = env.OPENCLAW_PROFILE && env.OPENCLAW_PROFILE !== 'default' ? `-${env.OPENCLAW_PROFILE}` : '';
    const state = stateFolder ?? place(env.OPENCLAW_STATE_DIR) ?? (0,external_node_path_.join)(userHome, `.openclaw${profile}`);
    const config = readConfig(place(env.OPENCLAW_CONFIG_PATH) ?? (0,external_node_path_.join)(state, 'openclaw.json'), search);
    const variables = variablesOf(config, state, search);
    const setting = (path) => typeof path === 'string' ? place(expandVariables(path, variables, search)) : undefined;
    const defaults = (0,values/* valueAt */.fK)(config, 'agents', 'defaults');
    const workspaces = new Map();
    // A workspace that nobody named is made when its agent first runs, so its absence is no fault.
    const add = (folder, agent, isNamed = false) => {
        if (folder === undefined || workspaces.has(folder))
            return;
        const limit = (key, usual) => (0,home/* positive */.yj)((0,values/* valueAt */.fK)(agent, key) ?? (0,values/* valueAt */.fK)(defaults, key), usual);
        if ((0,home/* isFolder */.lQ)(folder))
            workspaces.set(folder, {
                file: limit('bootstrapMaxChars', usualLimits.file),
                total: limit('bootstrapTotalMaxChars', usualLimits.total)
            });
        else if (isNamed)
            search.problems.push((0,locale/* say */.cv)({
                en: `OpenClaw's settings name the workspace ${folder}, which is no folder.`,
                fr: `Les r\u00e9glages d\u2019OpenClaw nomment l\u2019espace de travail ${folder}, qui n\u2019est pas un dossier.`
            }));
    };
    const common = setting((0,values/* valueAt */.fK)(defaults, 'workspace'));
    const named = common ?? place(env.OPENCLAW_WORKSPACE_DIR);
    const usual = [(0,external_node_path_.join)(state, 'workspace'), ...(profile ? [(0,external_node_path_.join)(userHome, '.openclaw', `workspace${profile}`)] : [])];
    const main = named ?? usual.find(home/* isFolder */.lQ);
    for (const [index, [id, agent]] of agentsIn(config).entries()) {
        const own = (0,values/* valueAt */.fK)(agent, 'workspace');
        if (own)
            add(setting(own), agent, true);
        else {
            if (index === 0)
                add(main, agent);
            add(common ? (0,external_node_path_.join)(common, id) : (0,external_node_path_.join)(state, `workspace-${id}`), agent);
        }
    }
    add(main, undefined, named !== undefined);
    // With no settings to go by, the folders' names show the other agents.
    if (config === undefined)
        for (const folder of (0,home/* subfoldersOf */.Rb)(state, search))
            if ((0,external_node_path_.basename)(folder).startsWith('workspace-'))
                add(folder, undefined);
    // Shared skills are audited once, with the first workspace.
    const extra = [(0,values/* valueAt */.fK)(config, 'skills', 'load', 'extraDirs')].flat().flatMap((folder) => setting(folder) ?? []);
    const shared = [(0,external_node_path_.join)(userHome, '.agents', 'skills'), (0,external_node_path_.join)(state, 'skills'), ...extra];
    if (workspaces.size === 0 && (0,home/* isFolder */.lQ)((0,external_node_path_.join)(state, 'skills')))
        return [{ ...openClawWorkspace(state), skillFolders: shared }];
    return Array.from(workspaces, ([root, limits], index) => openClawWorkspace(root, limits, index ? [] : shared));
}
const usualLimits = { file: 20_000, total: 60_000 };
const userLimit = 4000;
const alsoLoaded = ['AGENTS.md', 'TOOLS.md', 'IDENTITY.md', 'HEARTBEAT.md', 'BOOTSTRAP.md'];
function openClawWorkspace(root, limits = usualLimits, sharedSkills = []) {
    const loaded = (name, kind, characters = limits.file) => ({
        path: (0,external_node_path_.join)(root, name),
        kind,
        limits: { characters },
        countsUtf16: true
    });
    return {
        platform: 'OpenClaw',
        root,
        memories: [
            loaded('MEMORY.md', 'memory'),
            loaded('USER.md', 'user', Math.min(limits.file, userLimit)),
            loaded('SOUL.md', 'soul'),
            ...alsoLoaded.map((name) => loaded(name, 'instructions'))
        ],
        totalCharacters: limits.total,
        instructions: [(0,external_node_path_.join)(root, 'BOOT.md'), ...(0,home/* notesIn */.PH)((0,external_node_path_.join)(root, 'memory'))],
        skillFolders: [(0,external_node_path_.join)(root, 'skills'), (0,external_node_path_.join)(root, '.agents', 'skills'), ...sharedSkills],
        recordOf: () => ({})
    };
}

;// CONCATENATED MODULE: ./build/agent/find.js












const noHomeReason = () => (0,locale/* say */.cv)({
    en: 'no home of Hermes Agent, OpenClaw or Claude Code was found (`--home DIR` names one)',
    fr: 'aucun dossier de Hermes Agent, d\u2019OpenClaw ou de Claude Code n\u2019a \u00e9t\u00e9 trouv\u00e9 (`--home DIR` en d\u00e9signe un)'
});
/** `named` is what `--home` gave. */
function findHomes(named) {
    const search = { env: process.env, userHome: (0,external_node_os_.homedir)(), problems: [] };
    const homes = named === undefined ? findAll(search) : identify((0,external_node_path_.resolve)(named), search);
    return { homes, userHome: search.userHome, problems: (0,collections/* unique */.Am)(search.problems) };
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
    const isHere = ({ root }) => ((0,disk_paths/* inside */.n)(root, process.cwd()) === undefined ? 0 : root.length);
    return platforms
        .sort((left, right) => Number(right.active) - Number(left.active))
        .flatMap(({ homes }) => homes.sort((left, right) => isHere(right) - isHere(left)));
}
function identify(root, search) {
    if (!(0,home/* isFolder */.lQ)(root))
        throw new errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `\`--home\` names ${(0,support_text/* quote */.hD)(root)}, which is no folder. Check the path.`,
            fr: `\`--home\` nomme ${(0,support_text/* quote */.hD)(root)}, qui n\u2019est pas un dossier. V\u00e9rifiez le chemin.`
        }));
    // The folder that was named wins over the variables that would move a home.
    const env = Object.fromEntries(Object.entries(search.env).filter(([name]) => !/^(?:HERMES_HOME|OPENCLAW_|CLAUDE|LOCALAPPDATA)/.test(name)));
    const has = (...names) => names.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name)));
    const hasHermesFiles = has('memories', 'skills/.usage.json') || (has('config.yaml', 'profiles') && !has('MEMORY.md'));
    if (hasHermesFiles || (0,external_node_path_.basename)(root) === '.hermes')
        return hermesHomes(root, search);
    if (has('openclaw.json', 'workspace'))
        return findOpenClaw({ ...search, env }, root);
    if (has('MEMORY.md', 'USER.md', 'SOUL.md', 'IDENTITY.md'))
        return [openClawWorkspace(root)];
    if (has('.hermes', '.openclaw', '.claude'))
        return findAll({ ...search, env, userHome: root });
    if (has('projects', 'settings.json', 'skills', 'CLAUDE.md') || (0,external_node_path_.basename)(root) === '.claude')
        return [claudeHome(root, search)];
    throw new errors/* UserError */.yo((0,locale/* say */.cv)({
        en: `${(0,support_text/* quote */.hD)(root)} holds no memory files and no skills. Give \`--home\` the folder that has them, such as ~/.hermes.`,
        fr: `${(0,support_text/* quote */.hD)(root)} ne contient ni fichier de m\u00e9moire ni skill. Donnez \u00e0 \`--home\` le dossier qui les contient, par exemple ~/.hermes.`
    }));
}


/***/ }),

/***/ 839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ rootFrom),
/* harmony export */   PH: () => (/* binding */ notesIn),
/* harmony export */   Rb: () => (/* binding */ subfoldersOf),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   kc: () => (/* binding */ expandHome),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   ur: () => (/* binding */ readSettingsFile),
/* harmony export */   yj: () => (/* binding */ positive)
/* harmony export */ });
/* harmony import */ var fast_glob__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5648);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7777);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5921);
/* harmony import */ var _support_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4046);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3508);







function isFolder(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isDirectory();
}
function subfoldersOf(path, { problems }) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(path)
            .sort()
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, name))
            .filter(isFolder);
    }
    catch (error) {
        if ((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'ENOENT')
            problems.push((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)({ en: `Cannot list ${path}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}.`, fr: `Impossible de lister ${path} : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}.` }));
        return [];
    }
}
/** At any depth. The depth is bounded, because a link may loop. */
function notesIn(folder) {
    return fast_glob__WEBPACK_IMPORTED_MODULE_0__.sync('**/*.md', { cwd: folder, deep: 6, suppressErrors: true })
        .sort()
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
}
function expandHome(path, userHome) {
    return path.replace(/^(?:~|\$HOME)(?=$|[\\/])/, () => userHome);
}
const tooLarge = () => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)({ en: `it is larger than ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .inMebibytes */ .K)(_support_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.fileBytes)}`, fr: `il d\u00e9passe ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .inMebibytes */ .K)(_support_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.fileBytes)}` });
/** An absent file gives undefined in silence, and a broken one with a message. Parsers' own messages may quote a secret. */
function readSettingsFile(path, parse, { problems }) {
    let text;
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size > _support_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limits */ .F.fileBytes)
            throw new Error(tooLarge());
        text = (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .readableText */ .Gh)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)) ?? '';
        return parse(text);
    }
    catch (error) {
        const cause = text === undefined ? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error) : (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)({ en: 'its syntax is invalid', fr: 'sa syntaxe est invalide' });
        if ((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'ENOENT')
            problems.push((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)({
                en: `Cannot read ${path}: ${cause}. The defaults were used; fix the file.`,
                fr: `Impossible de lire ${path} : ${cause}. Les valeurs par d\u00e9faut ont servi ; corrigez ce fichier.`
            }));
        return undefined;
    }
}
function readJson(path, search) {
    return readSettingsFile(path, (text) => JSON.parse(text), search);
}
/** The folder that a variable names, else the usual one. Undefined when it is not there. */
function rootFrom(variable, usual, { env, userHome, problems }) {
    const named = env[variable];
    const root = named ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(expandHome(named, userHome)) : usual;
    if (isFolder(root))
        return root;
    if (named)
        problems.push((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)({
            en: `${variable} names ${root}, which is no folder.`,
            fr: `${variable} nomme ${root}, qui n\u2019est pas un dossier.`
        }));
    return undefined;
}
function positive(value, otherwise) {
    return Number(value) > 0 ? Number(value) : otherwise;
}


/***/ }),

/***/ 8087:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LE: () => (/* binding */ examplesPerTag),
/* harmony export */   SS: () => (/* binding */ notesIfSound),
/* harmony export */   tS: () => (/* binding */ updateNotes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7934);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7777);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5921);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3508);
/* harmony import */ var _support_validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2904);
/* harmony import */ var _write_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1839);
/* harmony import */ var _write_lock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9233);









const notesVersion = 1;
const examplesPerTag = 3;
const list = (item) => valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(item), () => []);
const dated = valibot__WEBPACK_IMPORTED_MODULE_8__/* .looseObject */ ._H3({ text: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), date: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() });
const schema = valibot__WEBPACK_IMPORTED_MODULE_8__/* .looseObject */ ._H3({
    version: valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_8__/* .maxValue */ .cGV(notesVersion, () => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
        en: 'is newer than this release reads. Update cloture-agent.',
        fr: 'est plus r\u00e9cente que ce que lit cette version. Mettez cloture-agent \u00e0 jour.'
    }))),
    questions: list(dated),
    narratives: list(dated),
    observations: list(dated),
    examples: list(valibot__WEBPACK_IMPORTED_MODULE_8__/* .looseObject */ ._H3({ tag: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), kind: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), prompt: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), response: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), date: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() })),
    soul: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())
});
const fileOf = ({ root }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, 'cloture', 'notes.json');
function readNotes(home) {
    const file = fileOf(home);
    let json = { version: notesVersion };
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
            json = JSON.parse((0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .readableText */ .Gh)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) ?? '');
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
            en: `Cannot read ${file}: ${error instanceof SyntaxError ? 'it is not valid JSON' : (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Fix it; it was left as it is.`,
            fr: `Impossible de lire ${file} : ${error instanceof SyntaxError ? 'ce n\u2019est pas du JSON valide' : (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Corrigez-le ; il a \u00e9t\u00e9 laiss\u00e9 tel quel.`
        }));
    }
    return (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .t)(schema, json, file);
}
/** For commands that only read: notes that are broken are told of, and stop nothing else. */
function notesIfSound(home, problems) {
    try {
        return readNotes(home);
    }
    catch (error) {
        if (!(error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo))
            throw error;
        problems.push(error.message);
        return undefined;
    }
}
/** Reads, changes and writes under a lock, so that two closes lose nothing of each other's. */
async function updateNotes(home, dryRun, change) {
    if (dryRun)
        return change(readNotes(home));
    return (0,_write_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .withLock */ .k)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home.root, 'cloture'), () => {
        const notes = readNotes(home);
        const before = JSON.stringify(notes);
        const result = change(notes);
        if (JSON.stringify(notes) !== before)
            (0,_write_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .replaceFile */ .fR)(fileOf(home), `${JSON.stringify(notes, undefined, 2)}\n`);
        return result;
    });
}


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
/* harmony import */ var _markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7058);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2625);
/* harmony import */ var _changelog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(976);
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9167);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3545);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8531);






const resumeKeys = ['where', 'inProgress', 'next', 'caveats', 'terrain'];
const titleOf = (heading) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(heading.cells[0]));
const taskSection = /^(?:bloque|blocked|prochaines etapes|next steps|dette|debt|idees|uncommitted ideas|ideas|backlog|tasks|taches)\b/;
const namesResume = (title) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .containsLabel */ .s4)(title, 'resume') || /\bhand ?off\b/.test(title);
/** In a file that is also the changelog, entries of one line may follow the last field with no heading between. */
function beforeJournal(lines, lastField, end) {
    const hasValue = (line) => line > lastField || !/[:\uff1a][*_]*\s*$/.test(lines[line - 1] ?? '');
    for (let line = lastField + 1; line <= end; line += 1) {
        const above = lines[line - 2]?.trim() === '' && (0,_changelog_js__WEBPACK_IMPORTED_MODULE_2__/* .lineEntryIn */ .mV)(lines[line - 1] ?? '') && (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .lastFilledLine */ .zI)(lines, line - 1, lastField);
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
    const readTo = (last) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .readFields */ .qU)(lines, heading.endLine + 1, last, resumeKeys);
    const found = Object.values(readTo((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .endBefore */ .rf)(lines, heading, headings[after])));
    const lastField = Math.max(heading.line, ...found.map((field) => field.endLine));
    const sectionsEnd = (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .endBefore */ .rf)(lines, heading, headings.slice(index + 1, after + 1).find(({ line }) => line > lastField));
    const endLine = beforeJournal(lines, Math.max(heading.line, ...found.map((field) => field.line)), sectionsEnd);
    const fields = readTo(endLine);
    const firstField = Math.min(endLine + 1, ...Object.values(fields).map(({ line }) => line));
    const date = (0,_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .findDate */ .OJ)(lines.slice(heading.line - 1, Math.min(firstField - 1, heading.line + 4)).join(' '));
    return { line: heading.line, endLine, rank: heading.rank, date, fields };
}
/** "Handoff to the ops team" and "Fix the resume state parser" are tasks: a longer heading needs a field under it. */
function readResumeBlocks(outline) {
    const headings = (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .headingsOf */ .z)(outline);
    const candidates = headings.flatMap((heading, index) => {
        const title = titleOf(heading);
        if (!namesResume(title))
            return [];
        const block = blockUnder(outline, headings, index);
        const words = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(heading.cells[0])
            .normalize('NFC')
            .replace(block.date?.written ?? '', ''));
        const isDated = (0,_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .findDate */ .OJ)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(heading.cells[0])) !== undefined;
        const isBare = (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .isLabel */ .J2)(words, 'resume') || (/^(?:session )?hand ?off$/.test(words) && block.date !== undefined);
        const isLikely = (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .startsWithLabel */ .uh)(title, 'resume') || /^(?:session )?hand ?off(?! (?:to|for|with)\b)/.test(title);
        const hasFields = Object.keys(block.fields).length > 0 && (isDated || isLikely || !/ hand ?off\b/.test(title));
        const isTitled = isBare || (isDated && (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .startsWithLabel */ .uh)(title, 'resume'));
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
        const dueText = /\((?:[\u00e9e]ch[\u00e9e]ance|due)\b([^()]{1,40})\)/i.exec(cell.raw.normalize('NFC'))?.[1];
        return {
            ...cell.locate(0),
            endLine,
            text: (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(cell.raw.slice(3), 400),
            done: cell.raw[1] !== ' ',
            due: (0,_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .findDate */ .OJ)(dueText ?? '')?.iso
        };
    });
}
function findNextStepsHeading(outline) {
    return (0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .headingsOf */ .z)(outline).find((heading) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .startsWithLabel */ .uh)(titleOf(heading), 'nextSteps'));
}
function formatResume(date, values, language) {
    const fields = resumeKeys.flatMap((key) => (values[key] ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .formatField */ .Wd)(key, values[key], language) : []));
    return [`## \ud83d\udd04 ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .label */ .Pf)('resume', language)}, ${date}`, ...fields].join('\n\n');
}


/***/ }),

/***/ 6380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ openRepo),
/* harmony export */   i: () => (/* binding */ checkIn)
/* harmony export */ });
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6309);

/** One check, in a session of its own. `bases` are the commits to subtract, for a caller that has worked them out. */
async function checkIn(workspace, options, bases) {
    return new _session_js__WEBPACK_IMPORTED_MODULE_0__/* .Session */ .N({ ...options, bases }, workspace).run();
}
/** The working tree as the rules see it, for commands that act on it rather than check it. */
function openRepo(workspace) {
    return new _session_js__WEBPACK_IMPORTED_MODULE_0__/* .Session */ .N({}, workspace).repo();
}


/***/ }),

/***/ 1294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readRecord),
/* harmony export */   r: () => (/* binding */ writeRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _write_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1839);
/* harmony import */ var _write_session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8849);




const maxAttempts = 200;
const maxCloses = 20;
const fileOf = (workspace) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_write_session_js__WEBPACK_IMPORTED_MODULE_3__/* .stateFolderOf */ .l)(workspace), 'closes.json');
function readRecord(workspace) {
    const empty = { version: 1, closes: [], since: {}, attempts: {} };
    try {
        return { ...empty, ...JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(fileOf(workspace), 'utf8')) };
    }
    catch {
        return empty;
    }
}
function writeRecord(workspace, record) {
    const attempts = Object.fromEntries(Object.entries(record.attempts).slice(-maxAttempts));
    (0,_write_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .fR)(fileOf(workspace), JSON.stringify({ ...record, closes: record.closes.slice(0, maxCloses), attempts }));
}


/***/ }),

/***/ 3179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OX: () => (/* binding */ stateKeys),
/* harmony export */   XU: () => (/* binding */ setDate),
/* harmony export */   ZJ: () => (/* binding */ updateResume),
/* harmony export */   ag: () => (/* binding */ fieldValue),
/* harmony export */   x: () => (/* binding */ setField)
/* harmony export */ });
/* harmony import */ var _convention_dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9167);
/* harmony import */ var _convention_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3545);
/* harmony import */ var _convention_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8531);
/* harmony import */ var _convention_todos_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8283);
/* harmony import */ var _markdown_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7058);
/* harmony import */ var _markdown_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9200);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2625);







const stateKeys = ['where', 'inProgress', 'next', 'caveats'];
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const blockAt = ({ blocks }, line) => blocks.find((block) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .spansLine */ .W_)(block, line));
/** The lines below a label that hold its value: the rest of its paragraph, and the list or block that it announces. */
function valueLines(outline, field, key) {
    const { lines, blocks } = outline;
    const [source = '', own] = [lines[field.line - 1], blockAt(outline, field.line)];
    const { value, isLast } = (0,_convention_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .locateField */ .Dz)(source, key);
    if (!own || !isLast)
        return [];
    const wrapped = (from, to) => {
        const stop = range(from, to).find((line) => (0,_convention_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsLabel */ .JC)(lines[line - 1] ?? '') || /^\s*\|/.test(lines[line - 1] ?? ''));
        return range(from, (stop ?? to + 1) - 1);
    };
    const found = own.kind === 'paragraph' ? wrapped(field.line + 1, own.endLine) : [];
    if ((found.at(-1) ?? field.line) < own.endLine)
        return found;
    const text = [source.slice(...value), ...found.map((line) => lines[line - 1])].join('').trim();
    const below = blocks.filter(({ line }) => line > own.endLine && line <= field.endLine);
    const [first] = below;
    if (!first || first.quoted !== own.quoted)
        return found;
    if (first.listDepth > own.listDepth && (own.listDepth > 0 || /^$|[:\uff1a]$/.test(text))) {
        // A task is never part of a value, wherever it stands.
        const end = below.findIndex((block) => block.listDepth <= own.listDepth || (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .isTask */ .Id)(block) || block.kind === 'html');
        return [...found, ...below.slice(0, end < 0 ? undefined : end).flatMap(({ line, endLine }) => range(line, endLine))];
    }
    if (first.opensItem)
        return found;
    if (first.kind === 'fence' && /^$|[:\uff1a]$/.test(text))
        return [...found, ...range(first.line, first.endLine)];
    return first.kind === 'paragraph' && !text ? wrapped(first.line, first.endLine) : found;
}
/** Takes lines out, with the blank ones that would then stand twice. */
function removeLines(file, lines) {
    for (const line of lines.toSorted((left, right) => right - left)) {
        file.splice(line, 1, []);
        const isBlank = (at) => /^>?\s*$/.test(file.lines[at - 1] ?? 'none');
        if (isBlank(line - 1) && isBlank(line))
            file.splice(line - 1, 1, []);
    }
}
function fieldValue(outline, field, key) {
    if (!field)
        return { text: '', below: [] };
    const source = outline.lines[field.line - 1] ?? '';
    const lines = valueLines(outline, field, key);
    const isProse = (line) => {
        const block = blockAt(outline, line);
        return block?.kind === 'paragraph' && (block.line <= field.line || block.listDepth === 0);
    };
    const prose = lines.filter(isProse);
    const wrapped = prose.map((line) => outline.lines[line - 1]?.replace(/^[>\s]+/, ''));
    return {
        text: [source.slice(...(0,_convention_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .locateField */ .Dz)(source, key).value), ...wrapped].join(' ').trim(),
        below: outline.lines.slice(prose.at(-1) ?? field.line, lines.at(-1) ?? field.line)
    };
}
function rewriteField(file, outline, field, key, text) {
    const source = file.lines[field.line - 1] ?? '';
    const { whole, value } = (0,_convention_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .locateField */ .Dz)(source, key);
    const below = valueLines(outline, field, key);
    const kind = blockAt(outline, field.line)?.kind;
    removeLines(file, below);
    if (!text) {
        const rest = source.slice(0, whole[0]) + source.slice(whole[1]);
        if (/[\p{L}\p{N}]/u.test(rest))
            file.splice(field.line, 1, [rest.replace(/\s*[\u00b7|]?\s*$/, '')]);
        else
            removeLines(file, [field.line]);
    }
    else if (kind === 'heading' && value[0] === value[1])
        file.insertBlock(field.line + 1, text.replace(/^(?=[#>|]|[-+*] |```|~~~)/, '\\'));
    else {
        const opening = source.slice(0, value[0]).replace(/(?<=\S)$/, ' ');
        file.splice(field.line, 1, [
            opening + (kind === 'row' ? text.replaceAll('|', '\\|') : text) + source.slice(value[1])
        ]);
    }
}
/** In the usual order, and dressed like its neighbour. */
function addField(file, outline, key, text, language) {
    const [block] = (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .readResumeBlocks */ .W6)(outline);
    if (!block)
        return;
    const fields = stateKeys.map((known) => block.fields[known]);
    const later = fields.slice(stateKeys.indexOf(key)).find(Boolean);
    const neighbour = later ?? fields.findLast(Boolean);
    const own = blockAt(outline, neighbour?.line ?? block.line);
    // What reads as the rest of the field above must stay with it.
    let end = own?.endLine ?? block.line;
    for (const next of outline.blocks.filter(({ line }) => line > end && line <= (neighbour?.endLine ?? 0))) {
        if ((0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .isTask */ .Id)(next) || !['paragraph', 'fence'].includes(next.kind))
            break;
        end = next.endLine;
    }
    const line = later?.line ?? end + 1;
    const marks = /^[>\s]*(?:[-*+]\s+)?/.exec(file.lines[(neighbour?.line ?? 0) - 1] ?? '')?.[0].trimStart();
    if (own?.kind === 'row')
        file.splice(line, 0, [`| **${(0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf)(key, language)}** | ${text.replaceAll('|', '\\|')} |`]);
    else if (marks)
        file.splice(line, 0, [marks + (0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .formatField */ .Wd)(key, text, language)]);
    else
        file.insertBlock(line, (0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .formatField */ .Wd)(key, text, language));
}
/** Changes one field of the block at `index`, and no other line. */
function setField(file, key, text, language, index = 0) {
    const outline = (0,_markdown_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMarkdown */ .D)(file.text);
    const field = (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .readResumeBlocks */ .W6)(outline)[index]?.fields[key];
    if (field)
        rewriteField(file, outline, field, key, text);
    else if (text)
        addField(file, outline, key, text, language);
}
function setDate(file, date) {
    const [block] = (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .readResumeBlocks */ .W6)((0,_markdown_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMarkdown */ .D)(file.text));
    if (!block)
        return;
    const textAt = (line) => (file.lines[line - 1] ?? '').normalize('NFC');
    const written = block.date?.written;
    // Below the heading, a date is the block's own only when its line says nothing else.
    const isStamp = (line) => /^(?:|date|(?:last )?updated|as of|(?:derniere )?mise a jour)$/.test((0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .fold */ .AU)(textAt(line).replace(written ?? '', '')));
    const line = range(block.line, block.line + 4).find((at) => written && (0,_convention_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .findDate */ .OJ)(textAt(at))?.written === written && (at === block.line || isStamp(at)));
    if (line && written)
        return file.splice(line, 1, [textAt(line).replace(written, date)]);
    const slot = /,?\s*(?:[<{]*(?:YYYY-MM-DD|AAAA-MM-JJ)[>}]*|<date>|\{\{\s?date\s?\}\})?(?:\s+#+)?\s*$/i;
    file.splice(block.line, 1, [`${textAt(block.line).replace(slot, '')}, ${date}`]);
}
/** A stacked block loses the fields that were given. Whatever else it holds stays, under a heading that is no resume block's. */
function retireBlock(file, index, keys, language) {
    const find = () => (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .readResumeBlocks */ .W6)((0,_markdown_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMarkdown */ .D)(file.text));
    const before = find()[index];
    if (!before)
        return;
    // A heading that names itself plainly stays a block's while its fields go.
    const heading = blockAt((0,_markdown_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMarkdown */ .D)(file.text), before.line);
    const marks = '#'.repeat(before.rank);
    file.splice(before.line, (heading?.endLine ?? before.line) - before.line + 1, [`## ${(0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf)('resume', language)}`]);
    for (const key of keys)
        setField(file, key, '', language, index);
    const title = language === 'fr' ? 'Notes ant\u00e9rieures' : 'Earlier notes';
    if (find()[index]?.endLine === before.line)
        removeLines(file, [before.line]);
    else
        file.splice(before.line, 1, [`${marks} ${title}${before.date ? ` (${before.date.written})` : ''}`]);
}
/** Dates the resume block and changes the fields that are given. Every other line stays where it is. */
function updateResume(file, values, { date, language }) {
    const outline = (0,_markdown_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseMarkdown */ .D)(file.text);
    const blocks = (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .readResumeBlocks */ .W6)(outline);
    const given = stateKeys.filter((key) => values[key] !== undefined);
    const had = (key) => Boolean(blocks[0]?.fields[key]?.value);
    if (blocks.length === 0)
        file.insertBlock((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .headingsOf */ .z)(outline).find(({ rank }) => rank === 2)?.line ?? Infinity, (0,_convention_todos_js__WEBPACK_IMPORTED_MODULE_3__/* .formatResume */ .zn)(date, values, language));
    else {
        for (let index = blocks.length - 1; index > 0; index -= 1)
            retireBlock(file, index, given, language);
        setDate(file, date);
        for (const key of given.filter((known) => values[known]))
            setField(file, key, values[key] ?? '', language);
        for (const key of given.filter((known) => !values[known]))
            setField(file, key, '', language);
    }
    return {
        written: given.filter((key) => values[key]),
        cleared: given.filter((key) => !values[key] && had(key)),
        kept: stateKeys.filter((key) => !given.includes(key) && had(key))
    };
}


/***/ }),

/***/ 2147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resume: () => (/* binding */ resume)
/* harmony export */ });
/* harmony import */ var _agent_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4257);
/* harmony import */ var _agent_notes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8087);
/* harmony import */ var _convention_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8531);
/* harmony import */ var _engine_one_shot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6380);
/* harmony import */ var _engine_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4706);
/* harmony import */ var _markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7058);
/* harmony import */ var _markdown_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9200);
/* harmony import */ var _markdown_refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6560);
/* harmony import */ var _repo_docs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6986);
/* harmony import */ var _engine_workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7574);
/* harmony import */ var _report_totals_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1756);
/* harmony import */ var _secrets_scan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4243);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9937);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3508);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(8620);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2625);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(1294);
/* harmony import */ var _resume_block_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(3179);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(6133);



















const maxLineLength = 400;
const notesShown = 20;
async function resume(options) {
    const workspace = new _engine_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .Workspace */ .a({ root: options.root });
    const { report, repo } = await (0,_engine_one_shot_js__WEBPACK_IMPORTED_MODULE_3__/* .checkIn */ .i)(workspace, { skipArchives: true });
    const level = repo.levelOf(workspace.scope || (workspace.here ?? ''));
    const work = await (0,_work_js__WEBPACK_IMPORTED_MODULE_17__/* .findWork */ .Vv)(workspace, repo, (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .readRecord */ .a)(workspace));
    const changed = [...work.touched].flatMap(([touched, paths]) => ((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .isWithin */ .UO)(touched.root, level.root) ? paths : []));
    const findings = report.findings.filter(({ path, severity }) => severity !== 'notice' && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .isWithin */ .UO)(path, level.root) && !(0,_repo_docs_js__WEBPACK_IMPORTED_MODULE_8__/* .isArchived */ .F$)(repo, path));
    const overdue = (repo.doc(level.todos)?.facts.pillar?.tasks ?? []).filter(({ done, due }) => !done && due !== undefined && due < options.date);
    const children = repo.levels.filter(({ parent }) => parent === level).map(({ root }) => root);
    const lines = [
        ...(level.adopted
            ? pillarLines(repo, level, (0,_repo_docs_js__WEBPACK_IMPORTED_MODULE_8__/* .languageOf */ .eX)(repo, level))
            : [
                (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
                    en: 'The convention is not adopted here, so there is no resume block. `cloture init` lays it down.',
                    fr: 'La convention n\u2019est pas adopt\u00e9e ici : il n\u2019y a pas d\u2019\u00e9tat de reprise. `cloture init` la met en place.'
                })
            ]),
        driftLine(findings),
        changed.length > 0 &&
            (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
                en: `Not closed yet: changes to ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(changed)}.`,
                fr: `Pas encore cl\u00f4tur\u00e9 : modifications de ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(changed)}.`
            }),
        overdue.length > 0 &&
            (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
                en: `Past their date: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(overdue.map(({ text }) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shorten */ .ml)(text, 100)))}.`,
                fr: `\u00c9ch\u00e9ance d\u00e9pass\u00e9e : ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(overdue.map(({ text }) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shorten */ .ml)(text, 100)))}.`
            }),
        children.length > 0 &&
            (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
                en: `Nested levels: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(children, 5)} (\`cloture resume --root ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shellWord */ .r7)(children[0] ?? '')}\`).`,
                fr: `Niveaux imbriqu\u00e9s : ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(children, 5)} (\`cloture resume --root ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shellWord */ .r7)(children[0] ?? '')}\`).`
            })
    ];
    const briefing = {
        version: 1,
        level: (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_18__/* .shownFolder */ .eD)(level.root),
        lines: await Promise.all(lines.flatMap((line) => (line ? (0,_engine_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(repo, (0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shorten */ .ml)(line, maxLineLength)) : [])))
    };
    return options.agent ? { ...briefing, agent: await agentLines(options.home) } : briefing;
}
function unreadableLine({ path, facts: { refusal } }) {
    if (!refusal)
        return undefined;
    const [place, why] = [refusal.line ? `${path}:${refusal.line}` : path, (0,_markdown_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .describeRefusal */ .a2)(refusal)];
    return (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({ en: `${place} was not read: ${why}`, fr: `${place} n\u2019a pas \u00e9t\u00e9 lu : ${why}` });
}
function pillarLines(repo, level, language) {
    const [todos, changelog] = [repo.doc(level.todos), repo.doc(level.changelog)];
    const unread = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([todos, changelog]).flatMap((doc) => (doc && unreadableLine(doc)) ?? []);
    const block = todos?.facts.pillar?.resumes[0];
    const fields = _resume_block_js__WEBPACK_IMPORTED_MODULE_16__/* .stateKeys */ .OX.flatMap((key) => {
        const value = block?.fields[key]?.value;
        return value ? `${(0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf)(key, language)}${(0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .colon */ .kx)(language)} ${value}` : [];
    });
    const heading = block
        ? `${(0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .label */ .Pf)('resume', language)}, ${block.date?.iso ?? '?'} (${level.todos}:${block.line})`
        : (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({ en: `${level.todos} has no resume block.`, fr: `${level.todos} n\u2019a pas d\u2019\u00e9tat de reprise.` });
    const newest = changelog && newestChange(changelog);
    return [
        ...unread,
        ...(todos?.facts.refusal ? [] : [heading, ...fields]),
        ...(newest ? [`${language === 'fr' ? 'Dernier changement' : 'Newest change'}${(0,_convention_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .colon */ .kx)(language)} ${newest}`] : [])
    ];
}
/** The heading of a release says nothing of what changed, so the first item of each of its lists is added. */
function newestChange(changelog) {
    for (const { kind, title, line, endLine } of changelog.facts.pillar?.entries ?? []) {
        const isRelease = kind === 'release' || kind === 'unreleased';
        const { blocks } = (0,_markdown_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseMarkdown */ .D)(isRelease ? (0,_repo_docs_js__WEBPACK_IMPORTED_MODULE_8__/* .linesOf */ .Dx)(changelog).slice(line, endLine).join('\n') : '');
        const items = blocks.filter(({ opensItem }, index) => opensItem && !blocks[index - 1]?.listDepth);
        const shown = (items.length ? items : blocks.filter((block) => block.kind === 'paragraph').slice(0, 1)).slice(0, 4);
        const summary = shown.map(({ cells }) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shorten */ .ml)((0,_markdown_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .plainText */ .wh)(cells[0]), Math.floor(260 / shown.length))).join(' \u00b7 ');
        if (summary || kind !== 'unreleased')
            return `${title}${summary && `, ${summary}`} (${changelog.path}:${line})`;
    }
    return undefined;
}
function driftLine(findings) {
    if (findings.length === 0)
        return (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
            en: 'The check finds nothing amiss in the documents.',
            fr: 'La v\u00e9rification ne trouve rien \u00e0 redire aux documents.'
        });
    const paths = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)((0,_support_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)((0,_report_totals_js__WEBPACK_IMPORTED_MODULE_10__/* .worstFirst */ .md)(findings).map(({ path }) => path)));
    return (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
        en: `Do not trust blindly: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .count */ .U9)(findings.length, 'finding')}, in ${paths}. Run \`cloture check\`.`,
        fr: `Ne vous y fiez pas aveugl\u00e9ment : ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .count */ .U9)(findings.length, 'probl\u00e8me')}, dans ${paths}. Lancez \`cloture check\`.`
    });
}
async function agentLines(named) {
    const [home] = (0,_agent_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findHomes */ .E)(named).homes;
    if (!home)
        return [
            (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({ en: `Skipped the agent's notes: ${(0,_agent_find_js__WEBPACK_IMPORTED_MODULE_0__/* .noHomeReason */ .l)()}.`, fr: `Notes de l\u2019agent ignor\u00e9es : ${(0,_agent_find_js__WEBPACK_IMPORTED_MODULE_0__/* .noHomeReason */ .l)()}.` })
        ];
    const problems = [];
    const { questions = [], narratives = [], observations = [], examples = [] } = (0,_agent_notes_js__WEBPACK_IMPORTED_MODULE_1__/* .notesIfSound */ .SS)(home, problems) ?? {};
    const older = questions.length - notesShown;
    const lines = [
        ...problems,
        ...(older > 0
            ? [
                (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
                    en: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .count */ .U9)(older, 'older question')} not shown: \`cloture close --prepare\` lists them all.`,
                    fr: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .count */ .U9)(older, 'question plus ancienne', 'questions plus anciennes')} en plus : \`cloture close --prepare\` les liste toutes.`
                })
            ]
            : []),
        ...questions
            .slice(-notesShown)
            .map(({ text, date }) => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({ en: `Pending question (${date}): ${text}`, fr: `Question en attente (${date}) : ${text}` })),
        ...narratives.slice(-1).map(({ text }) => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({ en: `Narrative: ${text}`, fr: `R\u00e9cit : ${text}` })),
        ...observations.slice(-notesShown).map(({ text }) => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({ en: `Observation: ${text}`, fr: `Observation : ${text}` })),
        ...examples.map(({ tag, kind, prompt, response }) => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
            en: `Example (${tag}, ${kind}): ${prompt} \u2192 ${response}`,
            fr: `Exemple (${tag}, ${kind}) : ${prompt} \u2192 ${response}`
        }))
    ];
    // The notes are a file that people edit, so they may have gained a secret since a close checked them.
    const { masked } = await (0,_secrets_scan_js__WEBPACK_IMPORTED_MODULE_11__/* .scanSecrets */ .L)(lines.map((line) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_14__/* .shorten */ .ml)(line, 2000)).join('\n'));
    return masked
        ? masked.split('\n')
        : [
            (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_13__/* .say */ .cv)({
                en: 'No pending questions, narrative or examples are stored.',
                fr: 'Aucune question en attente, aucun r\u00e9cit ni exemple n\u2019est enregistr\u00e9.'
            })
        ];
}


/***/ }),

/***/ 6133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ig: () => (/* binding */ checkWork),
/* harmony export */   Vv: () => (/* binding */ findWork),
/* harmony export */   up: () => (/* binding */ uncommittedIds)
/* harmony export */ });
/* harmony import */ var _engine_one_shot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6380);
/* harmony import */ var _git_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7041);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5799);
/* harmony import */ var _levels_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6953);
/* harmony import */ var _engine_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7574);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9937);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8620);







/** '' for a file that is deleted. */
const contentIdOf = ({ tree }, path) => (tree.paths.hasFile(path) ? tree.snapshot.idOf(path) : '');
/** The content id of each uncommitted file. */
function uncommittedIds(repo) {
    const paths = repo.history.changedAfter({ order: Number.MAX_VALUE }, '');
    return Object.fromEntries(paths.map((path) => [path, contentIdOf(repo, path)]));
}
async function findWork({ repository }, repo, record) {
    const work = { since: {}, commits: [], touched: new Map() };
    if (!repository)
        return work;
    const { git, head } = repository;
    const forkOf = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)((commit) => commit && head && /^\w+$/.test(commit) ? (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(repository, commit, head) : undefined);
    const commitsAfter = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)(async (since) => {
        if (!head || !since || since === head)
            return [];
        const own = (0,_git_log_js__WEBPACK_IMPORTED_MODULE_5__/* .ownCommits */ .Jx)(git, head, since);
        // A merged branch brings commits that were closed there.
        const closed = record.closes.flatMap(({ commit }) => forkOf(commit) ?? []);
        const { commits, changes, paths } = await (0,_git_log_js__WEBPACK_IMPORTED_MODULE_5__/* .readLog */ .x6)(git, [head], (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([since, ...closed]));
        return commits
            .filter(({ id }) => own.has(id))
            .map((commit) => ({
            ...commit,
            paths: changes.slice(commit.start, commit.end).flatMap((change) => paths[(0,_git_log_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(change)] ?? [])
        }));
    });
    // A close covered these as they were then, even if they were committed only afterwards.
    const wasClosed = (path) => record.closes.some((close) => close.uncommitted[path] === contentIdOf(repo, path));
    const last = record.closes[0]?.commit;
    const uncommitted = Object.keys(uncommittedIds(repo));
    for (const level of repo.levels.filter(({ adopted }) => adopted)) {
        const name = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .shownFolder */ .eD)(level.root);
        // A rebase rewrites the commit that a checkpoint noted, and the work then begins where the two histories part.
        const since = (forkOf(last) === last ? last : undefined) ??
            forkOf(record.since[name]) ??
            repo.history.versionsOf(level.todos)[0]?.id ??
            head;
        if (since)
            work.since[name] = since;
        const commits = await commitsAfter(since);
        const paths = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...uncommitted, ...commits.flatMap((commit) => commit.paths)]);
        const code = paths.filter((path) => (0,_levels_code_js__WEBPACK_IMPORTED_MODULE_2__/* .isCodeOfLevel */ .b)(repo, level, path) && !wasClosed(path));
        if (code.length)
            work.touched.set(level, code.sort());
        work.commits = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([
            ...work.commits,
            ...commits.filter(({ id }) => !work.commits.some((known) => known.id === id))
        ]);
    }
    return work;
}
const maxRuns = 20;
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
async function checkWork(workspace, work) {
    const { report, repo } = await (0,_engine_one_shot_js__WEBPACK_IMPORTED_MODULE_0__/* .checkIn */ .i)(workspace, {});
    const all = report.findings;
    // A file whose content this clone never had was not written here.
    const isOwn = ({ path }) => !repo.tree.snapshot.lacking?.has(path);
    const errorsOf = (findings) => findings.filter((finding) => finding.severity === 'error' && isOwn(finding));
    const { repository } = workspace;
    const head = repository?.head;
    if (!head)
        return { introduced: errorsOf(all), others: all.filter(({ severity }) => severity !== 'error') };
    const merged = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .nextParents */ .lC)(repository).slice(1);
    const errorsSince = async (base) => errorsOf((await (0,_engine_one_shot_js__WEBPACK_IMPORTED_MODULE_0__/* .checkIn */ .i)(workspace, {}, [base, ...merged])).report.findings);
    const runs = runsOf(work.commits).slice(-maxRuns);
    const introduced = await errorsSince(runs.find(({ tip }) => tip === head)?.base ?? head);
    const isIn = (findings, { fingerprint }) => findings.some((known) => known.fingerprint === fingerprint);
    for (const { base, tip } of runs.filter((run) => run.tip !== head)) {
        const then = errorsOf((await (0,_engine_one_shot_js__WEBPACK_IMPORTED_MODULE_0__/* .checkIn */ .i)(new _engine_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a({ cwd: workspace.root, at: tip }), {}, [base])).report.findings);
        const still = then.length ? await errorsSince(base) : [];
        introduced.push(...still.filter((error) => isIn(then, error) && !isIn(introduced, error)));
    }
    return { introduced, others: all.filter((finding) => !isIn(introduced, finding)) };
}


/***/ }),

/***/ 9200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ decodeEntities),
  D: () => (/* binding */ parseMarkdown)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./build/support/limits.js
var limits = __webpack_require__(4046);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
;// CONCATENATED MODULE: ./build/markdown/inline.js

/** Content is source without its container marks, so it is found again in its own line. */
function startIn(line, content, from) {
    const pipe = content.indexOf('|');
    return Math.max(0, line.indexOf((pipe < 0 ? content : content.slice(0, pipe)).trimStart(), from));
}
class Cell {
    raw;
    page;
    firstLine;
    start;
    parsed;
    placed;
    /** `firstLine` counts from 0. In a table, `start` is the offset of the cell in its row. */
    constructor(raw, page, firstLine, start) {
        this.raw = raw;
        this.page = page;
        this.firstLine = firstLine;
        this.start = start;
    }
    get pieces() {
        const { raw } = this;
        return (this.parsed ??= onlyCode.test(raw) ? splitPieces(raw) : readPieces(this.page.tokensOf(raw), raw));
    }
    locate(offset) {
        const { raw, firstLine, start } = this;
        if (start !== undefined) {
            // A cell's content has lost the backslash before each of its pipes.
            const escapes = raw.includes('|') ? raw.slice(0, offset).split('|').length - 1 : 0;
            return { line: firstLine + 1, column: start + offset + escapes + 1 };
        }
        const shiftOf = (content, index) => startIn(this.page.lines[firstLine + index] ?? '', content, 0) - (content.length - content.trimStart().length);
        const { inContent, shifts } = (this.placed ??= { inContent: (0,support_text/* locator */.fl)(raw), shifts: raw.split('\n').map(shiftOf) });
        const { line, column } = inContent(offset);
        return { line: firstLine + line, column: Math.max(1, column + (shifts[line - 1] ?? 0)) };
    }
}
/** Most text has no markup but simple code spans, and needs no parser. */
const onlyCode = /^[^\n\\`*_~[<&]*(?:`(?! )[^\n`]+`(?!`)[^\n\\`*_~[<&]*){0,20}$/;
function splitPieces(raw) {
    let offset = 0;
    return raw.split('`').map((text, index) => {
        offset += text.length + 1;
        return index % 2
            ? { kind: 'code', text, offset: offset - text.length - 1, struck: false, inLink: false }
            : { kind: 'text', text, struck: false };
    });
}
function readPieces(tokens, raw) {
    const pieces = [];
    let struck = false;
    let link;
    const addLink = (token, attribute, labelEnd) => {
        const target = String(token.attrGet(attribute) ?? '');
        const opening = /^\]\(\s*<?/.exec(raw.slice(labelEnd, labelEnd + 20));
        // A reference link is checked at its definition.
        if (opening)
            pieces.push({ kind: 'link', target, offset: labelEnd + opening[0].length, image: attribute === 'src', struck });
    };
    for (const token of tokens) {
        const { type, content, offset = 0 } = token;
        if (type === 'text' || type === 'text_special')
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

;// CONCATENATED MODULE: ./build/markdown/tokens.js

/** markdown-it's own token sets each field through a generic helper, which takes a quarter of the parser's time. */
class PlainToken {
    type;
    tag;
    nesting;
    level;
    block;
    map = null;
    children = null;
    attrs = null;
    meta = null;
    content = '';
    markup = '';
    info = '';
    hidden = false;
    offset = undefined;
    constructor(type, tag, nesting, level, block) {
        this.type = type;
        this.tag = tag;
        this.nesting = nesting;
        this.level = level;
        this.block = block;
    }
}
Object.setPrototypeOf(PlainToken.prototype, markdown_it/* default */.A.Token.prototype);
const newToken = (...fields) => new PlainToken(...fields);
function useOwnTokens(parser) {
    parser.block.State = class extends parser.block.State {
        push(type, tag, nesting) {
            const token = newToken(type, tag, nesting, this.level + Math.min(nesting, 0), true);
            this.level += nesting;
            this.tokens.push(token);
            return token;
        }
    };
    parser.inline.State = class extends parser.inline.State {
        pushPending() {
            const token = newToken('text', '', 0, this.pendingLevel, false);
            token.content = this.pending;
            this.tokens.push(token);
            this.pending = '';
            return token;
        }
        /** markdown-it keeps lines only. Its position at the moment that it makes a token gives the column. */
        push(type, tag, nesting) {
            if (this.pending)
                this.pushPending();
            // Only what opens or closes needs the library's book-keeping.
            const token = nesting ? super.push(type, tag, nesting) : newToken(type, tag, 0, this.level, false);
            if (!nesting)
                this.tokens.push(token);
            token.offset = this.pos;
            return token;
        }
    };
}

;// CONCATENATED MODULE: ./build/markdown/parse.js




// markdown-it rather than remark-parse: it is linear on hostile input and many times faster on ordinary pages.
const parser = new markdown_it/* default */.A({ html: true });
parser.core.ruler.enableOnly(['normalize', 'block']);
parser.normalizeLink = (target) => target;
parser.validateLink = () => true;
useOwnTokens(parser);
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
/** `&amp;` and its kin, which raw HTML still holds. */
const decodeEntities = (html) => html.replace(/&#?\w{1,32};/g, parser.utils.unescapeAll);
const leafKinds = new Map(Object.entries({
    heading_open: 'heading',
    paragraph_open: 'paragraph',
    tr_open: 'row',
    fence: 'fence',
    html_block: 'html',
    reference_definition: 'definition',
    code_block: 'other',
    hr: 'other'
}));
/** `text` has `\n` line ends. */
function parseMarkdown(text) {
    const lines = text.split('\n');
    const bodyStart = frontMatterLength(lines);
    const frontMatter = bodyStart ? lines.slice(1, bodyStart - 1).join('\n') : undefined;
    const env = {};
    const body = bodyStart ? '\n'.repeat(bodyStart) + lines.slice(bodyStart).join('\n') : text;
    // One option bounds both blocks and brackets. Blocks need the stated limit, while each level of brackets costs a pass.
    parser.options.maxNesting = limits/* limits */.F.nesting * 2 + 10;
    // On French keyboards `#` needs a key that, held a moment too long, makes the next space a no-break one.
    const tokens = parser.parse(body.replace(/^(#{1,6})[\u00a0\u202f]/gm, '$1 '), env);
    parser.options.maxNesting = 12;
    const tokensOf = (raw) => {
        const inline = [];
        parser.inline.parse(raw, parser, env, inline);
        return inline;
    };
    const targetOf = (token) => {
        const label = typeof token.meta?.label === 'string' ? token.meta.label : '';
        return label.startsWith('^') ? '' : (env.references?.[label]?.href ?? '');
    };
    return { lines, frontMatter, bodyStart, blocks: collectBlocks(tokens, { lines, tokensOf }, targetOf) };
}
function frontMatterLength(lines) {
    if (lines[0]?.trimEnd() !== '---')
        return 0;
    return lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)$/.test(line.trimEnd())) + 1;
}
function collectBlocks(tokens, page, targetOf) {
    const blocks = [];
    let column = 0;
    let quotes = 0;
    let listDepth = 0;
    let header;
    tokens.forEach((token, index) => {
        const { type, map } = token;
        if (type === 'blockquote_open' || type === 'blockquote_close')
            quotes += token.nesting;
        else if (type === 'list_item_open' || type === 'list_item_close')
            listDepth += token.nesting;
        else if (type === 'table_close')
            header = undefined;
        else if (type === 'inline') {
            const { kind, line, cells } = blocks.at(-1);
            const start = kind === 'row' ? startIn(page.lines[line - 1] ?? '', token.content, column) : undefined;
            column = (start ?? 0) + token.content.length;
            cells.push(new Cell(token.content, page, line - 1, start));
        }
        const kind = map && leafKinds.get(type);
        if (!kind)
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
        column = 0;
        blocks.push(block);
    });
    return blocks;
}


/***/ }),

/***/ 2904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ closedObject),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7934);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5921);
/* harmony import */ var _locale_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3508);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2625);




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
function closedObject(entries, noun = { en: 'key', fr: 'cl\u00e9' }) {
    const keys = Object.keys(entries).filter((key) => key !== '$schema');
    return valibot__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(entries, (issue) => {
        const hint = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(String(issue.input).replace(/^cloture-/, ''), keys) ||
            (0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)({ en: ` The ${noun.en}s are ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(keys, 60)}.`, fr: ` Les ${noun.fr}s sont ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(keys, 60)}.` });
        if (issue.expected === 'never')
            return (0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)({ en: `is not a known ${noun.en}.${hint}`, fr: `n\u2019est pas une ${noun.fr} connue.${hint}` });
        return issue.expected === 'Object'
            ? mustBe('Object')
            : (0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)({ en: 'is missing. Add it.', fr: 'manque. Ajoutez cette cl\u00e9.' });
    });
}
/** Names the field and what it should be, and never echoes a value, which could be a secret. */
function validate(schema, input, source) {
    const result = valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC(schema, input, {
        message: ({ expected }) => mustBe(expected ?? (0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)({ en: 'something else', fr: 'autre chose' }))
    });
    if (result.success)
        return result.output;
    const unknownKey = result.issues.find(({ expected }) => expected === 'never');
    const { issue, path } = deepest(unknownKey ?? result.issues[0]);
    const field = path.length > 0 && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(fieldOf(path));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo((0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)({
        en: `${source}: ${field || 'its content'} ${issue.message}`,
        fr: `${source} : ${field || 'son contenu'} ${issue.message}`
    }));
}
const typeNames = {
    Array: { en: 'a list', fr: 'une liste' },
    Object: { en: 'an object', fr: 'un objet' },
    string: { en: 'a string', fr: 'une cha\u00eene' },
    boolean: { en: 'true or false', fr: 'true ou false' }
};
function mustBe(expected) {
    const types = expected
        .replace(/^\((.*)\)$/, '$1')
        .split(' | ')
        .map((type) => (0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(typeNames[type] ?? { en: type, fr: type }));
    return (0,_locale_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)({ en: `must be ${types.join(' or ')}.`, fr: `doit \u00eatre ${types.join(' ou ')}.` });
}


/***/ }),

/***/ 1839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   lj: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(142);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5921);
/* harmony import */ var _support_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5274);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3508);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2625);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1077);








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
        writes: writes.map(({ path, before }) => ({ path, before: before && (0,_support_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br)(before) }))
    };
    const created = [];
    let current = stateFolder;
    try {
        writeDurably((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, staging), JSON.stringify(journal));
        for (const { to } of moves)
            created.push(node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, (current = to))), { recursive: true }));
        for (const { path, after, executable } of writes) {
            current = path;
            const [file, source] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, moves.find(({ to }) => to === path)?.from ?? path)];
            created.push(node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true }));
            const mode = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(source, { throwIfNoEntry: false })?.mode;
            if (mode !== undefined)
                node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync(source, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
            writeDurably(stagedName(file), after);
            if (mode !== undefined || executable)
                node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync(stagedName(file), mode ?? 0o755);
        }
        const edited = journal.writes.find((write) => !isAsExpected(root, moves.find(({ to }) => to === write.path)?.from ?? write.path, write.before));
        current = edited?.path ?? moves[0]?.from ?? current;
        if (edited)
            throw new Error((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv)({ en: 'another program changed it meanwhile', fr: 'un autre programme l\u2019a modifi\u00e9 entre-temps' }));
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, staging), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, ready));
        for (const move of moves)
            applyMove(root, move);
    }
    catch (error) {
        discard(root, stateFolder, journal);
        for (const folder of created)
            if (folder)
                removeIfEmpty(folder);
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv)({
            en: `Cannot write ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(current)}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Nothing was changed. Fix that, and run the command again.`,
            fr: `Impossible d\u2019\u00e9crire ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(current)} : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Rien n\u2019a \u00e9t\u00e9 modifi\u00e9. Corrigez cela, puis relancez la commande.`
        }));
    }
    finish(root, stateFolder, journal);
}
/** Clears up after a run that was killed. Returns its job when that could be finished. */
function recover(root, stateFolder) {
    const [unready, journal] = [staging, ready].map((name) => readJournal(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, name)));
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
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(stagedName(file)))
            continue;
        // A file that was edited since wins. What comes later may rely on this write, so that is dropped too.
        isWhole &&= isAsExpected(root, path, before);
        try {
            if (isWhole)
                node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(stagedName(file), file);
        }
        catch (error) {
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv)({
                en: `Cannot replace ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Every file is whole; run the command again to finish.`,
                fr: `Impossible de remplacer ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)} : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Tous les fichiers sont intacts ; relancez la commande pour terminer.`
            }));
        }
    }
    discard(root, stateFolder, journal);
    return isWhole;
}
function applyMove(root, { from, to, tracked }) {
    const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, from), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, to)];
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(source) || node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(target))
        return;
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root);
    if (tracked)
        git.text([...git.withoutPrograms(), 'mv', '--', from, to]);
    else
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(source, target);
}
function isAsExpected(root, path, before) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    return (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? (0,_support_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file)) : undefined) === before;
}
function discard(root, stateFolder, { writes }) {
    const files = [
        ...writes.map(({ path }) => stagedName((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, staging),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateFolder, ready)
    ];
    for (const file of files)
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file))
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file);
}
function removeIfEmpty(folder) {
    const entries = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(folder) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
    if (entries.every((entry) => entry.isDirectory()))
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(folder, { recursive: true, force: true });
}
function readJournal(root, file) {
    try {
        const journal = JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'));
        const paths = [...journal.writes.map(({ path }) => path), ...journal.moves.flatMap(({ from, to }) => [from, to])];
        // A checkout since the killed run may have put a link on the way.
        return paths.every((path) => (0,_guard_js__WEBPACK_IMPORTED_MODULE_7__/* .writablePath */ .Uq)(root, path) === path) ? journal : undefined;
    }
    catch {
        return undefined;
    }
}
function writeDurably(file, content) {
    // Removing first means that a link left under this name is not written through.
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file, { force: true });
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(file, content, { flag: 'wx', flush: true });
}
/** For a file of our own, outside any draft. */
function replaceFile(file, content) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        writeDurably(stagedName(file), content);
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(stagedName(file), file);
    }
    catch (error) {
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(stagedName(file)))
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(stagedName(file));
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv)({
            en: `Cannot write ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(file)}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Fix that, and run the command again.`,
            fr: `Impossible d\u2019\u00e9crire ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(file)} : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}. Corrigez cela, puis relancez la commande.`
        }));
    }
}


/***/ }),

/***/ 7375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Draft)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9937);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5921);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3508);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2625);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1077);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8168);








/** Changes to files under one root, held in memory until `commit` writes them all. */
class Draft {
    root;
    snapshot;
    moves = [];
    opened = new Map();
    /** `root` is real and absolute. `snapshot` is the working tree, which knows of files that are not on disk. */
    constructor(root, snapshot) {
        this.root = root;
        this.snapshot = snapshot;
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
    /** True also of a file that git has and that is not checked out. */
    exists(path) {
        if (this.snapshot?.paths.has(path.normalize('NFC')))
            return true;
        const real = this.real(path);
        return this.opened.has(real) || (0,_guard_js__WEBPACK_IMPORTED_MODULE_6__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, real)) !== undefined;
    }
    open(path) {
        const real = this.real(path);
        const known = this.opened.get(real);
        if (known)
            return known.file;
        const before = this.read(this.moves.find(({ to }) => to === real)?.from ?? real);
        const file = _text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .TextFile */ .u.from(before, path);
        this.opened.set(real, { before, file });
        return file;
    }
    create(path, content, executable = false) {
        const real = this.real(path);
        if (this.exists(path))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
                en: `Cannot create ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}: it already exists. Move it out of the way.`,
                fr: `Impossible de cr\u00e9er ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} : il existe d\u00e9j\u00e0. D\u00e9placez-le d\u2019abord.`
            }));
        const file = typeof content === 'string' ? new _text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .TextFile */ .u(content) : content;
        this.opened.set(real, { before: undefined, file, executable });
        return file;
    }
    /** Returns the edits that applied. */
    apply(edits) {
        return [...(0,_support_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(edits, ({ path }) => path)].flatMap(([path, own]) => this.open(path).apply(own));
    }
    move(from, to, tracked) {
        if (this.exists(to))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
                en: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(to)} already exists. Rename one of the two, and try again.`,
                fr: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(to)} existe d\u00e9j\u00e0. Renommez l\u2019un des deux, puis r\u00e9essayez.`
            }));
        this.moves.push({ from: this.real(from), to: this.real(to), tracked });
    }
    read(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.real(path)));
        }
        catch (error) {
            throw error instanceof _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo
                ? error
                : new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
                    en: `Cannot read ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`,
                    fr: `Impossible de lire ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`
                }));
        }
    }
    real(named) {
        const { root, snapshot } = this;
        const real = (0,_guard_js__WEBPACK_IMPORTED_MODULE_6__/* .writablePath */ .Uq)(root, snapshot?.storedPath(named) ?? named);
        if (snapshot)
            (0,_guard_js__WEBPACK_IMPORTED_MODULE_6__/* .requireCheckedOut */ .nK)(root, snapshot, real);
        return real;
    }
}


/***/ }),

/***/ 1077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   Uq: () => (/* binding */ writablePath),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   br: () => (/* binding */ NotCheckedOut),
/* harmony export */   nK: () => (/* binding */ requireCheckedOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _support_disk_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9254);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5921);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3508);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8620);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2625);







// Where a write may land. Every file that a command changes in a repository passes through here.
/** Git has the file and the disk does not, as in a sparse checkout. */
class NotCheckedOut extends _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo {
}
/** Of the link itself, when it is one. */
function entryAt(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch (error) {
        if ((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOTDIR')
            return undefined;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
            en: `Cannot reach ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(file)}: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`,
            fr: `Impossible d\u2019atteindre ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(file)} : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`
        }));
    }
}
/** Where a write to an absolute path would land, through every link. Undefined when one is broken. */
function destinationOf(file) {
    let existing = file;
    while (!entryAt(existing) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(existing) !== existing)
        existing = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(existing);
    try {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(existing), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(existing, file));
    }
    catch {
        return undefined;
    }
}
// Windows also answers to `.git.` and `git~1`, and neither it nor macOS minds the case.
const gitFolder = /(?:^|\/)(?:\.git[. ]*|git~1)(?:\/|$)/i;
/** The real path from `root`, which is real and absolute. It throws unless that is among the repository's own files. */
function writablePath(root, path) {
    const destination = destinationOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    if (destination === undefined || (0,_support_disk_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inside */ .n)(root, destination) === undefined) {
        const link = (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .withAncestors */ .f$)(path).findLast((step) => entryAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, step))?.isSymbolicLink()) ?? path;
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
            en: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(link)} is a link that is broken or leads out of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(root)}, so nothing is written through it. Replace it with a real file or folder.`,
            fr: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(link)} est un lien cass\u00e9 ou qui sort de ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(root)} : rien n\u2019est \u00e9crit \u00e0 travers lui. Remplacez-le par un vrai fichier ou dossier.`
        }));
    }
    const real = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, destination).replaceAll('\\', '/');
    // `git init --separate-git-dir` and a bare repository give git's folder another name.
    const isGitFolder = (folder) => folder !== '' && ['HEAD', 'objects', 'refs'].every((name) => entryAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name)));
    if (gitFolder.test(real) || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestorsOf */ .Gw)(real).some(isGitFolder))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
            en: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} lies in git's own folder, where nothing is written. Choose a folder that git tracks.`,
            fr: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} se trouve dans le dossier interne de git, o\u00f9 rien n\u2019est \u00e9crit. Choisissez un dossier suivi par git.`
        }));
    return real;
}
/** Throws when the disk does not show what git has at this path, since a write would then replace it unseen. */
function requireCheckedOut(root, { paths, special, storedPath }, path) {
    for (const step of (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .withAncestors */ .f$)(path).map((name) => name.normalize('NFC'))) {
        if (!paths.hasFile(step))
            continue;
        const entry = entryAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, storedPath(step)));
        if (special.get(step) === 'submodule')
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
                en: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} belongs to the repository in ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(step)}. Run the command there, or choose another folder.`,
                fr: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} appartient au d\u00e9p\u00f4t ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(step)}. Lancez la commande l\u00e0-bas, ou choisissez un autre dossier.`
            }));
        if (entry && (special.get(step) !== 'symlink' || entry.isSymbolicLink()))
            continue;
        const command = entry
            ? 'git config core.symlinks true'
            : `git sparse-checkout add ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)((0,_support_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(step) || `/${step}`)}`;
        throw new NotCheckedOut((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
            en: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(step)} is in git but is not checked out, so it is left as it is. Check it out, as with ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(command)}, and try again.`,
            fr: `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(step)} est dans git sans \u00eatre extrait sur le disque : il reste tel quel. Extrayez-le, par exemple avec ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(command)}, puis r\u00e9essayez.`
        }));
    }
}


/***/ }),

/***/ 9233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3648);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5921);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3508);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2625);






// A killed command's lock is taken over once it has gone this long without a sign of life.
const staleMilliseconds = 8000;
const waiting = { retries: 1200, factor: 1, minTimeout: 50, maxTimeout: 100, randomize: true };
/** Lets one command at a time work on a folder. */
async function withLock(folder, work) {
    let release;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        // Each write checks its file once more before replacing it, so losing the lock loses nothing.
        const options = {
            lockfilePath: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'lock'),
            stale: staleMilliseconds,
            update: 1000,
            onCompromised: () => undefined
        };
        release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_2__.lock(folder, options).catch((error) => {
            if ((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'ELOCKED')
                throw error;
            return proper_lockfile__WEBPACK_IMPORTED_MODULE_2__.lock(folder, { ...options, retries: waiting });
        });
    }
    catch (error) {
        const cause = (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ELOCKED'
            ? (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
                en: 'another cloture command has held it for over a minute',
                fr: 'une autre commande cloture le retient depuis plus d\u2019une minute'
            })
            : (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error);
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)({
            en: `Cannot lock ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(folder)}: ${cause}. Nothing was changed.`,
            fr: `Impossible de verrouiller ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(folder)} : ${cause}. Rien n\u2019a \u00e9t\u00e9 modifi\u00e9.`
        }));
    }
    try {
        return await work();
    }
    finally {
        await release().catch(() => undefined);
    }
}


/***/ }),

/***/ 8849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ stateFolderOf),
  U: () => (/* binding */ withWriter)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
// EXTERNAL MODULE: ./build/support/hash.js
var hash = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/write/commit.js
var commit = __webpack_require__(1839);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./build/secrets/scan.js + 7 modules
var scan = __webpack_require__(4243);
// EXTERNAL MODULE: ./build/support/encoding.js + 15 modules
var encoding = __webpack_require__(7777);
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

// EXTERNAL MODULE: ./build/write/draft.js
var draft = __webpack_require__(7375);
// EXTERNAL MODULE: ./build/write/lock.js
var lock = __webpack_require__(9233);
;// CONCATENATED MODULE: ./build/write/session.js








/** Where the lock, the journal and the record of closes are kept. It is never among the checked files. */
function stateFolderOf({ repository, root }) {
    if (repository)
        return (0,external_node_path_.join)(repository.gitDir, 'cloture');
    return (0,external_node_path_.join)(process.env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'cloture', (0,hash/* digest */.br)(root));
}
function withWriter(workspace, dryRun, work) {
    const folder = stateFolderOf(workspace);
    const start = () => {
        const writer = {
            dryRun,
            recovered: dryRun ? undefined : (0,commit/* recover */.lj)(workspace.root, folder),
            written: [],
            diff: [],
            draft: ({ tree }) => new draft/* Draft */.K(workspace.root, tree.snapshot),
            async save(draft, job) {
                if (dryRun)
                    writer.diff = writer.diff.concat(await diffOf(draft));
                else
                    (0,commit/* commit */.cd)(draft, folder, job);
                const paths = [...draft.moves.map(({ to }) => to), ...draft.writes.map(({ path }) => path)];
                writer.written = (0,collections/* unique */.Am)([...writer.written, ...paths]);
            }
        };
        return work(writer);
    };
    return dryRun ? start() : (0,lock/* withLock */.k)(folder, start);
}


/***/ }),

/***/ 8168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ TextFile)
/* harmony export */ });
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9937);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7777);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5921);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3508);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2625);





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
    /** Refuses, by its name, a file whose bytes would not survive being written back. */
    static from(bytes, path) {
        const decoded = (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(bytes);
        const file = decoded && new TextFile(decoded.text, decoded);
        if (file?.bytes.equals(bytes))
            return file;
        const line = (file?.lines.findIndex((text) => text.includes('\uFFFD')) ?? 0) + 1;
        const encoding = decoded?.encoding.toUpperCase();
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(file
            ? (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)({
                en: `Cannot edit ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)}: line ${line} has bytes that are not ${encoding}, unlike the rest, and writing would lose them. Retype them, and save the file in one encoding.`,
                fr: `Impossible de modifier ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} : la ligne ${line} contient des octets qui ne sont pas en ${encoding}, contrairement au reste, et l\u2019\u00e9criture les perdrait. Ressaisissez-les, puis enregistrez le fichier dans un seul encodage.`
            })
            : (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)({
                en: `Cannot edit ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)}: it is not text. Save it as UTF-8.`,
                fr: `Impossible de modifier ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} : ce n\u2019est pas du texte. Enregistrez-le en UTF-8.`
            }));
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
        return (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .encode */ .lF)(this.lines.map((line, index) => line + this.endings[index]).join(''), this.format);
    }
    /** Replaces `count` lines from `line` on, which counts from 1. */
    splice(line, count, inserted) {
        const replace = (all, added) => all.slice(0, line - 1).concat(added, all.slice(line - 1 + count));
        const kept = inserted.map((_, index) => (index < count && this.endings[line - 1 + index]) || this.lineEnd);
        this.lines = replace(this.lines, inserted);
        this.endings = replace(this.endings, kept).map((ending, index) => index === this.lines.length - 1 ? '' : ending || this.lineEnd);
    }
    /** Takes a whole new text. A line that stays keeps its ending, wherever it moves. */
    rewrite(text) {
        const known = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(this.lines.keys(), (index) => this.lines[index]);
        const lines = text.split('\n');
        this.endings = lines.map((line, index) => index === lines.length - 1 ? '' : this.endings[known.get(line)?.shift() ?? -1] || this.lineEnd);
        this.lines = lines;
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


/***/ })

};
;