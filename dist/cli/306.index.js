"use strict";
exports.id = 306;
exports.ids = [306,967];
exports.modules = {

/***/ 3306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  agent: () => (/* reexport */ agent_command),
  archive: () => (/* reexport */ archive_command),
  checkpoint: () => (/* reexport */ checkpoint),
  close: () => (/* reexport */ close_command),
  context: () => (/* reexport */ context_command),
  explain: () => (/* reexport */ explain_command),
  fix: () => (/* reexport */ fix),
  init: () => (/* reexport */ init_command),
  levels: () => (/* reexport */ levels_command),
  merge: () => (/* reexport */ merge_command),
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
// EXTERNAL MODULE: ./build/engine/lint.js + 22 modules
var lint = __webpack_require__(2663);
// EXTERNAL MODULE: ./build/engine/redact.js
var redact = __webpack_require__(4706);
// EXTERNAL MODULE: ./build/engine/report.js + 1 modules
var engine_report = __webpack_require__(1037);
// EXTERNAL MODULE: ./build/rules/apply.js
var apply = __webpack_require__(9144);
// EXTERNAL MODULE: ./build/rules/index.js + 80 modules
var rules = __webpack_require__(9353);
// EXTERNAL MODULE: ./build/rules/rule.js
var rule = __webpack_require__(6616);
// EXTERNAL MODULE: ./build/support/errors.js
var support_errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/locale.js
var locale = __webpack_require__(3508);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/snapshot/disk.js
var disk = __webpack_require__(632);
// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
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
const maxFiles = 50_000;
function explain(path, error) {
    const isDangling = (0,support_errors/* codeOf */.$N)(error) === 'ENOENT';
    return (0,locale/* say */.cv)({
        en: `Skipped ${path}: ${isDangling ? 'it is a link to something that does not exist' : (0,support_errors/* causeOf */.rl)(error)}.`,
        fr: `${path} a \u00e9t\u00e9 ignor\u00e9 : ${isDangling ? 'c\u2019est un lien dont la cible n\u2019existe pas' : (0,support_errors/* causeOf */.rl)(error)}.`
    });
}
/** Whether there is a file to read. A broken link gets a message. */
function isPresent(path, problems) {
    try {
        return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) !== undefined && (0,external_node_fs_.statSync)(path).isFile();
    }
    catch (error) {
        if ((0,support_errors/* codeOf */.$N)(error) !== 'ENOTDIR')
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
                problems.push((0,locale/* say */.cv)({
                    en: `Skipped ${path}: it is a link that loops back to ${real}.`,
                    fr: `${path} a \u00e9t\u00e9 ignor\u00e9 : c\u2019est un lien qui ram\u00e8ne \u00e0 ${real}.`
                }));
            else if (!seen.has(real) && files.length < maxFiles) {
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
    if (files.length >= maxFiles)
        problems.push((0,locale/* say */.cv)({
            en: `Stopped listing ${top} at ${maxFiles} files.`,
            fr: `Le parcours de ${top} s\u2019est arr\u00eat\u00e9 \u00e0 ${maxFiles} fichiers.`
        }));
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
            return { reason: (0,support_errors/* causeIn */.Po)(error), stamp: '' };
        }
    };
    return {
        paths: new path_list/* PathList */.i((0,collections/* unique */.Am)(files.map(toListed)).sort()),
        special: new Map(),
        storedPath: toAbsolute,
        idOf: (path) => (0,disk/* contentId */.fm)(read(path)),
        read: (paths) => paths.map(read)
    };
}

// EXTERNAL MODULE: ./build/agent/find.js + 4 modules
var find = __webpack_require__(4257);
// EXTERNAL MODULE: ./build/agent/home.js
var agent_home = __webpack_require__(839);
// EXTERNAL MODULE: ./build/documents/layout.js
var layout = __webpack_require__(1063);
// EXTERNAL MODULE: ./build/documents/roles.js
var documents_roles = __webpack_require__(9212);
// EXTERNAL MODULE: ./build/engine/load.js
var load = __webpack_require__(6287);
// EXTERNAL MODULE: ./build/facts/store.js + 1 modules
var facts_store = __webpack_require__(7698);
// EXTERNAL MODULE: ./build/history/history.js
var history_history = __webpack_require__(2215);
// EXTERNAL MODULE: ./build/settings/settings.js
var settings = __webpack_require__(4663);
// EXTERNAL MODULE: ./build/support/cache.js
var cache = __webpack_require__(2950);
// EXTERNAL MODULE: ./build/support/content-cache.js
var content_cache = __webpack_require__(3030);
// EXTERNAL MODULE: ./build/support/file-kinds.js
var file_kinds = __webpack_require__(5086);
;// CONCATENATED MODULE: ./build/agent/load.js














/** A home as the rules see a repository. `seen` holds the real folders already listed, since homes share skills. */
async function loadHome(home, seen, problems) {
    const own = (0,collections/* unique */.Am)([...home.memories.map(({ path }) => path), ...home.instructions]).filter((path) => isPresent(path, problems));
    const skillFiles = home.skillFolders.flatMap((folder) => listSkillFiles(folder, seen, problems));
    const snapshot = snapshotOf([...own, ...skillFiles]);
    const inSkills = skillFiles.map(toListed).flatMap((path) => {
        const skill = (0,paths/* ancestorsOf */.Gw)(path).find((folder) => snapshot.paths.hasFile(`${folder}/SKILL.md`));
        if (skill === undefined || (0,file_kinds/* isBinaryAsset */.yw)(path))
            return [];
        const inside = (0,paths/* relativeTo */.Mf)(skill, path);
        // A skill that is a clone of a repository is only what that repository counts as its skill.
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(toAbsolute(skill), '.git')) && !/^(?:SKILL\.md$|references\/|scripts\/|assets\/)/.test(inside))
            return [];
        return [{ path, skill, roles: [inside === 'SKILL.md' ? 'skill' : (0,documents_roles/* skillRole */.Es)(inside)] }];
    });
    const level = (0,layout/* makeLevel */.Ff)('');
    const entries = [...own.map((path) => ({ path: toListed(path), roles: ['memory'] })), ...inSkills];
    const state = { snapshot, history: () => Promise.resolve((0,history_history/* withoutHistory */.l)(snapshot)) };
    const store = new facts_store/* FactStore */.g(new content_cache/* ContentCache */.g(new cache/* CacheFolder */["do"](undefined)));
    return (0,load/* assembleRepo */.Vs)(state, store, { settings: settings/* defaultSettings */.L6 }, { levels: [level], levelOf: () => level, isLeftOut: () => false, isHome: true }, entries);
}

// EXTERNAL MODULE: ./build/markdown/fences.js
var fences = __webpack_require__(4400);
// EXTERNAL MODULE: ./build/repo/docs.js
var docs = __webpack_require__(6986);
// EXTERNAL MODULE: ./build/support/hash.js
var hash = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
;// CONCATENATED MODULE: ./build/agent/memory.js




/** Hermes parts entries with a `\u00a7` line. Elsewhere an entry is a list item or a paragraph. */
function splitEntries(lines) {
    const isDelimited = lines.some((line) => line.trim() === '\u00a7');
    const entries = [];
    let open;
    let heading = '';
    const fence = new fences/* FenceTracker */.G();
    for (const [index, line] of lines.entries()) {
        const text = line.trim();
        const isCode = fence.read(line) || fence.isInside;
        if (!isCode && !isDelimited && /^#{2,6} /.test(text))
            heading = text;
        if (text === '\u00a7' || (!isDelimited && (isCode || /^(?:$|#{1,6} |---|<!--)/.test(text))))
            open = undefined;
        else if (open && (isDelimited || !/^(?:[-*+]|\d+\.) /.test(text)))
            open.text += ` ${text}`;
        else if (text)
            entries.push((open = { line: index + 1, heading, text: text.replace(/^(?:[-*+]|\d+\.) /, '') }));
    }
    return entries.map((entry) => ({ ...entry, text: (0,support_text/* oneLine */.TN)(entry.text).slice(0, 5000) }));
}
function soulDigest(text) {
    return (0,hash/* digest */.br)(text.trim());
}
function readMemory(doc, { kind, perProject, limits, loaded, countsUtf16 }) {
    const text = doc.repo.tree.text(doc.path) ?? '';
    const counted = loaded?.(text) ?? text;
    const characters = countsUtf16 ? counted.trim().length : (0,support_text/* codePoints */.BH)(counted.trim());
    const amounts = { characters, lines: (0,support_text/* countLines */.lt)(counted), bytes: Buffer.byteLength(counted) };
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

// EXTERNAL MODULE: ./build/agent/notes.js
var agent_notes = __webpack_require__(8087);
;// CONCATENATED MODULE: ./build/agent/verdict.js
// Worst first.
const verdicts = [
    ['secret', ['secret', 'home-path', 'hidden-text']],
    ['dead', ['skill-dead']],
    ['duplicate', ['skill-duplicate']],
    ['vague', ['skill-vague']]
];
/** A skill whose description cannot be read never triggers, which is what vague means. */
const hidesDescription = ({ rule, severity, subject }) => rule === 'skill-frontmatter' && (severity === 'error' || ['front matter', 'cut'].includes(subject));
/** From the findings in one skill's files. Only a skill with none is sound. */
function verdictOf(findings) {
    const ids = findings.map((finding) => (hidesDescription(finding) ? 'skill-vague' : finding.rule));
    return verdicts.find(([, own]) => own.some((id) => ids.includes(id)))?.[0] ?? (ids.length ? 'broken' : 'sound');
}

;// CONCATENATED MODULE: ./build/agent/audit.js


















const fileRules = rules/* rules */.aO.filter(({ id, family }) => id.startsWith('skill-') || family === 'Safety');
const referenceRules = rules/* rules */.aO.filter(({ family }) => family === 'References');
/** It only reads. */
async function auditAgents({ homes, userHome, problems }, today) {
    const seen = new Set();
    const audits = [];
    for (const home of homes)
        audits.push(await auditHome(home, { seen, problems, today, userHome }));
    const findings = (0,engine_report/* sortFindings */.Tc)(audits.flatMap((audit) => audit.findings));
    const reasons = homes.length ? problems : [...problems, (0,find/* noHomeReason */.l)()];
    return {
        version: 1,
        findings,
        skipped: reasons.map((reason) => ({ rule: 'agent', reason })),
        summary: (0,engine_report/* summarize */.eh)(findings, { preexisting: 0, files: audits.reduce((sum, { files }) => sum + files, 0) }),
        homes: audits.map(({ report }) => report)
    };
}
/** What a close must not pass over in silence: a secret in any home, and an identity that changed unasked. */
async function homeAlerts(homes, today) {
    return (await auditAgents(homes, today)).findings.filter(({ rule }) => ['secret', 'soul-changed'].includes(rule));
}
function describeSkill(home, doc) {
    const folder = (0,paths/* parentOf */.gN)(doc.path);
    const name = doc.facts.skill?.name?.text || (0,paths/* nameOf */.Vb)(folder);
    const { own = true, pinned = false, ...usage } = home.recordOf(name, (0,paths/* nameOf */.Vb)(folder));
    const isInstalled = ['.git', '.clawhub'].some((marker) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(toAbsolute(folder), marker)));
    return { doc, name, own: own && !isInstalled, pinned, ...usage };
}
function pathExists(path) {
    try {
        return Boolean((0,external_node_fs_.statSync)(path));
    }
    catch (error) {
        return ['ENOENT', 'ENOTDIR'].includes((0,support_errors/* codeOf */.$N)(error) ?? '') ? false : undefined;
    }
}
/** What the agent's own skills cite in vain. Only skills are listed, so the disk says whether another file is there. */
function deadReferences(repo, view) {
    const own = new Set(view.skills.flatMap(({ doc, own }) => (own ? doc.skill : [])));
    const byHand = (0,locale/* say */.cv)({ en: 'Correct it.', fr: 'Corrigez-le.' });
    return (0,lint/* lint */.u8)(repo, referenceRules, (path) => own.has(repo.doc(path)?.skill))
        .filter(({ subject, path }) => !view.exists(subject, path))
        .map((finding) => ({ ...finding, fix: undefined, message: finding.message.replace((0,rule/* fixAdvice */.g1)(), byHand) }));
}
async function auditHome(home, audit) {
    const repo = await loadHome(home, audit.seen, audit.problems);
    const skills = repo.docs.filter(({ roles }) => roles.includes('skill')).map((doc) => describeSkill(home, doc));
    const docAt = (path) => [repo.doc(toListed(path)) ?? []].flat();
    const view = {
        platform: home.platform,
        today: audit.today,
        memories: home.memories.flatMap((spec) => docAt(spec.path).map((doc) => readMemory(doc, spec))),
        totalCharacters: home.totalCharacters,
        indexes: home.memories.flatMap(({ path, notes }) => notes ? { path: toListed(path), doc: docAt(path)[0], notes: notes.flatMap(docAt) } : []),
        skills,
        soulAtLastClose: (0,agent_notes/* notesIfSound */.SS)(home, audit.problems)?.soul,
        exists: (written, from) => /^[a-z]:/i.test(written) && process.platform !== 'win32'
            ? undefined
            : pathExists((0,external_node_path_.resolve)((0,external_node_path_.dirname)(toAbsolute(from)), (0,agent_home/* expandHome */.kc)(written, audit.userHome)))
    };
    const found = [
        ...(0,lint/* lint */.u8)(repo, fileRules, () => true),
        ...deadReferences(repo, view),
        ...rules/* rules */.aO.flatMap((rule) => (0,apply/* collect */.Fo)(rule, repo, () => rule.agent?.(view)))
    ].filter(({ severity }) => severity !== 'notice');
    const findingsIn = ({ skill }) => found.filter(({ path }) => repo.doc(path)?.skill === skill);
    const report = {
        platform: home.platform,
        path: home.root,
        memory: view.memories.map(({ path, sizes }) => ({ path: toAbsolute(path), sizes })),
        skills: skills
            .filter(({ own }) => own)
            .map(({ name, doc }) => ({ name, path: toAbsolute(doc.path), verdict: verdictOf(findingsIn(doc)) }))
    };
    const tops = [home.root, ...home.skillFolders].map(toListed);
    const absolute = (text) => text.replace(/`([^`]+)`/g, (span, path) => repo.doc(path) || tops.some((top) => (0,paths/* isWithin */.UO)(path, top)) ? `\`${toAbsolute(path)}\`` : span);
    return {
        report,
        files: repo.docs.length,
        findings: (await (0,redact/* redactFindings */.k)(repo, found.map((finding) => ({ ...finding, message: absolute(finding.message) })))).map((finding) => ({
            ...finding,
            // On Windows a listed path is already absolute, so redacting has shortened it.
            path: finding.path.startsWith('~') ? (0,agent_home/* expandHome */.kc)(finding.path, audit.userHome) : toAbsolute(finding.path)
        }))
    };
}

// EXTERNAL MODULE: ./build/report/text.js
var report_text = __webpack_require__(3920);
// EXTERNAL MODULE: ./build/report/totals.js
var totals = __webpack_require__(1756);
// EXTERNAL MODULE: ./build/rules/units.js
var units = __webpack_require__(507);
// EXTERNAL MODULE: ./build/secrets/own-home.js
var own_home = __webpack_require__(9660);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(569);
// EXTERNAL MODULE: ./build/commands/help.js
var help = __webpack_require__(4012);
;// CONCATENATED MODULE: ./build/commands/agent.js











const passes = [
    ['memory-false', { en: 'correct the false', fr: 'corriger le faux' }],
    ['memory-stale', { en: 'drop the stale', fr: 'supprimer le p\u00e9rim\u00e9' }],
    ['memory-project', { en: 'move to the project', fr: 'd\u00e9placer vers le projet' }],
    ['memory-duplicate', { en: 'merge duplicates', fr: 'fusionner les doublons' }]
];
const verdictsInFrench = {
    sound: 'sain',
    broken: 'd\u00e9fectueux',
    vague: 'vague',
    duplicate: 'doublon',
    dead: 'mort',
    secret: 'secret'
};
function describeSizes(sizes) {
    const parts = sizes.map(({ amount, limit, unit }) => {
        const share = Math.round((100 * amount) / limit);
        return (0,locale/* say */.cv)({
            en: `${(0,support_text/* thousands */.oh)(amount)} of ${(0,support_text/* thousands */.oh)(limit)} ${unit} (${share}%)`,
            fr: `${(0,support_text/* thousands */.oh)(amount)} sur ${(0,support_text/* thousands */.oh)(limit)} ${(0,units/* unitName */.C)(unit)} (${share} %)`
        });
    });
    return parts.join(', ') || (0,locale/* say */.cv)({ en: 'no limit', fr: 'sans limite' });
}
function overviewOf({ platform, path, memory, skills }) {
    return [
        (0,locale/* say */.cv)({ en: `${platform}, in ${path}`, fr: `${platform}, dans ${path}` }),
        ...(0,help/* columns */.YB)(memory.map((file) => [file.path, describeSizes(file.sizes)])),
        ...(0,help/* columns */.YB)(skills.map(({ name, verdict }) => [`skill ${name}`, (0,locale/* say */.cv)({ en: verdict, fr: verdictsInFrench[verdict] })])),
        ''
    ];
}
function agentLines(report) {
    const { homes, findings, skipped } = report;
    const problems = skipped.map(({ reason }) => reason === (0,find/* noHomeReason */.l)()
        ? (0,locale/* say */.cv)({ en: `Skipping memory and skills: ${reason}.`, fr: `M\u00e9moire et skills ignor\u00e9s : ${reason}.` })
        : reason);
    const byPass = passes.flatMap(([id, { en, fr }], index) => {
        const own = findings.filter(({ rule }) => rule === id);
        const title = (0,locale/* say */.cv)({ en: `Memory, pass ${index + 1}: ${en}`, fr: `M\u00e9moire, passe ${index + 1} : ${fr}` });
        return own.length ? [title, ...(0,report_text/* findingLines */.h)(own)] : [];
    });
    const others = findings.filter(({ rule }) => !passes.some(([id]) => id === rule));
    const rest = (0,locale/* say */.cv)({ en: 'Sizes, indexes, skills and safety', fr: 'Tailles, index, skills et s\u00e9curit\u00e9' });
    return [
        ...homes.flatMap(overviewOf),
        ...byPass,
        ...(others.length ? [rest, ...(0,report_text/* findingLines */.h)(others)] : []),
        ...problems,
        ...(homes.length ? [(0,totals/* totalsOf */.vA)(report)] : [])
    ].map(own_home/* withoutOwnHome */.K);
}
const agent_command = {
    options: { home: command/* common */.sh.home, strict: command/* common */.sh.strict, date: command/* common */.sh.date, format: command/* common */.sh.format },
    notes: 'It finds Hermes Agent, OpenClaw and Claude Code by itself, and only reads.',
    async run(args) {
        const report = await auditAgents((0,find/* findHomes */.E)(args.text('home')), args.date);
        args.print(report, () => agentLines(report));
        return (0,engine_report/* blocks */.Bv)(report.summary, args.has('strict')) ? 1 : 0;
    }
};

// EXTERNAL MODULE: ./build/convention/archive-header.js
var archive_header = __webpack_require__(2620);
;// CONCATENATED MODULE: ./build/convention/prose.js

const fieldLabel = /(\*\*|__)([^*_]{1,80})\1(?=\s?[:\uff1a])|(?:\*\*|__)([^*_]{1,80}[:\uff1a]\s?)(?:\*\*|__)/g;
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
// EXTERNAL MODULE: ./build/markdown/parse.js + 2 modules
var parse = __webpack_require__(9200);
// EXTERNAL MODULE: ./build/markdown/refusal.js
var markdown_refusal = __webpack_require__(6560);
// EXTERNAL MODULE: ./build/secrets/kinds.js
var kinds = __webpack_require__(633);
// EXTERNAL MODULE: ./build/secrets/scan.js + 7 modules
var scan = __webpack_require__(4243);
// EXTERNAL MODULE: ./build/support/encoding.js + 15 modules
var encoding = __webpack_require__(7777);
// EXTERNAL MODULE: ./build/convention/indexes.js
var indexes = __webpack_require__(1090);
// EXTERNAL MODULE: ./build/markdown/tables.js
var tables = __webpack_require__(9375);
// EXTERNAL MODULE: ./build/levels/archives.js
var archives = __webpack_require__(355);
// EXTERNAL MODULE: ./build/support/disk-paths.js
var disk_paths = __webpack_require__(9254);
;// CONCATENATED MODULE: ./build/maintenance/requirements.js









// What a command needs before it writes. Each throws an error that tells the user the next step.
/** A path from the command line, relative to the current folder or else to `--root`, as a path in the repository. */
function pathArgument({ root, scope }, written) {
    const candidates = [(0,external_node_path_.resolve)(written), (0,external_node_path_.resolve)(root, scope, written)];
    const given = candidates.find((path) => (0,external_node_fs_.existsSync)(path));
    if (given === undefined)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${(0,support_text/* quote */.hD)(written)} does not exist. Check the path.`,
            fr: `${(0,support_text/* quote */.hD)(written)} n\u2019existe pas. V\u00e9rifiez le chemin.`
        }));
    const path = (0,disk_paths/* inside */.n)(root, (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(given)), (0,external_node_path_.basename)(given)));
    if (path === undefined || !(0,paths/* isWithin */.UO)(path, scope))
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${(0,support_text/* quote */.hD)(written)} is outside ${(0,support_text/* quote */.hD)(scope || root)}. Give a path in this level.`,
            fr: `${(0,support_text/* quote */.hD)(written)} est en dehors de ${(0,support_text/* quote */.hD)(scope || root)}. Indiquez un chemin de ce niveau.`
        }));
    return path;
}
function requireAdopted(level) {
    if (level.adopted)
        return level;
    if (level.block)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `The convention is switched off. Remove \`convention\` from ${settings/* settingsFile */._r}.`,
            fr: `La convention est d\u00e9sactiv\u00e9e. Retirez \`convention\` de ${settings/* settingsFile */._r}.`
        }));
    throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
        en: `${(0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)(level.root))} has not adopted the convention. Run \`cloture init\` first.`,
        fr: `${(0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)(level.root))} n\u2019a pas adopt\u00e9 la convention. Lancez d\u2019abord \`cloture init\`.`
    }));
}
/** Nothing is written to a file that could not be read. */
function requireReadable(doc) {
    const { refusal } = doc?.facts ?? {};
    if (doc && refusal)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `Cannot edit ${(0,support_text/* quote */.hD)(doc.path)}: ${(0,markdown_refusal/* describeRefusal */.a2)(refusal)}`,
            fr: `Impossible de modifier ${(0,support_text/* quote */.hD)(doc.path)} : ${(0,markdown_refusal/* describeRefusal */.a2)(refusal)}`
        }));
}
function requireCommittable({ tree }, path) {
    if (tree.isUncommittable(path))
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `Git ignores ${(0,support_text/* quote */.hD)(path)}, so it would never be committed. Take it out of \`.gitignore\` first.`,
            fr: `Git ignore ${(0,support_text/* quote */.hD)(path)}, qui ne serait donc jamais commit\u00e9. Retirez-le d\u2019abord de \`.gitignore\`.`
        }));
}
function requirePillar(repo, path) {
    const doc = repo.doc(path);
    if (!doc)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${(0,support_text/* quote */.hD)(path)} is missing. Run \`cloture init\` to draft it.`,
            fr: `${(0,support_text/* quote */.hD)(path)} est absent. Lancez \`cloture init\` pour l\u2019\u00e9baucher.`
        }));
    requireReadable(doc);
    return doc;
}

;// CONCATENATED MODULE: ./build/maintenance/archive-index.js









const introductions = {
    en: 'Nothing here is a source of truth. Each file was true once, and is kept with the reason why it went.',
    fr: 'Rien ici ne fait foi. Chaque fichier a \u00e9t\u00e9 vrai un jour, et reste avec la raison de son retrait.'
};
function emptyArchiveIndex(language) {
    return `# Archives\n\n${introductions[language]}\n\n${(0,indexes/* formatTableHead */.us)(indexes/* archiveColumns */.aM, language)}\n`;
}
function requireArchives({ archives, root }) {
    if (archives !== undefined)
        return archives;
    throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
        en: `Archives are switched off in ${(0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)(root))}. Give \`archives\` a folder in the convention block.`,
        fr: `Les archives sont d\u00e9sactiv\u00e9es dans ${(0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)(root))}. Donnez un dossier \u00e0 \`archives\` dans le bloc de convention.`
    }));
}
/** Adds rows to the level's archive index, which is created when there is none. */
function indexArchived(draft, repo, level, rows) {
    const index = (0,archives/* archiveIndexOf */.A4)(repo, level);
    // Opened first, so that an index that is not checked out is named for that.
    if (index)
        draft.open(index.path);
    requireReadable(index);
    requireCommittable(repo, index?.path ?? `${requireArchives(level)}/README.md`);
    if (index)
        draft.apply(rows.map((row) => (0,archives/* addArchiveRow */.gI)(index, row)));
    else {
        const lines = rows.map((row) => `${(0,tables/* formatRow */.iZ)(Object.values((0,archives/* archiveRowCells */.Os)(level, row)))}\n`);
        draft.create(`${requireArchives(level)}/README.md`, emptyArchiveIndex((0,docs/* languageOf */.eX)(repo, level)) + lines.join(''));
    }
}

// EXTERNAL MODULE: ./build/levels/docs-index.js
var docs_index = __webpack_require__(7086);
// EXTERNAL MODULE: ./build/claims/references.js
var references = __webpack_require__(4260);
// EXTERNAL MODULE: ./build/documents/set-aside.js
var set_aside = __webpack_require__(1552);
;// CONCATENATED MODULE: ./build/maintenance/citations.js










/** Takes a file out of the docs indexes. Returns the places that still cite it, as `path:line`. */
function unlist(draft, repo, path) {
    const pages = repo.tree.paths.all.filter((page) => (0,paths/* isMarkdown */.sl)(page) && page !== path && !(0,docs/* isArchived */.F$)(repo, page));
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
    return (0,references/* referencesOf */.CL)(doc).flatMap(({ line, verdict }) => (verdict?.holds && test(verdict.target) ? line : []));
}
/** Also finds what no rule reads, such as the README, a task or an ADR. */
function mentionsIn({ tree }, page, path) {
    const text = (0,set_aside/* isVendored */.Ee)(page) ? undefined : tree.text(page);
    if (!text || ![(0,paths/* nameOf */.Vb)(path), (0,paths/* linkTarget */.Cm)((0,paths/* nameOf */.Vb)(path))].some((name) => text.includes(name)) || (0,markdown_refusal/* refusalOf */.Of)(text))
        return [];
    const { blocks, lines } = (0,parse/* parseMarkdown */.D)(text);
    const links = blocks
        .flatMap((block) => (0,markdown_links/* linksIn */.L)(block, lines))
        .filter(({ target }) => (0,paths/* resolveFrom */.dx)(target.startsWith('/') ? '' : (0,paths/* parentOf */.gN)(page), (0,link_target/* splitTarget */.Gd)(target)?.file ?? '') === path);
    return [
        ...links.map(({ line }) => line),
        ...lines.flatMap((line, index) => (line.includes(`\`${path}\``) ? index + 1 : []))
    ];
}
function unlistFrom(draft, index, path) {
    const citing = linesCiting(index, (cited) => cited === path);
    const rows = (0,docs_index/* rowsOf */.RO)(index).flatMap(({ page, row }) => (page === path ? row.line : []));
    if (citing.length + rows.length === 0)
        return [];
    const file = draft.open(index.path);
    const { blocks } = (0,parse/* parseMarkdown */.D)(file.text);
    const others = linesCiting(index, (cited) => cited !== path && (0,paths/* isMarkdown */.sl)(cited));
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

// EXTERNAL MODULE: ./build/engine/one-shot.js
var one_shot = __webpack_require__(6380);
// EXTERNAL MODULE: ./build/engine/workspace.js + 7 modules
var engine_workspace = __webpack_require__(7574);
// EXTERNAL MODULE: ./build/write/session.js + 1 modules
var session = __webpack_require__(8849);
;// CONCATENATED MODULE: ./build/maintenance/maintain.js




/** Plans under the lock, then writes everything or nothing. `job` identifies the request across a killed run. */
function maintain({ root, dryRun }, job, plan) {
    const workspace = new engine_workspace/* Workspace */.a({ root });
    return (0,session/* withWriter */.U)(workspace, dryRun, async (writer) => {
        if (writer.recovered === job)
            return {
                dryRun,
                written: [],
                diff: [],
                notes: [
                    (0,locale/* say */.cv)({
                        en: 'An earlier run of this command was interrupted. It is now finished.',
                        fr: 'Une ex\u00e9cution pr\u00e9c\u00e9dente de cette commande avait \u00e9t\u00e9 interrompue. Elle est maintenant termin\u00e9e.'
                    })
                ]
            };
        const repo = await (0,one_shot/* openRepo */.B)(workspace);
        const draft = writer.draft(repo);
        const notes = await plan({ workspace, repo, draft });
        await writer.save(draft, job);
        return { dryRun, written: writer.written, diff: writer.diff, notes };
    });
}

;// CONCATENATED MODULE: ./build/maintenance/archive.js



















function archive(options) {
    return maintain(options, `archive ${options.path}`, async ({ workspace, repo, draft }) => {
        const path = pathArgument(workspace, options.path);
        const level = requireAdopted(repo.levelOf(path));
        const language = (0,docs/* languageOf */.eX)(repo, level);
        const [origin, reason] = [(0,paths/* relativeTo */.Mf)(level.root, path), asProse(options.reason)];
        const location = `${requireArchives(level)}/${options.date.slice(0, 7)}/${origin}`;
        await refuseUnfit(repo, draft, path, reason);
        requireCommittable(repo, location);
        const successor = options.replacedBy && !(0,archive_header/* saysNone */.pD)(options.replacedBy) ? pathArgument(workspace, options.replacedBy) : undefined;
        if (successor === path)
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: 'A file cannot replace itself. Name another, or leave out `--replaced-by`.',
                fr: 'Un fichier ne peut pas se remplacer lui-m\u00eame. Indiquez-en un autre, ou omettez `--replaced-by`.'
            }));
        const unwritable = [location, successor].find((name) => name && /[`\p{Cc}]/u.test(name));
        if (unwritable)
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: `A header cannot name ${(0,support_text/* quote */.hD)(unwritable)}: it holds a backtick or a control character. Rename the file first.`,
                fr: `Un en-t\u00eate ne peut pas citer ${(0,support_text/* quote */.hD)(unwritable)} : ce nom contient un accent grave ou un caract\u00e8re de contr\u00f4le. Renommez d\u2019abord le fichier.`
            }));
        const replacedBy = successor === undefined ? (0,archive_header/* noReplacement */.cy)(language) : `\`${(0,paths/* relativeTo */.Mf)(level.root, successor)}\``;
        const values = { date: options.date, origin, location, reason, replacedBy };
        const isTracked = workspace.repository !== undefined && !repo.history.isUntracked(path);
        draft.move(path, location, isTracked);
        if ((0,paths/* isMarkdown */.sl)(path))
            retire(draft.open(location), path, location, (0,archive_header/* formatArchiveHeader */.nN)(values, language));
        indexArchived(draft, repo, level, [values]);
        const citing = unlist(draft, repo, path);
        return [
            (0,locale/* say */.cv)({ en: `Archived ${path} as ${location}.`, fr: `${path} est archiv\u00e9 sous ${location}.` }),
            ...(citing.length
                ? [
                    (0,locale/* say */.cv)({
                        en: `Still cited by ${(0,support_text/* listed */.KE)(citing, 50)}. Update those before you commit.`,
                        fr: `Encore cit\u00e9 par ${(0,support_text/* listed */.KE)(citing, 50)}. Mettez ces passages \u00e0 jour avant de commiter.`
                    })
                ]
                : []),
            ...(isTracked
                ? [
                    (0,locale/* say */.cv)({
                        en: 'Git has staged only the move. Add the files above before you commit.',
                        fr: 'Git n\u2019a index\u00e9 que le d\u00e9placement. Ajoutez les fichiers ci-dessus avant de commiter.'
                    })
                ]
                : [])
        ];
    });
}
async function refuseUnfit(repo, draft, path, reason) {
    const refuse = (why) => {
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({ en: `Cannot archive ${(0,support_text/* quote */.hD)(path)}: ${why}`, fr: `Impossible d\u2019archiver ${(0,support_text/* quote */.hD)(path)} : ${why}` }));
    };
    const roles = repo.doc(path)?.roles ?? [];
    if (repo.tree.fileAt(path) !== path)
        refuse((0,locale/* say */.cv)({
            en: 'it is a folder, a link or a git-ignored file. Archive the files themselves, one by one.',
            fr: 'c\u2019est un dossier, un lien ou un fichier ignor\u00e9 par git. Archivez les fichiers eux-m\u00eames, un par un.'
        }));
    if (roles.some((role) => ['map', 'todos', 'changelog'].includes(role)))
        refuse((0,locale/* say */.cv)({
            en: 'it is a pillar. Rewrite it, or run `cloture rotate` for the changelog.',
            fr: 'c\u2019est un pilier. R\u00e9\u00e9crivez-le ou, pour le journal, lancez `cloture rotate`.'
        }));
    if ((0,documents_roles/* docsRole */.Ac)(repo.levelOf(path), path) === 'adr')
        refuse((0,locale/* say */.cv)({
            en: 'an ADR stays where it is. Mark it as superseded or deprecated.',
            fr: 'un ADR reste en place. Marquez-le comme remplac\u00e9 ou d\u00e9pr\u00e9ci\u00e9.'
        }));
    if ((0,docs/* isArchived */.F$)(repo, path))
        refuse((0,locale/* say */.cv)({ en: 'it is in the archives already.', fr: 'il est d\u00e9j\u00e0 dans les archives.' }));
    if (roles.includes('docs-index') && (0,paths/* parentOf */.gN)(path) === repo.levelOf(path).docs)
        refuse((0,locale/* say */.cv)({
            en: 'it is the docs index. Rewrite it instead.',
            fr: 'c\u2019est l\u2019index de la documentation. R\u00e9\u00e9crivez-le plut\u00f4t.'
        }));
    if (roles.includes('docs-index') &&
        repo.tree.paths.someUnder((0,paths/* parentOf */.gN)(path), (other) => repo.doc(other)?.roles.includes('page')))
        refuse((0,locale/* say */.cv)({
            en: 'it is the index of pages that stay. Archive those first.',
            fr: 'c\u2019est l\u2019index de fiches qui restent. Archivez-les d\u2019abord.'
        }));
    if ((0,archive_header/* isVoidReason */.Ls)(reason))
        refuse((0,locale/* say */.cv)({
            en: 'the reason says nothing that can be checked. Say what changed, such as "the host closed its FTP service".',
            fr: 'la raison ne dit rien de v\u00e9rifiable. Dites ce qui a chang\u00e9, par exemple \u00ab l\u2019h\u00e9bergeur a ferm\u00e9 son service FTP \u00bb.'
        }));
    if ((await (0,scan/* scanSecrets */.L)(reason)).secrets.length)
        refuse((0,locale/* say */.cv)({
            en: 'the reason holds a secret. Say where it is kept, not what it is.',
            fr: 'la raison contient un secret. Dites o\u00f9 il est rang\u00e9, pas ce qu\u2019il vaut.'
        }));
    const bytes = draft.read(path);
    const [secret] = (await (0,scan/* scanSecrets */.L)((0,encoding/* readableText */.Gh)(bytes) ?? bytes.toString('latin1'))).secrets;
    if (secret)
        refuse((0,locale/* say */.cv)({
            en: `line ${secret.line} holds ${secret.kind}. Remove it and revoke it first.`,
            fr: `la ligne ${secret.line} contient un secret (${(0,kinds/* describeKind */.S)(secret.kind)}). Commencez par le retirer et le r\u00e9voquer.`
        }));
    const refusal = (0,paths/* isMarkdown */.sl)(path) ? (0,markdown_refusal/* refusalOf */.Of)((0,encoding/* readableText */.Gh)(bytes) ?? '') : undefined;
    if (refusal)
        refuse((0,markdown_refusal/* describeRefusal */.a2)(refusal));
}
/** Points its relative links back to where they led, and puts the header on top. */
function retire(file, from, to, header) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    const edits = outline.blocks
        .flatMap((block) => (0,markdown_links/* linksIn */.L)(block, outline.lines))
        .flatMap(({ target, line, column }) => {
        const written = (0,link_target/* splitTarget */.Gd)(target)?.file;
        const meant = written && !written.startsWith('/') ? (0,paths/* resolveFrom */.dx)((0,paths/* parentOf */.gN)(from), written) : undefined;
        if (!written || meant === undefined)
            return [];
        const relative = (0,paths/* relativeTo */.Mf)((0,paths/* parentOf */.gN)(to), meant === from ? to : meant) + (written.endsWith('/') ? '/' : '');
        const [remove = ''] = target.split(/[#?]/, 1);
        // A target with escapes is not spelt as it reads, so it stays, behind the way back to its old folder.
        return outline.lines[line - 1]?.startsWith(remove, column - 1)
            ? [{ path: to, line, column, remove, insert: (0,paths/* linkTarget */.Cm)(relative) }]
            : [{ path: to, line, column, remove: '', insert: `${(0,paths/* linkTarget */.Cm)((0,paths/* relativeTo */.Mf)((0,paths/* parentOf */.gN)(to), (0,paths/* parentOf */.gN)(from)))}/` }];
    });
    file.apply(edits);
    // The rule keeps the page's own opening quote from reading as part of the header.
    file.insertBlock(outline.bodyStart + 1, `${header}\n\n---`);
}

;// CONCATENATED MODULE: ./build/commands/outcome.js

function printOutcome(args, outcome) {
    const { dryRun, written, diff, notes } = outcome;
    args.print({ version: 1, ...outcome }, () => dryRun
        ? [
            ...diff,
            ...(diff.length ? [''] : []),
            (0,locale/* say */.cv)({
                en: 'Dry run: nothing was written. A real run would report:',
                fr: 'Simulation : rien n\u2019a \u00e9t\u00e9 \u00e9crit. Une vraie ex\u00e9cution annoncerait :'
            }),
            ...notes
        ]
        : [...written.map((path) => (0,locale/* say */.cv)({ en: `Wrote ${path}`, fr: `\u00c9crit : ${path}` })), ...notes]);
    return 0;
}

;// CONCATENATED MODULE: ./build/commands/archive.js





const archive_command = {
    operands: { name: 'PATH', min: 1, max: 1 },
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
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: '`cloture archive` needs `--reason`: say what changed that made the file untrue.',
                fr: '`cloture archive` exige `--reason` : dites quel changement a rendu ce fichier faux.'
            }));
        return printOutcome(args, await archive({ ...args.writing, path: args.operands[0] ?? '', reason, replacedBy: args.text('replaced-by') }));
    }
};

// EXTERNAL MODULE: ./build/documents/agents.js
var documents_agents = __webpack_require__(3063);
// EXTERNAL MODULE: ./build/support/globs.js
var globs = __webpack_require__(6207);
// EXTERNAL MODULE: ./build/documents/attachment.js
var attachment = __webpack_require__(5760);
// EXTERNAL MODULE: ./build/documents/blocked-imports.js
var blocked_imports = __webpack_require__(6014);
// EXTERNAL MODULE: ./build/documents/kinds.js
var documents_kinds = __webpack_require__(4058);
// EXTERNAL MODULE: ./build/documents/limits.js
var documents_limits = __webpack_require__(1093);
// EXTERNAL MODULE: ./build/documents/not-loaded.js + 2 modules
var not_loaded = __webpack_require__(7153);
// EXTERNAL MODULE: ./build/documents/scope-globs.js
var scope_globs = __webpack_require__(1975);
// EXTERNAL MODULE: ./build/documents/skipped.js
var skipped = __webpack_require__(4369);
// EXTERNAL MODULE: ./build/documents/usage.js
var usage = __webpack_require__(5938);
;// CONCATENATED MODULE: ./build/documents/context.js














/** `root` is the repository's folder on this machine. Without a `target`, it is the start of a session there. */
function contextOf(repo, agent, root, target) {
    return new Loading(repo, agent, root, target).result();
}
const atStart = { en: 'at the start', fr: 'au d\u00e9marrage' };
/** One agent's walk from the root down to the folder that it works in. */
class Loading {
    repo;
    agent;
    root;
    target;
    files = new Map();
    ignored = new Map();
    folders;
    settings;
    limit;
    constructor(repo, agent, root, target) {
        this.repo = repo;
        this.agent = agent;
        this.root = root;
        this.target = target;
        const folder = target && repo.tree.fileAt(target) !== undefined ? (0,paths/* parentOf */.gN)(target) : (target ?? '');
        this.folders = (0,paths/* withAncestors */.f$)(folder).reverse();
        this.settings = (0,usage/* settingsOf */.f5)(repo, agent);
    }
    result() {
        const { repo, agent } = this;
        for (const { path, why, partial, agent: meant } of (0,not_loaded/* notLoadedIn */.k)(repo))
            if (meant === agent && !partial)
                this.ignored.set(path, why);
        if (agent === 'codex')
            this.addCodexChain();
        for (const folder of this.folders)
            this.addFolder(folder);
        if (agent === 'opencode')
            this.addNamed((this.settings.contextFiles ?? []).flatMap((glob) => this.matches(glob)));
        const all = [...this.files.values()];
        const whole = all.filter((file) => !file.listed);
        return {
            id: agent,
            name: documents_agents/* agents */.X[agent].name,
            files: [...whole, ...all.filter((file) => file.listed)],
            ignored: [...this.ignored].flatMap(([path, why]) => (this.files.has(this.keyOf(path)) ? [] : { path, why })),
            total: whole.reduce((sum, { bytes }) => sum + bytes, 0),
            limit: this.limit
        };
    }
    /** A file loads once, whatever the links to it. */
    keyOf(path) {
        return this.repo.tree.fileAt(path) ?? path;
    }
    ignore(path, why) {
        if (!this.ignored.has(path))
            this.ignored.set(path, (0,locale/* say */.cv)(why));
    }
    whyIn(folder) {
        return folder ? { en: `for work in ${(0,support_text/* quote */.hD)(folder)}`, fr: `pour travailler dans ${(0,support_text/* quote */.hD)(folder)}` } : atStart;
    }
    addCodexChain() {
        const { limit, shares } = (0,documents_limits/* codexChain */.Bs)(this.repo, this.folders.at(-1) ?? '');
        this.limit = limit;
        for (const { path, bytes, kept } of shares) {
            const cut = kept < bytes ? { line: (0,documents_limits/* lineAtByte */.iy)(this.repo.tree, path, kept), bytes: kept } : undefined;
            if (cut && kept === 0)
                this.ignore(path, { en: 'the files above it use up the limit', fr: 'les fichiers parents \u00e9puisent la limite' });
            else
                this.files.set(this.keyOf(path), { path, bytes, why: (0,locale/* say */.cv)(this.whyIn((0,paths/* parentOf */.gN)(path))), cut });
        }
    }
    addFolder(folder) {
        const { repo, agent, settings } = this;
        const found = (0,usage/* locatedIn */.US)(repo.tree, folder);
        const renamed = agent === 'gemini' ? settings.contextFiles : undefined;
        if (renamed)
            this.addNamed(renamed.map((name) => (0,paths/* childOf */.GG)(folder, name)));
        // What stands in for a missing file comes last.
        const lateness = ({ kind, path }) => (kind.agents[agent]?.orAbove ? path.length : 0);
        for (const located of found.toSorted((left, right) => lateness(left) - lateness(right))) {
            const { path, kind } = located;
            const refusal = this.refusalOf(located, renamed);
            if (refusal)
                this.ignore(path, refusal);
            else if (!kind.agents[agent] || this.ignored.has(this.keyOf(path)) || kind.agents[agent].limit?.total)
                continue;
            else if (kind.loads === 'always')
                this.add(path, this.whyIn(folder), kind.agents[agent].hops);
            else if (kind.loads === 'by-rule' || kind.loads === 'listed')
                this.addAttached(located, folder);
        }
    }
    /** Why the agent passes over a file that one could expect it to load. */
    refusalOf(located, renamed) {
        const { repo, agent, settings } = this;
        const { path, kind } = located;
        const loader = kind.agents[agent];
        const isUnnamed = kind.id === 'gemini' && renamed !== undefined && !renamed.includes((0,paths/* nameOf */.Vb)(path));
        if (isUnnamed || (agent === 'gemini' && kind.id === 'agents'))
            return {
                en: '`context.fileName` in the settings does not name it',
                fr: '`context.fileName` ne le nomme pas dans les r\u00e9glages'
            };
        if (!loader)
            return kind.id === 'claude' || kind.id === 'agents'
                ? { en: 'not a name that this agent reads', fr: 'cet agent ne lit pas ce nom' }
                : undefined;
        if (kind.loads === 'never' || kind.loads === 'on-call')
            return undefined;
        if (loader.rootOnly && kind.base(path))
            return { en: 'read only at the root', fr: 'lu seulement \u00e0 la racine' };
        const preferred = (0,usage/* preferredTo */.Xe)(repo.tree, agent, located);
        if (preferred)
            return { en: `${(0,support_text/* quote */.hD)(preferred)} is taken instead`, fr: `${(0,support_text/* quote */.hD)(preferred)} est pris \u00e0 sa place` };
        if (kind.role === 'instructions' && settings.excludes?.some((glob) => (0,globs/* globMatcher */.fU)(glob)(`${this.root}/${path}`)))
            return { en: '`claudeMdExcludes` names it', fr: '`claudeMdExcludes` l\u2019exclut' };
        if (loader.limit?.unit === 'bytes' && !loader.limit.total && (0,documents_limits/* bytesOf */.$$)(repo.tree, path) > loader.limit.amount)
            return { en: 'it is over the size limit', fr: 'il d\u00e9passe la taille limite' };
        if ((0,skipped/* needsFrontMatter */.m)(kind) && !repo.doc(path)?.facts.frontMatter?.fields.name)
            return { en: 'it has no front matter with a `name`', fr: 'il n\u2019a pas de front matter avec un `name`' };
        const isScanned = agent === 'hermes' && repo.doc(path)?.facts.scannerTriggers;
        return isScanned ? { en: 'the scanner drops the whole file', fr: 'le filtre \u00e9carte tout le fichier' } : undefined;
    }
    addAttached({ path, kind }, folder) {
        const { repo, agent, target } = this;
        const doc = repo.doc(path);
        if (!doc?.roles.includes(kind.role))
            return;
        const hops = kind.agents[agent]?.hops;
        const { when, globs } = (0,attachment/* attachmentOf */.r)(kind, doc);
        const texts = globs.map(({ text }) => text);
        const matches = (0,scope_globs/* scopeMatcher */.d)(kind.id, texts);
        const worked = target === undefined ? [] : [target, ...repo.tree.paths.under(target)];
        const isAttached = when === 'always' || (when === 'globs' && worked.some((file) => matches((0,paths/* relativeTo */.Mf)(folder, file))));
        const scope = (0,support_text/* listed */.KE)(texts.map(support_text/* quote */.hD));
        const fields = doc.facts.frontMatter?.fields;
        if (when === 'never')
            this.ignore(path, { en: 'its front matter attaches it to nothing', fr: 'son front matter ne l\u2019attache \u00e0 rien' });
        else if (when === 'by-hand' || fields?.['disable-model-invocation']?.text === 'true')
            this.ignore(path, { en: 'only when asked for', fr: 'seulement sur demande' });
        else if (when === 'globs' && !isAttached) {
            this.ignore(path, { en: `only for ${scope}`, fr: `seulement pour ${scope}` });
            // Claude Code scopes the rule, and not what the rule imports.
            if (agent === 'claude' && kind.role === 'instructions')
                this.addImports(path, hops);
        }
        else if (when === 'described' || kind.loads === 'listed') {
            const bytes = ['name', 'description', 'when_to_use'].reduce((sum, key) => sum + (fields?.[key]?.bytes ?? 0), 0);
            const why = (0,locale/* say */.cv)({ en: 'its description; the rest when it is used', fr: 'sa description ; le reste \u00e0 l\u2019usage' });
            if (!this.files.has(doc.path))
                this.files.set(doc.path, { path, bytes, why, listed: true });
        }
        else
            this.add(path, when === 'globs' ? { en: `for ${scope}`, fr: `pour ${scope}` } : this.whyIn(folder), hops);
    }
    matches(glob) {
        const { paths } = this.repo.tree;
        return glob.includes('/')
            ? (0,globs/* matching */.wC)(paths, glob.replace(/^\.\//, ''))
            : (0,globs/* matching */.wC)(paths, glob).filter((path) => !path.includes('/'));
    }
    addNamed(paths) {
        const hops = documents_kinds/* kindRows */.Y.find(({ id }) => id === this.agent)?.agents[this.agent]?.hops;
        for (const path of paths)
            if (this.repo.tree.fileAt(path) !== undefined)
                this.add(path, { en: 'named in the settings', fr: 'nomm\u00e9 dans les r\u00e9glages' }, hops);
    }
    add(path, why, hops = 0) {
        if (this.files.has(this.keyOf(path)))
            return;
        this.files.set(this.keyOf(path), { path, bytes: (0,documents_limits/* bytesOf */.$$)(this.repo.tree, path), why: (0,locale/* say */.cv)(why) });
        this.addImports(path, hops);
    }
    addImports(path, hops = 0) {
        const doc = this.repo.doc(path);
        if (!doc)
            return;
        const why = { en: `imported by ${(0,support_text/* quote */.hD)(path)}`, fr: `import\u00e9 par ${(0,support_text/* quote */.hD)(path)}` };
        for (const found of hops ? (0,blocked_imports/* importsFor */.w$)(this.agent, doc) : [])
            if (!found.obstacle && !(0,file_kinds/* isBinaryAsset */.yw)(found.path))
                this.add(found.path, why, hops - 1);
        for (const { agent, target, why: cause } of (0,blocked_imports/* blockedImports */.b4)(doc))
            if (agent === this.agent)
                this.ignored.set(target, cause);
    }
}

// EXTERNAL MODULE: ./build/settings/read.js
var read = __webpack_require__(7118);
;// CONCATENATED MODULE: ./build/engine/context.js










/** One person's own files, which git is usually told to ignore, and which agents load all the same. */
const personalFiles = ['CLAUDE.local.md', 'AGENTS.override.md', '.claude/settings.local.json'];
/** What each agent loads at the start, or when it works on a file or folder. With no ids, the agents in use. */
async function contextsOf(session, ids, file) {
    const { workspace } = session;
    const head = await workspace.head(false);
    const target = file === undefined ? undefined : session.requirePath(file, head);
    const settings = await (0,read/* readSettings */.s)(head.snapshot, rules/* ruleIds */.Zl);
    (0,locale/* followSettingsLocale */.JN)(settings.language);
    const folders = target && !head.snapshot.paths.hasFile(target) ? [target] : [];
    const personal = [...folders, ...(0,paths/* ancestorsOf */.Gw)(target || '.')]
        .flatMap((folder) => personalFiles.map((name) => (0,paths/* childOf */.GG)(folder, name)))
        .filter((path) => !head.snapshot.paths.has(path) && isPlainFile((0,external_node_path_.join)(workspace.root, path)));
    const state = personal.length
        ? head.edited(new Map(personal.map((path) => [path, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workspace.root, path))])))
        : head;
    // An agent loads a file whether or not it is left out of the check.
    const repo = await (0,load/* loadRepo */.R0)(state, workspace.store, {
        settings: { ...settings, ignore: [] },
        adjustBlock: (block) => ({ ...block, ignored: [] }),
        skipArchives: true
    });
    const shown = ids.length ? ids : documents_agents/* agentIds */.g.filter((id) => (0,usage/* isInUse */.ly)(repo.tree, id));
    const contexts = shown.map((id) => contextOf(repo, id, workspace.root.replaceAll('\\', '/'), target));
    workspace.close();
    return contexts;
}
function isPlainFile(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path).isFile();
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./build/engine/session.js + 12 modules
var engine_session = __webpack_require__(6309);
;// CONCATENATED MODULE: ./build/report/context.js


/** More descriptions than this are counted, and left to the JSON. */
const maxListed = 8;
function headingOf({ name, total, limit }) {
    const size = (0,locale/* say */.cv)({ en: (0,support_text/* count */.U9)(total, 'byte'), fr: (0,support_text/* count */.U9)(total, 'octet') });
    const most = limit === undefined ? undefined : (0,support_text/* thousands */.oh)(limit);
    return (0,locale/* say */.cv)({
        en: `${name}: ${size}${most ? `, for a limit of ${most}` : ''}`,
        fr: `${name} : ${size}${most ? `, pour une limite de ${most}` : ''}`
    });
}
function rowOf({ path, bytes, why, cut }) {
    const end = cut && (0,locale/* say */.cv)({ en: `, cut at line ${cut.line}`, fr: `, coup\u00e9 \u00e0 la ligne ${cut.line}` });
    return [(0,support_text/* thousands */.oh)(bytes), path, why + (end ?? '')];
}
function rowsOf({ files, ignored }) {
    const listed = files.filter((file) => file.listed);
    const summary = [
        (0,support_text/* thousands */.oh)(listed.reduce((sum, { bytes }) => sum + bytes, 0)),
        (0,support_text/* count */.U9)(listed.length, 'description'),
        (0,locale/* say */.cv)({
            en: 'of skills, subagents and the like, which `--format json` lists',
            fr: 'de skills, sous-agents, etc., que `--format json` \u00e9num\u00e8re'
        })
    ];
    return [
        ...files.filter((file) => !file.listed).map(rowOf),
        ...(listed.length > maxListed ? [summary] : listed.map(rowOf)),
        ...ignored.map(({ path, why }) => [(0,locale/* say */.cv)({ en: 'ignored', fr: 'ignor\u00e9' }), path, why])
    ];
}
function contextLines(contexts) {
    if (contexts.length === 0) {
        return [
            (0,locale/* say */.cv)({
                en: 'This repository shows no sign of a coding agent. Name one with `--agent`.',
                fr: 'Ce d\u00e9p\u00f4t ne montre aucun signe d\u2019un agent de code. Nommez-en un avec `--agent`.'
            })
        ];
    }
    return contexts.flatMap((context, index) => {
        const rows = rowsOf(context);
        const [sizes = 0, paths = 0] = [0, 1].map((column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
        const lines = rows.map(([size = '', path = '', why = '']) => `  ${size.padStart(sizes)}  ${path.padEnd(Math.min(paths, 60))}  ${why}`);
        return [...(index ? [''] : []), headingOf(context), ...lines];
    });
}

;// CONCATENATED MODULE: ./build/commands/context.js






const context_command = {
    operands: { name: '[PATH]', min: 0, max: 1 },
    options: {
        agent: { value: 'ID', multiple: true, help: 'show this agent, instead of those that the repository uses' },
        format: command/* common */.sh.format
    },
    notes: `With PATH, it shows what is loaded for work on that file or folder. Files in the agent's home are not shown.\nIDs: ${documents_agents/* agentIds */.g.join(', ')}.`,
    async run(args) {
        for (const id of args.list('agent'))
            (0,command/* requireChoice */.nG)('--agent', id, documents_agents/* agentIds */.g);
        const agents = await contextsOf(new engine_session/* Session */.N(), (0,collections/* unique */.Am)(args.list('agent')), args.operands[0]);
        args.print({ version: 1, agents }, () => contextLines(agents));
        return 0;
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
        rule.change && 'Only when a change is checked.',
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
    operands: { name: 'ID', min: 1, max: 1 },
    options: { format: command/* common */.sh.format },
    run(args) {
        const id = (args.operands[0] ?? '').replace(/^cloture-/, '');
        const rule = (0,rules/* requireRule */.QU)(id);
        const { family, severity, summary, details, bad, good } = rule;
        args.print({ version: 1, id, family, severity, summary, details, bad, good }, () => formatRulePage(rule, '#').trimEnd().split('\n'));
        return 0;
    }
};

// EXTERNAL MODULE: ./build/hooks/agents.js
var agents = __webpack_require__(2461);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
;// CONCATENATED MODULE: ./build/maintenance/init/program.js



// How a hook finds the copy of cloture that it runs.
const installedPath = 'node_modules/cloture-agent/dist/cli/index.js';
const foldersDownTo = (path) => (0,external_node_path_.dirname)(path) === path ? [path] : [...foldersDownTo((0,external_node_path_.dirname)(path)), path];
/** This command's own file. pnpm and Bun keep each version in a folder of its own, and only the link to it lasts. */
function lastingProgramPath() {
    const real = external_node_fs_.realpathSync.native(process.argv[1] ?? '');
    const links = [external_node_fs_.realpathSync.native('.'), real].flatMap(foldersDownTo).map((folder) => (0,external_node_path_.join)(folder, installedPath));
    return links.find((link) => (0,external_node_fs_.existsSync)(link) && external_node_fs_.realpathSync.native(link) === real) ?? real;
}
/** A copy that is not the root's dependency is named in git's local settings, so that a tracked hook holds nothing of one machine. */
function rememberProgram({ git, root }, program) {
    if ((0,disk_paths/* inside */.n)(root, program) === installedPath)
        git.attempt(['config', '--local', '--unset', 'cloture.path']);
    else
        git.text(['config', '--local', 'cloture.path', program.replaceAll('\\', '/')]);
}

// EXTERNAL MODULE: ./build/support/values.js
var values = __webpack_require__(3952);
;// CONCATENATED MODULE: ./build/hooks/install.js








/**
 * Finds the copy that this clone names, else the project's dependency, else the one in PATH, and does nothing without
 * one. `sh` is named because agents use different shells, and the exit is 0 because they read other codes as verdicts.
 */
const commandFor = (id) => `sh -c 'cloture_js=$(git config cloture.path || echo "$(git rev-parse --show-cdup 2>/dev/null)${installedPath}"); ` +
    `if [ -f "$cloture_js" ]; then node "$cloture_js" "$@"; elif command -v cloture >/dev/null; then cloture "$@"; fi; exit 0' ` +
    `cloture hook ${id}`;
/** Drafts the hooks into each agent's project settings, and returns what to tell the user. `program` is this command's own file. */
function addAgentHooks(task, ids, program, dryRun) {
    if (ids.length === 0)
        return [];
    const repository = task.workspace.requireGit('--agent');
    const notes = (0,collections/* unique */.Am)(ids).map((id) => addHooksOf(task, id, program));
    if (!dryRun)
        rememberProgram(repository, program);
    return notes;
}
function addHooksOf({ draft }, id, program) {
    const { name, events, settings } = agents/* agents */.X6[id];
    if (!settings) {
        const hook = `[{command: ${JSON.stringify(`node ${(0,support_text/* shellWord */.r7)(program)} hook ${id}`)}}]`;
        const yaml = `hooks: {${Object.values(events)
            .map((event) => `${event}: ${hook}`)
            .join(', ')}}`;
        return (0,locale/* say */.cv)({
            en: `${name} has no project settings. Add this to the config.yaml in its home: ${yaml}`,
            fr: `${name} n\u2019a pas de r\u00e9glages par projet. Ajoutez ceci au config.yaml de son dossier : ${yaml}`
        });
    }
    const { file: path, required = {}, editTools } = settings;
    const file = draft.exists(path) ? draft.open(path) : draft.create(path, '');
    let text = file.text.trim() ? file.text : '{}\n';
    const { hooks = {}, ...others } = readHooks(path, text, Object.values(events));
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol: '\n' };
    const set = (where, value) => {
        text = (0,main.applyEdits)(text, (0,main.modify)(text, where, value, { formattingOptions }));
    };
    for (const [key, value] of Object.entries(required))
        if (!(key in others))
            set([key], value);
    const isOurs = (entry) => new RegExp(`cloture.* hook ${id}\\b`).test(JSON.stringify(entry));
    for (const phase of agents/* phases */.tW) {
        const event = events[phase];
        if (event && !hooks[event]?.some(isOurs))
            set(['hooks', event, -1], settings.entry(commandFor(id), phase === 'edit' ? editTools : undefined, event));
    }
    if (text === file.text)
        return (0,locale/* say */.cv)({ en: `${path} already has the hooks for ${name}.`, fr: `${path} contient d\u00e9j\u00e0 les hooks pour ${name}.` });
    file.splice(1, file.lines.length, text.split('\n'));
    return (0,locale/* say */.cv)({
        en: `The hooks for ${name} are in ${path}. They run from its next session, once you have trusted them there.`,
        fr: `Les hooks pour ${name} sont dans ${path}. Ils s\u2019ex\u00e9cutent d\u00e8s sa prochaine session, une fois que vous les y avez approuv\u00e9s.`
    });
}
function readHooks(path, text, events) {
    const errors = [];
    const settings = (0,main.parse)(text, errors, { allowTrailingComma: true });
    const refuse = (cause) => new support_errors/* UserError */.yo((0,locale/* say */.cv)({
        en: `Cannot add hooks to ${(0,support_text/* quote */.hD)(path)}: ${cause}. Fix it, and run the command again.`,
        fr: `Impossible d\u2019ajouter des hooks \u00e0 ${(0,support_text/* quote */.hD)(path)} : ${cause}. Corrigez-le, puis relancez la commande.`
    }));
    if (errors[0]) {
        const { line } = (0,support_text/* locator */.fl)(text)(errors[0].offset);
        throw refuse((0,locale/* say */.cv)({ en: `line ${line} is not valid JSON`, fr: `la ligne ${line} n\u2019est pas du JSON valide` }));
    }
    const { hooks = {} } = (0,values/* isTable */.bI)(settings) ? settings : { hooks: null };
    if (!(0,values/* isTable */.bI)(hooks) || events.some((event) => event in hooks && !Array.isArray(hooks[event])))
        throw refuse((0,locale/* say */.cv)({
            en: 'it must be an object whose `hooks` has a list for each event',
            fr: 'ce doit \u00eatre un objet dont `hooks` contient une liste par \u00e9v\u00e9nement'
        }));
    return settings;
}

// EXTERNAL MODULE: ./build/rules/docs/doc-index.js
var doc_index = __webpack_require__(6921);
// EXTERNAL MODULE: ./build/rules/levels/level-pointer.js
var level_pointer = __webpack_require__(372);
// EXTERNAL MODULE: ./build/snapshot/overlay.js
var overlay = __webpack_require__(7209);
// EXTERNAL MODULE: ./build/write/draft.js
var write_draft = __webpack_require__(7375);
;// CONCATENATED MODULE: ./build/maintenance/init/existing.js


const siteConfig = /^(?:mkdocs\.ya?ml|docusaurus\.config\.\w+|book\.toml|_config\.yml|conf\.py|CNAME|hugo\.\w+|docs\.json|mint\.json|docfx\.json|_sidebar\.md|index\.html|astro\.config\.\w+|\.vitepress|\.vuepress)$/;
/** The file that shows `docs/` to be a published site. */
function siteMarker({ tree }, root) {
    const entriesOf = (folder) => Object.values(tree.paths.children(folder)).flat();
    const atTop = entriesOf(root).filter((path) => /^(?:mkdocs|docusaurus|book\.toml)/.test((0,paths/* nameOf */.Vb)(path)));
    const marker = [...atTop, ...entriesOf((0,paths/* childOf */.GG)(root, 'docs')), ...entriesOf((0,paths/* childOf */.GG)(root, 'docs/source'))].find((path) => siteConfig.test((0,paths/* nameOf */.Vb)(path)));
    return marker !== undefined && tree.paths.hasFolder((0,paths/* childOf */.GG)(root, 'docs')) ? (0,paths/* relativeTo */.Mf)(root, marker) : undefined;
}
/** An `archives/` with anything in it but dated folders, rotations and an index belongs to something else. */
function hasForeignArchives({ tree }, root) {
    const archives = (0,paths/* childOf */.GG)(root, 'archives');
    const isOurs = (path) => /^(?:\d{4}-\d\d\/|changelog\/|README\.md$|\.git)/.test((0,paths/* relativeTo */.Mf)(archives, path));
    return !tree.paths.under(archives).every(isOurs);
}
/** Why no file of ours could be committed in a folder. */
function whyUnusable({ tree }, folder) {
    if (tree.snapshot.special.get(folder) === 'submodule')
        return (0,locale/* say */.cv)({ en: 'is another repository', fr: 'est un autre d\u00e9p\u00f4t' });
    if (tree.paths.hasFile(folder))
        return (0,locale/* say */.cv)({ en: 'is the name of a file or a link', fr: 'est le nom d\u2019un fichier ou d\u2019un lien' });
    return tree.isUncommittable(`${folder}/README.md`)
        ? (0,locale/* say */.cv)({ en: 'is ignored by git', fr: 'est ignor\u00e9 par git' })
        : undefined;
}
const otherNames = [/^codemap\.md$/i, /^todos\.md$/i, /^(?:changelog|changes|history)\.md$/i];
/** Keeps a pillar that exists under another name or letter case, where a second one would collide or compete. */
function pillarNames({ tree }, level) {
    const present = tree.paths.children(level.root).files;
    const names = [level.map, level.todos, level.changelog].map((path, index) => (0,paths/* relativeTo */.Mf)(level.root, tree.paths.hasFile(path) || level.block
        ? path
        : (present.find((other) => otherNames[index]?.test((0,paths/* nameOf */.Vb)(other))) ?? path)));
    return names;
}
/** The language of the pillars that exist, of the level above, or else of the README. */
function likelyLanguage(repo, root) {
    const level = repo.levelOf(root);
    const declared = level.block?.language ??
        [level.todos, level.map].map((path) => repo.doc(path)?.facts.pillar?.language).find(Boolean);
    const texts = (0,paths/* withAncestors */.f$)(root).flatMap((folder) => ['README.md', 'AGENTS.md', 'CLAUDE.md'].map((name) => (0,paths/* childOf */.GG)(folder, name)));
    const sample = repo.tree.text(texts.find((path) => repo.tree.exists(path)) ?? '')?.slice(0, 5000) ?? '';
    const hits = (words) => sample.match(words)?.length ?? 0;
    return (declared ??
        (hits(/\b(?:le|la|les|des|une|est|pour|avec|dans)\b/gi) > hits(/\b(?:the|and|is|for|with|of|to)\b/gi) ? 'fr' : 'en'));
}

// EXTERNAL MODULE: ./build/convention/block.js
var block = __webpack_require__(9727);
// EXTERNAL MODULE: ./build/convention/todos.js
var todos = __webpack_require__(8283);
// EXTERNAL MODULE: ./build/levels/children.js
var levels_children = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/claims/command/runners/index.js + 13 modules
var runners = __webpack_require__(2449);
// EXTERNAL MODULE: ./build/support/formats.cjs
var formats = __webpack_require__(8250);
;// CONCATENATED MODULE: ./build/maintenance/init/packages.js







/** The table under these keys, or an empty one: a manifest may hold anything. */
function tableAt(value, ...keys) {
    const found = (0,values/* valueAt */.fK)(value, ...keys);
    return typeof found === 'object' && found ? found : {};
}
const runBy = (runner, tasks) => tasks.map((task) => [task, `${runner} ${task}`]);
/** The first tool with a sign in the folder, or else in the nearest one above that has any. */
function toolFor(folder, tools, isUsed) {
    return (0,paths/* withAncestors */.f$)(folder).flatMap((at) => tools.filter((tool) => isUsed(tool, at)))[0];
}
const lockfiles = {
    pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
    npm: ['package-lock.json']
};
function readNode(text, { repo: { tree }, folder }) {
    const manifest = formats.parseJson(text) ?? {};
    const { name, description, bin, main } = manifest;
    const scripts = tableAt(manifest, 'scripts');
    const isUsed = (tool, at) => String(formats.parseJson(tree.text((0,paths/* childOf */.GG)(at, 'package.json')) ?? '')?.packageManager).startsWith(`${tool}@`) ||
        (lockfiles[tool] ?? []).some((file) => tree.exists((0,paths/* childOf */.GG)(at, file)));
    const started = (typeof scripts.start === 'string' ? scripts.start : '')
        .split(' ')
        // After an option, a file may be one to ignore or to load first.
        .filter((word, index, words) => (0,file_kinds/* isSourceFile */.c8)(word) && !words[index - 1]?.startsWith('-'));
    // The package manager runs these by itself.
    const isLifecycle = (task) => /^(?:prepare|prepublishOnly|(?:pre|post)(?:install|pack))$/.test(task) ||
        (/^(?:pre|post)/.test(task) && task.replace(/^(?:pre|post)/, '') in scripts);
    return {
        name,
        description,
        entryPoints: [bin, ...Object.values(tableAt(bin)), main, ...started],
        commands: runBy(`${toolFor(folder, Object.keys(lockfiles), isUsed) ?? 'npm'} run`, Object.keys(scripts).filter((task) => !isLifecycle(task)))
    };
}
const pythonTools = [
    { task: 'test', tool: 'pytest', command: 'pytest', files: ['pytest.ini', 'conftest.py', 'tests/conftest.py'] },
    { task: 'lint', tool: 'ruff', command: 'ruff check', files: ['ruff.toml', '.ruff.toml'] }
];
function readPython(text, place) {
    const manifest = formats.parseToml(text) ?? {};
    const project = { ...tableAt(manifest, 'tool', 'poetry'), ...tableAt(manifest, 'project') };
    const isUsed = (tool, at) => place.repo.tree.exists((0,paths/* childOf */.GG)(at, `${tool}.lock`));
    const manager = toolFor(place.folder, ['uv', 'poetry', 'pdm'], isUsed);
    const run = manager ? `${manager} run ` : '';
    // A tool is in use when it has settings, or is among the dependencies, wherever this manager lists those.
    const tools = pythonTools.filter(({ tool, files }) => files.some(place.has) || new RegExp(`"${tool}(?![\\w-])`).test(JSON.stringify(manifest)));
    const modules = Object.values(tableAt(project, 'scripts')).flatMap((target) => typeof target === 'string' ? target.replace(/:.*/, '').replaceAll('.', '/') : []);
    const install = manager ? `${manager} ${manager === 'uv' ? 'sync' : 'install'}` : 'pip install -e .';
    return {
        name: project.name,
        description: project.description,
        entryPoints: modules.flatMap((module) => ['', 'src/'].flatMap((base) => [`${base}${module}.py`, `${base}${module}/__init__.py`])),
        commands: [
            ...(manager || project.name ? [['install', install]] : []),
            ...tools.map(({ task, command }) => [task, run + command])
        ]
    };
}
function readRust(text) {
    const manifest = formats.parseToml(text) ?? {};
    const { name, description } = { ...tableAt(manifest, 'workspace', 'package'), ...tableAt(manifest, 'package') };
    const binaries = Object.values(tableAt(manifest, 'bin')).map((binary) => tableAt(binary).path);
    const scope = 'workspace' in manifest ? ' --workspace' : '';
    return {
        name,
        description,
        entryPoints: ['src/main.rs', ...binaries, 'src/lib.rs'],
        commands: ['build', 'test'].map((task) => [task, `cargo ${task}${scope}`])
    };
}
function readGo(text, { repo, folder }) {
    const programs = repo.tree.paths.children((0,paths/* childOf */.GG)(folder, 'cmd')).folders;
    return {
        name: /^module\s+(?:\S*?\/)??([^\s/]+)(?:\/v\d+)?\s/m.exec(text)?.[1],
        entryPoints: ['main.go', ...programs.map((program) => `${(0,paths/* relativeTo */.Mf)(folder, program)}/main.go`)],
        commands: ['build', 'test'].map((task) => [task, `go ${task} ./...`])
    };
}
/** The tasks that people type, which leaves out patterns, files and private names. */
function tasksOf(runner, command = runner) {
    const { format } = runners/* runners */.a[runner];
    const namesIn = (text) => format.read(text, '').names.filter((name) => /^[a-z][\w-]*$/i.test(name));
    return { files: format.entries, isModule: false, read: (text) => ({ commands: runBy(command, (0,collections/* unique */.Am)(namesIn(text))) }) };
}
const manifests = [
    { files: ['package.json'], isModule: true, read: readNode },
    { files: ['pyproject.toml'], isModule: true, read: readPython },
    { files: ['Cargo.toml'], isModule: true, read: readRust },
    { files: ['go.mod'], isModule: true, read: readGo },
    tasksOf('make'),
    tasksOf('just'),
    tasksOf('task'),
    tasksOf('mise', 'mise run')
];
const aside = /(?:^|\/)(?:\.[^/]+|templates?|archives?|docs?\/[^/]+)\//;
const isAside = (path) => aside.test(path) || (0,set_aside/* isInTestOrDemoFolder */.sN)(path) || (0,set_aside/* isVendored */.Ee)(path);
const maxPackages = 500;
/** The manifests at and below `root`, shallowest first. A folder of `ownMaps` speaks for itself. */
function findPackages(repo, root, ownMaps) {
    const isOurs = (path) => !isAside((0,paths/* relativeTo */.Mf)(root, path)) &&
        !repo.isLeftOut(path) &&
        !ownMaps.some((folder) => path.startsWith(`${folder}/`));
    return manifests
        .flatMap((kind) => repo.tree.paths
        .under(root)
        .filter((path) => kind.files.includes((0,paths/* nameOf */.Vb)(path)) && isOurs(path))
        .map((path) => ({ ...kind, path })))
        .sort((left, right) => (0,paths/* byDepth */.$z)(left.path, right.path))
        .slice(0, maxPackages)
        .map(({ path, isModule, read }) => {
        const folder = (0,paths/* parentOf */.gN)(path);
        const has = (name) => repo.tree.exists((0,paths/* childOf */.GG)(folder, name));
        return { path, folder, isModule, ...read(repo.tree.text(path) ?? '', { repo, folder, has }) };
    });
}

// EXTERNAL MODULE: ./node_modules/github-slugger/index.js + 1 modules
var github_slugger = __webpack_require__(2710);
// EXTERNAL MODULE: ./build/markdown/outline.js
var markdown_outline = __webpack_require__(7058);
;// CONCATENATED MODULE: ./build/maintenance/init/readme.js








// What a repository's own prose already says, for a new map to quote or to point to.
async function outlineOf({ tree }, path) {
    const text = path === undefined ? undefined : tree.text(path);
    return text === undefined || (0,markdown_refusal/* refusalOf */.Of)(text) ? undefined : (0,parse/* parseMarkdown */.D)((await (0,scan/* scanSecrets */.L)(text)).masked);
}
/** With no markup left that could make a link, a claim or hidden text. */
const asText = (text) => asProse(text.replace(/[`\p{Cf}]/gu, '').replace(/[\\*[\]<]|(?<!\w)_|TODO(?=\()/g, (found) => `\\${found}`));
// What generators write, and nobody replaced.
const boilerplate = /bootstrapped with|^this (?:template|project was generated)|^add your description|^a new flutter project/i;
/** The first sentence of a description. Undefined when it says nothing, or holds a secret. */
async function summaryOf(description) {
    if (typeof description !== 'string' || boilerplate.test(description))
        return undefined;
    if ((await (0,scan/* scanSecrets */.L)(description)).secrets.length)
        return undefined;
    const text = (0,support_text/* oneLine */.TN)(description);
    const sentence = /^.{20,}?(?:(?<!\b(?:e\.g|i\.e|vs|etc))[.!](?= \p{Lu})|\u3002)/u.exec(text)?.[0] ?? text;
    return asText((0,support_text/* shorten */.ml)(sentence, 240)) || undefined;
}
/** A block's words, unless they are a row of links or badges, an alert, or the lead-in to a list. */
function proseOf({ kind, text, cells, listDepth }) {
    if (listDepth > 0 || (kind !== 'paragraph' && kind !== 'html'))
        return undefined;
    const html = text.replace(/<!--[^]*?(?:-->|$)|<(h\d|summary|style|table)\b[^]*?(?:<\/\1>|$)/gi, '');
    const withoutTags = (source) => (0,parse/* decodeEntities */.S)(source.replace(/<[^<>]*>/g, ' '));
    const words = (0,support_text/* oneLine */.TN)(kind === 'html' ? withoutTags(html) : (0,markdown_outline/* plainText */.wh)(cells[0]));
    const unlinked = withoutTags((cells[0]?.raw ?? html).replace(/<a\b[^]*?(?:<\/a>|$)|\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])?|\]\(.*?\)|http\S+/gi, ''));
    const isProse = (0,support_text/* fold */.AU)(unlinked).length >= Math.max(12, words.length / 2) &&
        !/^(?:\[!|\.\. |[:|][\w -]+[:|]|[=~^-]{3})|[:\uff1a]$/.test(words);
    return isProse ? words : undefined;
}
const introduction = /^(?:about|overview|introduction|description|what is|presentation|a propos)\b/;
/** The sentence with which a folder's README opens. */
async function readmeSummary(repo, folder) {
    const { files } = repo.tree.paths.children(folder);
    // Titles and paragraphs are written alike in reStructuredText and plain text.
    const [path] = [/^readme\.(?:md|markdown)$/i, /^readme(?:\.rst|\.txt)?$/i].flatMap((name) => files.filter((file) => name.test((0,paths/* nameOf */.Vb)(file))));
    const { blocks = [] } = (await outlineOf(repo, path)) ?? {};
    // Above the title stand sponsors and announcements.
    const title = blocks.findIndex(({ kind, text }) => kind === 'heading' || (kind === 'html' && /<h[12]\b/i.test(text)));
    const body = blocks.slice(Math.max(0, title));
    let isOpening = true;
    for (const block of body) {
        if (block.kind === 'heading' && block !== body[0])
            isOpening = introduction.test((0,support_text/* fold */.AU)((0,markdown_outline/* plainText */.wh)(block.cells[0])));
        const prose = isOpening && proseOf(block);
        if (prose)
            return summaryOf(prose);
    }
    return undefined;
}
/** The headings, folded, under which people answer a map's questions. */
const topics = {
    modules: /^(?:code ?map|(?:project|repo|repository|directory|folder|code|codebase|monorepo) (?:structure|layout|organi[sz]ation|map)|structure du (?:projet|depot)|arborescence)\b/,
    flow: /^(?:(?:data|request|main|execution) flows?|flux (?:principal|de donnees))\b/,
    external: /^(?:external (?:services|dependencies|apis)|(?:services|dependances) externes)\b/,
    commands: /^(?:(?:build|common|dev|development|essential|key) )?(?:commands|commandes)\b/,
    sensitive: /^(?:(?:common|known) )?(?:gotchas|pitfalls|caveats|pieges)\b/
};
const guides = ['AGENTS.md', 'CLAUDE.md', 'ARCHITECTURE.md', 'README.md', 'CONTRIBUTING.md'];
/** For each topic, a link to a section that covers it. A link cannot drift from its source as a copy would. */
async function findSections(repo, folder) {
    const links = {};
    for (const name of guides) {
        const outline = await outlineOf(repo, (0,paths/* childOf */.GG)(folder, name));
        for (const title of outline ? (0,markdown_outline/* headingsOf */.z)(outline).map(({ cells }) => (0,markdown_outline/* plainText */.wh)(cells[0]).normalize('NFC')) : []) {
            const topic = Object.keys(topics).find((key) => topics[key].test((0,support_text/* fold */.AU)(title)));
            if (topic)
                links[topic] ??= `[${name}, ${asText((0,support_text/* shorten */.ml)(title, 80))}](${name}#${(0,paths/* linkTarget */.Cm)((0,github_slugger/* slug */.y)(title))})`;
        }
    }
    return links;
}

;// CONCATENATED MODULE: ./build/maintenance/init/survey.js







const maxPerFolder = 24;
const maxTreeLines = 90;
const maxModules = 60;
const maxEntryPoints = 15;
const maxCommandsEach = 15;
const maxCommands = 36;
const isPlainName = (name) => /^[\p{L}\p{N}_@[(][^`|#<>\p{C}]*$/u.test(name);
function subfolders(repo, folder) {
    const isShown = (path) => isPlainName((0,paths/* nameOf */.Vb)(path)) && !(0,set_aside/* isVendored */.Ee)(`${path}/`) && !repo.isLeftOut(path);
    return repo.tree.paths.children(folder).folders.filter(isShown);
}
/** Two levels of folders where they fit, and never the inside of a folder that has a map of its own. */
function drawTree(repo, root, ownMaps) {
    const draw = (folder, indent, depth) => {
        const folders = subfolders(repo, folder);
        // Listing only some of the folders would make the map look complete when it is not.
        if (folders.length > (depth === 2 ? maxTreeLines : maxPerFolder))
            return [];
        return folders.flatMap((path, index) => {
            const isLast = index === folders.length - 1;
            const opens = depth > 1 && !ownMaps.includes(path) && repo.tree.paths.someUnder(path, file_kinds/* isSourceFile */.c8);
            return [
                `${indent}${isLast ? '\u2514\u2500\u2500' : '\u251c\u2500\u2500'} ${(0,paths/* nameOf */.Vb)(path)}/`,
                ...(opens ? draw(path, `${indent}${isLast ? ' ' : '\u2502'}   `, depth - 1) : [])
            ];
        });
    };
    const deep = draw(root, '', 2);
    return deep.length <= maxTreeLines ? deep : deep.filter((line) => /^[\u251c\u2514]/.test(line));
}
async function purposeOf(repo, folder, packages) {
    for (const { description } of packages.filter((each) => each.folder === folder)) {
        const summary = await summaryOf(description);
        if (summary)
            return summary;
    }
    return readmeSummary(repo, folder);
}
/** Every package, and the folders of code at the top whose README says what they are. */
async function modulesOf(repo, root, packages, ownMaps) {
    const declared = packages.filter(({ isModule, folder }) => isModule && folder !== root).map(({ folder }) => folder);
    const atTop = subfolders(repo, root).filter((folder) => !ownMaps.includes(folder) && repo.tree.paths.someUnder(folder, file_kinds/* isSourceFile */.c8));
    const modules = [];
    for (const folder of (0,collections/* unique */.Am)([...declared, ...atTop]).sort(support_text/* compareText */.n6)) {
        const [path, role] = [(0,paths/* relativeTo */.Mf)(root, folder), await purposeOf(repo, folder, packages)];
        if (isPlainName(path) && (role || declared.includes(folder)))
            modules.push({ path, role });
    }
    // As for the tree, a part must not pass for the whole.
    return modules.length > maxModules ? [] : modules;
}
function entryPointsOf({ tree }, root, packages) {
    const found = packages.flatMap(({ path: source, folder, entryPoints = [] }) => (0,collections/* unique */.Am)(entryPoints.flatMap((path) => (typeof path === 'string' ? ((0,paths/* resolveFrom */.dx)('', path) ?? []) : [])))
        .map((path) => (0,paths/* childOf */.GG)(folder, path))
        .filter((path) => tree.fileAt(path))
        .map((path) => ({ path: (0,paths/* relativeTo */.Mf)(root, path), source: (0,paths/* relativeTo */.Mf)(root, source) })));
    return found.filter(({ path }) => isPlainName(path)).slice(0, maxEntryPoints);
}
const usualTask = /^(?:dev|start|build|test|lint|typecheck|check|format|fmt|deploy|install|all)$/;
/** The usual tasks come first. A nested package adds only those that no package of its kind above it runs. */
function commandsOf(root, packages) {
    const isRunFromAbove = ({ path, folder }, task) => packages.some((above) => above.path !== path &&
        (0,paths/* nameOf */.Vb)(above.path) === (0,paths/* nameOf */.Vb)(path) &&
        (0,paths/* isWithin */.UO)(folder, above.folder) &&
        above.commands.some(([other]) => other === task));
    const all = packages.flatMap((own) => {
        const named = own.commands.filter(([task]) => /^[a-z][\w:-]{0,30}$/i.test(task));
        const usual = named.filter(([task]) => usualTask.test(task));
        if (own.folder === root)
            return (0,collections/* unique */.Am)([...usual, ...named].map(([, command]) => command)).slice(0, maxCommandsEach);
        const folder = (0,paths/* relativeTo */.Mf)(root, own.folder);
        return isPlainName(folder)
            ? usual
                .filter(([task]) => !isRunFromAbove(own, task))
                .map(([, command]) => `(cd ${(0,support_text/* shellWord */.r7)(folder)} && ${command})`)
            : [];
    });
    return (0,collections/* unique */.Am)(all).slice(0, maxCommands);
}
async function survey(repo, root, folderName, ownMaps) {
    const packages = findPackages(repo, root, ownMaps);
    const names = [...packages.filter(({ folder }) => folder === root).map(({ name }) => name), folderName];
    return {
        name: names.find((each) => typeof each === 'string' && isPlainName(each)) ?? 'project',
        purpose: await purposeOf(repo, root, packages),
        tree: drawTree(repo, root, ownMaps),
        modules: await modulesOf(repo, root, packages, ownMaps),
        entryPoints: entryPointsOf(repo, root, packages),
        commands: commandsOf(root, packages),
        sections: await findSections(repo, root)
    };
}

// EXTERNAL MODULE: ./build/convention/labels.js
var convention_labels = __webpack_require__(8531);
// EXTERNAL MODULE: ./build/convention/placeholders.js
var placeholders = __webpack_require__(1134);
;// CONCATENATED MODULE: ./build/maintenance/init/templates.js






const wording = {
    en: {
        purpose: ['In one sentence', 'what does this do, and for whom?'],
        tree: 'Tree',
        modules: ['Modules', 'which modules matter, where is each, and what is its role?'],
        moduleColumns: ['Path', 'Role'],
        see: 'See',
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
        modules: ['Modules', 'quels modules comptent, o\u00f9 sont-ils, et \u00e0 quoi sert chacun ?'],
        moduleColumns: ['Chemin', 'R\u00f4le'],
        see: 'Voir',
        entries: ["Points d'entr\u00e9e", "o\u00f9 commence l'ex\u00e9cution ?"],
        entryColumns: ['Fichier', 'D\u00e9clar\u00e9 par'],
        flow: ['Flux principal', "par quels fichiers passe le cas courant, dans l'ordre ?"],
        external: [
            'D\u00e9pendances externes',
            'quels services ext\u00e9rieurs sont utilis\u00e9s, et o\u00f9 sont rang\u00e9s leurs identifiants (jamais les valeurs) ?'
        ],
        commands: ['Commandes', 'comment le construire, le lancer et le tester ?'],
        sensitive: ['Zones sensibles', "qu'est-ce qui est g\u00e9n\u00e9r\u00e9, fragile ou surprenant ?"],
        childColumns: ['Sous-projet', 'Chemin', 'Sa carte'],
        where: "qu'est-ce qui marche aujourd'hui ?",
        next: 'r\u00e9pondre aux questions ouvertes que liste `cloture check`.',
        nothing: 'rien',
        sections: ['Bloqu\u00e9', 'Prochaines \u00e9tapes', 'Dette et am\u00e9liorations', 'Id\u00e9es non engag\u00e9es'],
        firstEntry: [
            'adoption de la convention cloture',
            'ajout des fichiers que demande la convention.',
            'une nouvelle session doit pouvoir reprendre \u00e0 partir du seul d\u00e9p\u00f4t.',
            'supprimer les fichiers ajout\u00e9s.'
        ],
        docs: "Chaque fiche list\u00e9e ici est vraie aujourd'hui. Celle qui cesse de l'\u00eatre est corrig\u00e9e, ou retir\u00e9e avec `cloture archive`.",
        pointer: (todos, map, changelog) => `## M\u00e9moire du projet\n\nCommence par le bloc de reprise de \`${todos}\`, puis rep\u00e8re-toi avec \`${map}\`. \`${changelog}\` dit ce qui a chang\u00e9 et pourquoi.\n` +
            'Garde les trois \u00e0 jour en travaillant, et lance `cloture check` avant chaque commit.'
    }
};
const table = (columns, rows) => [(0,tables/* formatRow */.iZ)(columns), `|${'---|'.repeat(columns.length)}`, ...rows.map(tables/* formatRow */.iZ)].join('\n');
const templates_document = (...parts) => `${parts.filter(Boolean).join('\n\n')}\n`;
/** `children` are relative to the map. A zone's map is shorter: its level answers the rest. */
function mapTemplate(found, children, kind, date, language) {
    const words = wording[language];
    const section = ([title, question], ...answers) => `## ${title}\n\n${answers.filter(Boolean).join('\n\n') || `${placeholders/* questionPrefix */.f} ${question}`}`;
    const see = (topic) => found.sections[topic] && `${words.see} ${found.sections[topic]}.`;
    const modules = found.modules.length > 0 &&
        table(words.moduleColumns, found.modules.map(({ path, role = '' }) => [`\`${path}/\``, role]));
    // Paths alone do not say what the modules do.
    const isExplained = see('modules') ?? found.modules.some(({ role }) => role);
    const entries = found.entryPoints.length > 0 &&
        table(words.entryColumns, found.entryPoints.map(({ path, source }) => [`\`${path}\``, `\`${source}\``]));
    const commands = found.commands.length > 0 && `\`\`\`sh\n${found.commands.join('\n')}\n\`\`\``;
    const rows = children.map(({ root, map }) => [(0,paths/* nameOf */.Vb)(root), `\`${root}\``, `[${(0,paths/* nameOf */.Vb)(map)}](${(0,paths/* linkTarget */.Cm)(map)})`]);
    const isLevel = kind === 'level';
    return templates_document(`# CODEMAP, ${found.name}`, `> ${(0,convention_labels/* label */.Pf)('lastUpdated', language)}${(0,convention_labels/* colon */.kx)(language)} ${date}`, `**${words.purpose[0]}**${(0,convention_labels/* colon */.kx)(language)} ${found.purpose ?? `${placeholders/* questionPrefix */.f} ${words.purpose[1]}`}`, found.tree.length > 0 && `## ${words.tree}\n\n\`\`\`text\n./\n${found.tree.join('\n')}\n\`\`\``, section(words.modules, modules, isExplained ? see('modules') : `${placeholders/* questionPrefix */.f} ${words.modules[1]}`), (isLevel || entries) && section(words.entries, entries), isLevel && section(words.flow, see('flow')), isLevel && section(words.external, see('external')), (isLevel || commands) && section(words.commands, commands, see('commands')), section(words.sensitive, see('sensitive')), rows.length > 0 && `## ${(0,convention_labels/* label */.Pf)('children', language)}\n\n${table(words.childColumns, rows)}`);
}
function resumeTemplate(date, language) {
    const words = wording[language];
    return (0,todos/* formatResume */.zn)(date, { where: `${placeholders/* questionPrefix */.f} ${words.where}`, inProgress: words.nothing, next: words.next }, language);
}
function todosTemplate(name, date, language) {
    return templates_document(`# TODOS, ${name}`, resumeTemplate(date, language), ...wording[language].sections.map((title) => `## ${title}`));
}
function changelogTemplate(name, date, language) {
    const [title, what, why, rollback] = wording[language].firstEntry;
    return templates_document(`# CHANGELOG, ${name}`, `## ${date}, ${title}`, (0,convention_labels/* formatField */.Wd)('what', what, language), (0,convention_labels/* formatField */.Wd)('why', why, language), (0,convention_labels/* formatField */.Wd)('rollback', rollback, language));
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

;// CONCATENATED MODULE: ./build/maintenance/init/lay-down.js











const pillarsOf = ({ map, todos, changelog }) => [map, todos, changelog];
const isVacant = ({ tree }, path) => !tree.paths.has(path) || tree.text(path)?.trim() === '';
/** A level that has no block gets one in the first pillar that is being created. */
function newBlockHome({ repo, level }) {
    return level.block ? undefined : pillarsOf(level).find((path) => isVacant(repo, path));
}
function blockFor({ level, profile, language }, overrides) {
    const names = pillarsOf(level).map((path) => (0,paths/* relativeTo */.Mf)(level.root, path));
    return (0,block/* formatBlock */.$4)({
        version: String(block/* newestVersion */.Rg),
        profil: profile && asProse(profile).replaceAll('-->', ''),
        piliers: names.join() === layout/* usualPillars */.c2.join() ? undefined : names.join(', '),
        langue: language,
        ...Object.fromEntries(Object.entries(overrides).map(([key, { value }]) => [key, value]))
    });
}
/** It creates files and adds lines, and never changes a line that exists. */
async function layDown(draft, plan, overrides) {
    const { repo, level, language, date } = plan;
    const { root } = level;
    const put = (path, text) => {
        const content = path === newBlockHome(plan) ? `${blockFor(plan, overrides)}\n\n${text}` : text;
        if (!draft.exists(path))
            draft.create(path, content);
        else if (!draft.open(path).text.trim())
            draft.open(path).splice(1, Infinity, content.split('\n'));
    };
    const zones = plan.zones.map((zone) => ({ root: zone, map: (0,paths/* childOf */.GG)(zone, 'CODEMAP.md') }));
    const known = (0,levels_children/* childrenOf */.L)(repo, repo.levelOf(root)).filter((child) => child.root !== root && (0,paths/* isWithin */.UO)(child.root, root));
    const children = [...known, ...zones.filter((zone) => !known.some((child) => child.root === zone.root))];
    const found = await survey(repo, root, plan.folderName, children.map((child) => child.root));
    const fromMap = children.map((child) => ({
        root: (0,paths/* relativeTo */.Mf)(root, child.root),
        map: (0,paths/* relativeTo */.Mf)((0,paths/* parentOf */.gN)(level.map), child.map)
    }));
    const [map = '', todos = '', changelog = ''] = pillarsOf(level).map((path) => (0,paths/* relativeTo */.Mf)(root, path));
    put(level.map, mapTemplate(found, fromMap, 'level', date, language));
    put(level.todos, todosTemplate(found.name, date, language));
    put(level.changelog, changelogTemplate(found.name, date, language));
    ensureResumeBlock(draft.open(level.todos), resumeTemplate(date, language));
    for (const zone of zones)
        put(zone.map, mapTemplate(await survey(repo, zone.root, (0,paths/* nameOf */.Vb)(zone.root), []), [], 'zone', date, language));
    for (const [key, text] of [
        ['docs', docsIndexTemplate(language)],
        ['archives', emptyArchiveIndex(language)]
    ]) {
        const folder = level[key];
        if (folder && !overrides[key] && !repo.tree.paths.children(folder).files.some(documents_roles/* isIndex */.nw))
            put(`${folder}/README.md`, text);
    }
    if (plan.withClaude)
        pointClaudeTo(draft, plan, pointerTemplate(todos, map, changelog, language), todos);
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
    const path = (0,paths/* childOf */.GG)(level.root, 'CLAUDE.md');
    const opening = repo.tree.exists((0,paths/* childOf */.GG)(level.root, 'AGENTS.md')) ? '@AGENTS.md\n\n' : '';
    if (!draft.exists(path))
        draft.create(path, `${opening}${pointer}\n`);
    else if (!draft.open(path).text.includes(todos))
        draft.open(path).insertBlock(Infinity, pointer);
}

// EXTERNAL MODULE: ./build/levels/budgets.js
var budgets = __webpack_require__(1984);
;// CONCATENATED MODULE: ./build/maintenance/init/overrides.js





/** Folders that have the convention's names and another purpose. */
function overridesForForeignFolders(repo, root) {
    const site = siteMarker(repo, root);
    const purposes = {
        docs: site && (0,locale/* say */.cv)({ en: `is a published site (${site})`, fr: `est un site publi\u00e9 (${site})` }),
        archives: hasForeignArchives(repo, root) && (0,locale/* say */.cv)({ en: 'holds other things', fr: 'contient autre chose' })
    };
    const overrides = {};
    for (const key of ['docs', 'archives']) {
        const why = whyUnusable(repo, (0,paths/* childOf */.GG)(root, key)) ?? purposes[key];
        if (why)
            overrides[key] = { value: 'none', why: `${key}/ ${why}` };
    }
    return overrides;
}
/** `trial` is the repository with a first draft laid over it, and `errors` are those that this added. */
function overridesForErrors(trial, errors, root, date) {
    const overrides = {};
    for (const key of ['docs', 'archives']) {
        const own = errors.filter(({ rule, path }) => rule !== 'size-budget' && (0,paths/* isWithin */.UO)(path, (0,paths/* childOf */.GG)(root, key)));
        const secrets = own.filter(({ rule }) => rule === 'secret').map(({ path, line }) => `${path}:${line}`);
        const warning = secrets.length
            ? (0,locale/* say */.cv)({
                en: `, and a secret that you should remove at ${(0,support_text/* listed */.KE)(secrets)}`,
                fr: `, et un secret \u00e0 retirer dans ${(0,support_text/* listed */.KE)(secrets)}`
            })
            : '';
        if (own.length)
            overrides[key] = {
                value: 'none',
                why: (0,locale/* say */.cv)({
                    en: `${key}/ would have ${(0,support_text/* count */.U9)(own.length, 'error')}${warning}. Delete that line to see them`,
                    fr: `${key}/ aurait ${(0,support_text/* count */.U9)(own.length, 'erreur')}${warning}. Supprimez cette ligne pour en voir le d\u00e9tail`
                })
            };
    }
    const isChecked = (path) => !overrides.docs || !(0,paths/* isWithin */.UO)(path, (0,paths/* childOf */.GG)(root, 'docs'));
    const docs = trial.docs.filter((doc) => doc.level.root === root && isChecked(doc.path) && !(0,budgets/* isReleaseLog */.c)(doc));
    const entries = docs.flatMap((doc) => (0,budgets/* budgetExcessesOf */.M)(doc).map(({ part, amount }) => `${part === 'resume' ? `reprise=${amount}` : `${(0,paths/* relativeTo */.Mf)(root, doc.path).replace(/.*,.*/, '`$&`')}=${doc.facts.lines}`}@${date}`));
    if (entries.length)
        overrides.ajourne = {
            value: entries.join(', '),
            why: (0,locale/* say */.cv)({
                en: 'these are over their budget, and are tolerated while they do not grow',
                fr: 'ces fichiers d\u00e9passent leur budget, et sont tol\u00e9r\u00e9s tant qu\u2019ils ne grossissent pas'
            })
        };
    return overrides;
}

;// CONCATENATED MODULE: ./build/maintenance/init/convention.js

















function planFor({ repo, workspace }, options) {
    const root = workspace.scope;
    const known = repo.levelOf(root).root === root ? repo.levelOf(root) : (0,layout/* makeLevel */.Ff)(root);
    const [map = '', todos = '', changelog = ''] = pillarNames(repo, known).map((name) => (0,paths/* childOf */.GG)(root, name));
    for (const path of [map, todos, changelog])
        requireCommittable(repo, path);
    const zones = options.zones.map((zone) => pathArgument(workspace, zone));
    const unfit = zones.find((zone) => zone === root || !repo.tree.paths.hasFolder(zone));
    if (unfit !== undefined)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `\`--zone\` needs a folder with files in it, below the level: ${(0,support_text/* quote */.hD)(unfit || '.')} is not one.`,
            fr: `\`--zone\` attend un dossier non vide situ\u00e9 sous le niveau : ${(0,support_text/* quote */.hD)(unfit || '.')} n\u2019en est pas un.`
        }));
    return {
        ...options,
        repo,
        zones,
        level: { ...known, map, todos, changelog },
        folderName: (0,paths/* nameOf */.Vb)(root) || (0,external_node_path_.basename)(workspace.root),
        language: known.block?.language ?? options.language ?? likelyLanguage(repo, root),
        profile: options.profile
    };
}
/** Drafts once on trial to see what the rules would say, and then for good. Returns what to tell the user. */
async function draftConvention(task, options) {
    const { repo, workspace, draft } = task;
    const plan = planFor(task, options);
    const { root } = plan.level;
    const withDraft = ({ writes }) => {
        const snapshot = (0,overlay/* overlaySnapshot */.D)(repo.tree.snapshot, new Map(writes.map(({ path, after }) => [path, after])));
        return (0,load/* loadRepo */.R0)({ snapshot, history: () => Promise.resolve(repo.history) }, workspace.store, {
            settings: repo.settings
        });
    };
    const drafted = async (into, overrides) => {
        await layDown(into, plan, overrides);
        // The rules' own fixes point the parent to a new level, and list the pages in the index.
        const found = (0,lint/* lint */.u8)(await withDraft(into), [level_pointer/* levelPointer */.e, doc_index/* docIndex */.j], () => true);
        const isOurs = ({ rule, level, subject }) => rule === doc_index/* docIndex */.j.id ? level === (0,paths/* shownFolder */.eD)(root) : (0,paths/* isWithin */.UO)(subject, root);
        into.apply(found.filter(isOurs).flatMap(({ fix }) => fix ?? []));
        return withDraft(into);
    };
    const errorsOf = (view) => (0,lint/* lint */.u8)(view, rules/* rules */.aO, (path) => (0,paths/* isWithin */.UO)(path, root)).filter(({ severity }) => severity === 'error');
    const known = new Set(errorsOf(repo).map(({ fingerprint }) => fingerprint));
    const addedErrors = (view) => errorsOf(view).filter(({ fingerprint }) => !known.has(fingerprint));
    let overrides = plan.level.block ? {} : overridesForForeignFolders(repo, root);
    if (newBlockHome(plan)) {
        const trial = await drafted(new write_draft/* Draft */.K(workspace.root, repo.tree.snapshot), overrides);
        overrides = { ...overrides, ...overridesForErrors(trial, addedErrors(trial), root, plan.date) };
    }
    const writesBefore = draft.writes.length;
    const result = await drafted(draft, overrides);
    const notes = draft.writes.length === writesBefore
        ? [{ en: 'The convention is already laid down here.', fr: 'La convention est d\u00e9j\u00e0 en place ici.' }]
        : whatIsLeft(result, root, addedErrors(result));
    return [...settingNotes(plan, overrides), ...notes].map(locale/* say */.cv);
}
function settingNotes(plan, overrides) {
    const hasNewBlock = newBlockHome(plan) !== undefined;
    const notes = Object.entries(overrides).map(([key, { value, why }]) => {
        const setting = `\`${key}: ${value}\``;
        return hasNewBlock
            ? {
                en: `Set ${setting} in the convention block: ${why}.`,
                fr: `${setting} a \u00e9t\u00e9 mis dans le bloc de convention : ${why}.`
            }
            : {
                en: `${why}, so it was left alone. Add a convention block with ${setting} to ${plan.level.map}.`,
                fr: `${why} : rien n\u2019y a \u00e9t\u00e9 touch\u00e9. Ajoutez \u00e0 ${plan.level.map} un bloc de convention avec ${setting}.`
            };
    });
    if (plan.profile && !hasNewBlock)
        notes.push({
            en: '`--profile` was not applied, because no block was written. Set `profil` by hand.',
            fr: '`--profile` est rest\u00e9 sans effet, car aucun bloc n\u2019a \u00e9t\u00e9 \u00e9crit. Renseignez `profil` \u00e0 la main.'
        });
    return notes;
}
function whatIsLeft({ docs }, root, errors) {
    const notes = [];
    const places = (0,support_text/* listed */.KE)(errors.map(({ path, rule }) => `${rule} ${(0,locale/* say */.cv)({ en: 'in', fr: 'dans' })} ${path}`));
    if (errors.length)
        notes.push({
            en: `Files that are now read have ${(0,support_text/* count */.U9)(errors.length, 'error')} to fix: ${places}.`,
            fr: `Les fichiers d\u00e9sormais lus ont ${(0,support_text/* count */.U9)(errors.length, 'erreur')} \u00e0 corriger : ${places}.`
        });
    const questions = docs.filter(({ path }) => (0,paths/* isWithin */.UO)(path, root)).flatMap(({ facts }) => facts.pillar?.placeholders ?? []);
    if (questions.length)
        notes.push({
            en: `Next: answer ${(0,support_text/* count */.U9)(questions.length, 'question')} marked TODO(cloture). \`cloture check\` shows where.`,
            fr: `Ensuite : r\u00e9pondez \u00e0 ${(0,support_text/* count */.U9)(questions.length, 'question marqu\u00e9e', 'questions marqu\u00e9es')} TODO(cloture). \`cloture check\` indique o\u00f9.`
        });
    return notes;
}

// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(5799);
;// CONCATENATED MODULE: ./build/maintenance/init/gate.js









const workflowFile = '.github/workflows/cloture.yml';
/** Drafts the workflow, and a baseline so that it starts green. Neither is touched where a workflow runs the Action already. */
async function draftGate(task, { workflow, pillars }) {
    const { repo, draft, workspace } = task;
    const existing = repo.tree.paths
        .under('.github/workflows')
        .find((path) => path === workflowFile || /^[^#\n]*uses:.*\/cloture-agent@/m.test(repo.tree.text(path) ?? ''));
    if (existing)
        return workflow
            ? [(0,locale/* say */.cv)({ en: `${existing} already runs the check.`, fr: `${existing} lance d\u00e9j\u00e0 la v\u00e9rification.` })]
            : [];
    const { repository } = workspace;
    const branch = mainBranch(repository);
    if (workflow) {
        requireCommittable(repo, workflowFile);
        draft.create(workflowFile, workflowTemplate(branch));
    }
    if (!repository?.head || repo.settings.baseline !== undefined)
        return [];
    // Whoever adopts the convention wants to hear of warnings.
    const counts = ({ severity }) => severity === 'error' || (severity === 'warning' && !pillars);
    return draftBaseline(task, { ...repository, head: repository.head }, branch, counts);
}
function mainBranch(repository) {
    const ask = (...args) => repository?.git.attempt(args)?.trim();
    const ofOrigin = ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    const usual = ['main', 'master'].find((name) => ask('rev-parse', '--verify', '--quiet', `refs/heads/${name}`));
    return ofOrigin ?? usual ?? ask('symbolic-ref', '--short', 'HEAD') ?? 'main';
}
async function draftBaseline({ repo, draft, workspace }, repository, branch, counts) {
    const { head } = repository;
    const findingsSince = async (...bases) => {
        const { findings } = await new engine_session/* Session */.N({ cwd: workspace.root, at: head, bases }).check();
        return findings.filter(counts);
    };
    const old = await findingsSince();
    if (old.length === 0)
        return [];
    // A commit that the main branch has outlives any rebase or squash, and every clone gets it.
    const tip = (0,git_repository/* findCommit */.fq)(repository, `refs/remotes/origin/${branch}`) ?? (0,git_repository/* findCommit */.fq)(repository, `refs/heads/${branch}`);
    const shared = (tip && (0,git_repository/* mergeBase */.wu)(repository, tip, head)) ?? head;
    const known = new Set(old.map(({ fingerprint }) => fingerprint));
    const later = shared === head ? [] : (await findingsSince(shared)).filter(({ fingerprint }) => known.has(fingerprint));
    const commit = later.length ? head : shared;
    requireCommittable(repo, settings/* settingsFile */._r);
    writeBaseline(draft, commit);
    const set = (0,locale/* say */.cv)({
        en: `Set \`baseline\` in ${settings/* settingsFile */._r}, which tolerates ${(0,support_text/* count */.U9)(old.length, 'old finding')}. \`cloture check --no-baseline\` lists all.`,
        fr: `La \`baseline\` de ${settings/* settingsFile */._r} tol\u00e8re ${(0,support_text/* count */.U9)(old.length, 'ancien probl\u00e8me', 'anciens probl\u00e8mes')}. \`cloture check --no-baseline\` affiche tout.`
    });
    const places = (0,support_text/* listed */.KE)((0,collections/* unique */.Am)(later.map(({ path }) => path)));
    const caution = (0,locale/* say */.cv)({
        en: `It names ${commit.slice(0, 7)}, because of findings in ${places} that are newer than ${branch}. That commit must reach ${branch} without a rebase or a squash.`,
        fr: `Elle d\u00e9signe ${commit.slice(0, 7)}, \u00e0 cause de probl\u00e8mes plus r\u00e9cents que ${branch} dans ${places}. Ce commit doit rejoindre ${branch} sans rebase ni squash.`
    });
    return later.length ? [set, caution] : [set];
}
/** By hand, because the settings may be JSON5, and their comments and layout must stay. */
function writeBaseline(draft, commit) {
    const file = draft.exists(settings/* settingsFile */._r) ? draft.open(settings/* settingsFile */._r) : draft.create(settings/* settingsFile */._r, '');
    const text = file.text.trim() ? file.text : '{\n}\n';
    const scanner = (0,main.createScanner)(text, true);
    scanner.scan();
    const start = scanner.getPosition();
    scanner.scan();
    const comma = text[scanner.getTokenOffset()] === '}' ? '' : ',';
    const indent = /^[ \t]+(?=\S)/m.exec(text.slice(start))?.[0] ?? '  ';
    const edited = `${text.slice(0, start)}\n${indent}"baseline": "${commit}"${comma}${text.slice(start)}`;
    file.splice(1, file.lines.length, edited.split('\n'));
}

// EXTERNAL MODULE: ./build/write/commit.js
var commit = __webpack_require__(1839);
// EXTERNAL MODULE: ./build/write/guard.js
var guard = __webpack_require__(1077);
;// CONCATENATED MODULE: ./build/maintenance/init/hook.js








const hookLines = (dependency) => `cloture=$(git config cloture.path) && [ -f "$cloture" ] || cloture=${(0,support_text/* shellWord */.r7)(dependency)}
[ -f "$cloture" ] || { echo "cloture is not set up in this clone. Install the dependencies, or run 'git config cloture.path PATH/TO/dist/cli/index.js'." >&2; exit 2; }
node "$cloture" check --staged || exit $?
`;
const inPreCommit = { file: '.pre-commit-config.yaml', entry: 'id: cloture' };
const hook_command = 'cloture check --staged';
/** Each writes the hook anew from its own settings, so a line added to the hook would not last. */
const managers = [
    { name: 'prek', sign: /generated by prek/, ...inPreCommit },
    { name: 'pre-commit', sign: /pre-commit\.com/, ...inPreCommit },
    { name: 'lefthook', sign: /^[^#\n]{0,200}lefthook/m, file: 'lefthook.yml', entry: hook_command },
    { name: 'simple-git-hooks', sign: /SKIP_SIMPLE_GIT_HOOKS/, file: 'package.json', entry: hook_command },
    { name: 'husky 4', sign: /Created by Husky v4/, file: 'package.json', entry: hook_command },
    { name: 'Overcommit', sign: /OVERCOMMIT_DISABLE/, file: '.overcommit.yml', entry: hook_command }
];
const readIfThere = (file) => 
// Latin-1 keeps every byte, whatever the encoding.
(0,guard/* entryAt */._f)(file)?.isFile() ? (0,external_node_fs_.readFileSync)(file, 'latin1') : undefined;
function findHook({ git, root }) {
    const folder = (0,external_node_path_.resolve)(root, git.text(['rev-parse', '--git-path', 'hooks']).trim());
    // Husky rewrites its own scripts in `_`, and runs the user's from the folder above, whatever that is called.
    if ((0,external_node_path_.basename)(folder) === '_')
        return { file: (0,external_node_path_.join)((0,external_node_path_.dirname)(folder), 'pre-commit'), husky: 'installed' };
    const manifest = readIfThere((0,external_node_path_.join)(root, 'package.json')) ?? '';
    const named = /"(?:prepare|postinstall)"\s*:\s*"husky(?: install)? (?!install\b)([\w.][\w./-]*)/.exec(manifest)?.[1];
    const awaited = (0,external_node_path_.join)(root, named ?? '.husky');
    return (0,external_node_fs_.existsSync)(awaited) && git.attempt(['config', 'core.hooksPath']) === undefined
        ? { file: (0,external_node_path_.join)(awaited, 'pre-commit'), husky: 'awaited' }
        : { file: (0,external_node_path_.join)(folder, 'pre-commit') };
}
/** Why the check cannot be added to that file, with what to do instead. */
function obstacleTo({ root, commonDir }, file, shown, script) {
    const byHand = (en, fr) => ({
        en: `No hook was added: ${shown} ${en}. Make it run \`${hook_command}\`.`,
        fr: `Aucun hook ajout\u00e9 : ${shown} ${fr}. Faites-lui lancer \`${hook_command}\`.`
    });
    const destination = (0,guard/* destinationOf */.My)(file);
    const isOwn = (path) => [root, commonDir].some((folder) => (0,disk_paths/* inside */.n)(folder, path) !== undefined);
    if ((0,guard/* entryAt */._f)(file)?.isSymbolicLink() || !destination)
        return byHand('is a link', 'est un lien');
    if (!isOwn(destination))
        return byHand('serves other repositories too', 'sert aussi \u00e0 d\u2019autres d\u00e9p\u00f4ts');
    const manager = managers.find(({ sign }) => sign.test(script));
    if (manager) {
        const { name, file: settings, entry } = manager;
        return readIfThere((0,external_node_path_.join)(root, settings))?.includes(entry)
            ? { en: `${name} already runs the check.`, fr: `${name} lance d\u00e9j\u00e0 la v\u00e9rification.` }
            : {
                en: `No hook was added: ${shown} belongs to ${name}. Add \`${entry}\` to ${settings}, as ${manual} shows.`,
                fr: `Aucun hook ajout\u00e9 : ${shown} appartient \u00e0 ${name}. Ajoutez \`${entry}\` \u00e0 ${settings} ; voir ${manual}.`
            };
    }
    if (script.startsWith('#!') && !/^#!.*\b(?:ba|da|z|k)?sh\b/.test(script))
        return byHand('is not a shell script', 'n\u2019est pas un script shell');
    return undefined;
}
const manual = 'https://github.com/fullya99/cloture-agent/blob/main/docs/hooks.md';
/** Adds the check to the pre-commit hook, ahead of whatever that already runs. `program` is this command's own file. */
function installHook(repository, program, dryRun) {
    const { root } = repository;
    const { file, husky } = findHook(repository);
    const shown = (0,disk_paths/* inside */.n)(root, file) ?? file;
    const script = readIfThere(file) ?? '#!/bin/sh\n';
    const obstacle = obstacleTo(repository, file, shown, script);
    if (obstacle)
        return [(0,locale/* say */.cv)(obstacle)];
    const isPresent = /^[^#\n]*cloture.* check --staged/m.test(script);
    const mode = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.mode ?? 0o755;
    const isDisabled = !husky && process.platform !== 'win32' && !(mode & 0o100);
    if (!dryRun) {
        rememberProgram(repository, program);
        if (!isPresent)
            (0,commit/* replaceFile */.fR)(file, withCheck(script, (0,disk_paths/* inside */.n)(root, program)));
        if (!isPresent || isDisabled)
            (0,external_node_fs_.chmodSync)(file, mode | 0o100);
    }
    const notes = [
        isPresent
            ? { en: `${shown} already runs the check.`, fr: `${shown} lance d\u00e9j\u00e0 la v\u00e9rification.` }
            : {
                en: `${dryRun ? 'Would add' : 'Added'} the check to ${shown}.`,
                fr: `${dryRun ? 'Ajouterait la v\u00e9rification' : 'V\u00e9rification ajout\u00e9e'} \u00e0 ${shown}.`
            },
        isDisabled && {
            en: 'Git ignored that hook, because it was not executable. All its lines run from now on.',
            fr: 'Git ignorait ce hook, qui n\u2019\u00e9tait pas ex\u00e9cutable. Toutes ses lignes s\u2019ex\u00e9cutent d\u00e9sormais.'
        },
        husky === 'awaited' && {
            en: 'It runs once husky is installed, as by `npm install`.',
            fr: 'Il s\u2019ex\u00e9cutera une fois husky install\u00e9, par exemple par `npm install`.'
        },
        /[\\/](?:_npx|dlx)[\\/]/.test(program) && {
            en: 'It runs a copy in a download cache, which may be cleared. For one that lasts: `npm install --save-dev github:fullya99/cloture-agent`.',
            fr: 'Il lance une copie plac\u00e9e dans un cache, qui peut \u00eatre vid\u00e9. Pour une copie durable : `npm install --save-dev github:fullya99/cloture-agent`.'
        }
    ];
    return notes.flatMap((note) => (note ? (0,locale/* say */.cv)(note) : []));
}
/** `program` runs from the root. As a dependency of any folder there, it is the whole team's. */
function withCheck(script, program) {
    const [opening = ''] = /^#![^\n]*\n?(?:\. .*husky\.sh[^\n]*\n)?/.exec(script) ?? [];
    return Buffer.concat([
        Buffer.from(opening.replace(/(?<=[^\n])$/, '\n'), 'latin1'),
        Buffer.from(hookLines(program?.endsWith(installedPath) ? program : installedPath)),
        Buffer.from(script.slice(opening.length), 'latin1')
    ]);
}

;// CONCATENATED MODULE: ./build/maintenance/init/init.js








async function init(options) {
    const { hookProgram, profile = '', root, dryRun } = options;
    if ((await (0,scan/* scanSecrets */.L)(profile)).secrets.length)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: '`--profile` holds a secret. Give a word such as `app`.',
            fr: '`--profile` contient un secret. Donnez un mot tel que `app`.'
        }));
    const hooked = hookProgram && new engine_workspace/* Workspace */.a({ root }).requireGit('--hook');
    const outcome = await maintain(options, `init ${JSON.stringify({ ...options, date: '' })}`, async (task) => {
        const ofGate = options.workflow || (hooked && !options.pillars) ? await draftGate(task, options) : [];
        const ofConvention = options.pillars ? await draftConvention(task, options) : [];
        return [...(options.alsoDraft?.(task) ?? []), ...ofGate, ...ofConvention];
    });
    // The hook is no part of the draft, so it is also due when this run only finished a killed one.
    const notes = [...(hooked ? installHook(hooked, hookProgram, dryRun) : []), ...outcome.notes];
    if (notes.length + outcome.written.length === 0)
        notes.push((0,locale/* say */.cv)({
            en: 'Nothing was needed. `--hook` and `--workflow` set up the gate.',
            fr: 'Il n\u2019y avait rien \u00e0 faire. `--hook` et `--workflow` mettent la v\u00e9rification en place.'
        }));
    return { ...outcome, notes };
}

;// CONCATENATED MODULE: ./build/commands/init.js








const init_command = {
    options: {
        root: { value: 'DIR', help: 'make this folder a level of its own' },
        lang: { choices: ['en', 'fr'], help: "the language of the files (default: the project's own)" },
        profile: { value: 'NAME', help: 'the kind of project, such as app, lib or monorepo' },
        zone: { value: 'DIR', multiple: true, help: 'also draft a zone map for this folder; may be repeated' },
        'with-claude': { help: 'add a pointer to the pillars in CLAUDE.md' },
        'no-pillars': { help: 'set up only the gate, with a baseline if there are old findings' },
        hook: { help: "add the check to git's pre-commit hook" },
        agent: { choices: agents/* agentIds */.gR, multiple: true, help: "add cloture's hooks to this agent's settings; may be repeated" },
        workflow: { help: 'add a GitHub workflow, with a baseline if it would start red' },
        'dry-run': command/* common */.sh['dry-run'],
        date: command/* common */.sh.date,
        format: command/* common */.sh.format
    },
    async run(args) {
        const needless = args.has('no-pillars') && ['lang', 'profile', 'zone', 'with-claude'].find((name) => args.has(name));
        if (needless)
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: `\`--${needless}\` shapes the pillars, which \`--no-pillars\` leaves out. Give one of them.`,
                fr: `\`--${needless}\` concerne les piliers, que \`--no-pillars\` \u00e9carte. N\u2019en donnez qu\u2019un.`
            }));
        const program = lastingProgramPath();
        const options = {
            ...args.writing,
            language: args.text('lang'),
            profile: args.text('profile'),
            zones: args.list('zone'),
            withClaude: args.has('with-claude'),
            pillars: !args.has('no-pillars'),
            workflow: args.has('workflow'),
            hookProgram: args.has('hook') ? program : undefined,
            alsoDraft: (task) => addAgentHooks(task, args.list('agent'), program, args.has('dry-run'))
        };
        return printOutcome(args, await init(options));
    }
};

;// CONCATENATED MODULE: ./build/commands/levels.js








const levels_command = {
    options: { root: command/* common */.sh.root, format: command/* common */.sh.format },
    async run(args) {
        const workspace = new engine_workspace/* Workspace */.a({ root: args.text('root') });
        const { snapshot } = await workspace.head(false);
        const layout = await (0,load/* layoutOf */.aH)(snapshot, workspace.store, { settings: await (0,read/* readSettings */.s)(snapshot, rules/* ruleIds */.Zl) });
        workspace.close();
        const levels = (0,engine_report/* describeLevels */.Zl)(layout, workspace.scope);
        const rows = levels.map(({ path, kind, adopted, command: line }) => [
            path,
            kind === 'level' && !adopted
                ? (0,locale/* say */.cv)({ en: 'level, not adopted', fr: 'niveau, non adopt\u00e9' })
                : (0,locale/* say */.cv)({ en: kind, fr: kind === 'level' ? 'niveau' : 'zone' }),
            line
        ]);
        args.print({ version: 1, levels }, () => rows.length
            ? (0,help/* columns */.YB)(rows, '')
            : [(0,locale/* say */.cv)({ en: 'There is no level or zone in that folder.', fr: 'Il n\u2019y a ni niveau ni zone dans ce dossier.' })]);
        return 0;
    }
};

;// CONCATENATED MODULE: ./build/git/unmerged.js


const stages = { 1: 'base', 2: 'ours', 3: 'theirs' };
function listUnmerged(git) {
    const found = new Map();
    const listing = git.text(['ls-files', '--unmerged', '-z']);
    for (const [, mode = '', id, stage, path = ''] of listing.matchAll(/(\d+) (\w+) ([123])\t([^\0]*)\0/g)) {
        const entry = found.get(path) ?? { path, isPlain: true };
        entry[stages[Number(stage)]] = id;
        entry.isPlain &&= mode.startsWith('100');
        found.set(path, entry);
    }
    return [...found.values()];
}
function markResolved(git, paths) {
    if (paths.length)
        git.text([...git.withoutPrograms(), 'update-index', '-z', '--stdin'], paths.map((path) => `${path}\0`).join(''));
}
const traces = [
    ['rebase-apply/applying', 'am'],
    ['rebase-apply', 'rebase'],
    ['rebase-merge', 'rebase'],
    ['MERGE_HEAD', 'merge'],
    ['CHERRY_PICK_HEAD', 'cherry-pick'],
    ['REVERT_HEAD', 'revert']
];
/** The git command that has stopped and takes `--continue`. A stash or a squash leaves none. */
function stoppedCommand({ gitDir }) {
    return traces.find(([file]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(gitDir, file)))?.[1];
}

// EXTERNAL MODULE: ./build/git/blobs.js
var blobs = __webpack_require__(1355);
// EXTERNAL MODULE: ./build/write/text-file.js
var text_file = __webpack_require__(8168);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(6311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/array.js

class ArrayDiff extends base/* default */.A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map
;// CONCATENATED MODULE: ./build/handover/merge/markers.js

const isMarker = (line) => /^(?:[<|>]{7,}(?: |$)|={7,}$)/.test(line);
function readingsOf(lines) {
    const sides = { ours: [], theirs: [] };
    let last = '>';
    for (const line of lines) {
        // Outside a conflict, a row of `=` underlines a heading.
        if (isMarker(line) && (last !== '>' || line.startsWith('<')))
            last = line.charAt(0);
        else {
            if ('<>'.includes(last))
                sides.ours.push(line);
            if ('=>'.includes(last))
                sides.theirs.push(line);
        }
    }
    return { ours: sides.ours.join('\n'), theirs: sides.theirs.join('\n') };
}
/** One text, with markers wherever the two differ. They are labelled as in `marked`, which git wrote. */
function withMarkers({ ours, theirs }, marked) {
    const marker = (sign, label) => marked.find((line) => line.startsWith(sign) && isMarker(line)) ?? `${sign.repeat(7)} ${label}`;
    const [start, end] = [marker('<', 'ours'), marker('>', 'theirs')];
    const hunks = diffArrays(ours.split('\n'), theirs.split('\n'));
    return hunks
        .flatMap(({ value, added, removed }, at) => {
        if (removed)
            return [start, ...value, '=======', ...(hunks[at + 1]?.added ? [] : [end])];
        return added ? [...(hunks[at - 1]?.removed ? [] : [start, '=======']), ...value, end] : value;
    })
        .join('\n');
}

// EXTERNAL MODULE: ./build/handover/resume-block.js
var resume_block = __webpack_require__(3179);
;// CONCATENATED MODULE: ./build/handover/todos.js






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
        file.insertBlock(Infinity, `## ${(0,convention_labels/* label */.Pf)('nextSteps', language)}\n\n${tasks.join('\n')}`);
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

;// CONCATENATED MODULE: ./node_modules/node-diff3/dist/js/diff3.mjs
// src/diff3.ts
function LCS(buffer1, buffer2) {
  let prefixEnd = { buffer1index: -1, buffer2index: -1, chain: null };
  const maxPrefix = Math.min(buffer1.length, buffer2.length);
  for (let p = 0;p < maxPrefix && buffer1[p] === buffer2[p]; p++) {
    prefixEnd = { buffer1index: p, buffer2index: p, chain: prefixEnd };
  }
  const prefixLength = prefixEnd.buffer1index + 1;
  const SMALL_CLASS = 16;
  const equivalenceClasses = new Map;
  const largeClasses = [];
  for (let j = prefixLength;j < buffer2.length; j++) {
    const item = buffer2[j];
    const indices = equivalenceClasses.get(item);
    if (indices) {
      indices.push(j);
      if (indices.length === SMALL_CLASS + 1) {
        largeClasses.push(indices);
      }
    } else {
      equivalenceClasses.set(item, [j]);
    }
  }
  const taken = new Uint8Array(buffer2.length);
  const slotOf = new Int32Array(buffer2.length).fill(-1);
  const slotStart = new Map;
  let slotCount = 0;
  for (const indices of largeClasses) {
    slotStart.set(indices, slotCount);
    for (let k = 0;k < indices.length; k++) {
      slotOf[indices[k]] = slotCount + k;
    }
    slotCount += indices.length;
  }
  let size = 1;
  while (size < slotCount)
    size <<= 1;
  const free = new Int32Array(2 * size);
  free.fill(1, size, size + slotCount);
  for (let k = size - 1;k > 0; k--) {
    free[k] = free[2 * k] + free[2 * k + 1];
  }
  function nextFreeSlot(slot) {
    if (slot >= slotCount)
      return -1;
    let k = slot + size;
    while (free[k] === 0) {
      while (k & 1)
        k >>= 1;
      if (k === 0)
        return -1;
      k++;
    }
    while (k < size) {
      k = free[2 * k] ? 2 * k : 2 * k + 1;
    }
    return k - size;
  }
  function setTaken(j, isTaken) {
    taken[j] = isTaken ? 1 : 0;
    const slot = slotOf[j];
    if (slot < 0)
      return;
    const delta = isTaken ? -1 : 1;
    for (let k = slot + size;k > 0; k >>= 1) {
      free[k] += delta;
    }
  }
  function setCandidate(r, c) {
    const old = candidates[r];
    if (old === c)
      return;
    if (old)
      setTaken(old.buffer2index, false);
    setTaken(c.buffer2index, true);
    candidates[r] = c;
  }
  const candidates = [prefixEnd];
  for (let i = prefixLength;i < buffer1.length; i++) {
    const item = buffer1[i];
    const indices = equivalenceClasses.get(item);
    if (!indices)
      continue;
    const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
    let r = 0;
    let c = candidates[0];
    let k = 0;
    while (true) {
      const after = candidates[r].buffer2index;
      let lo = k;
      let hi = indices.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (indices[mid] <= after) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      if (start < 0) {
        while (lo < indices.length && taken[indices[lo]])
          lo++;
        if (lo === indices.length)
          break;
        k = lo;
      } else {
        const slot = nextFreeSlot(start + lo);
        if (slot === -1 || slot >= start + indices.length)
          break;
        k = slot - start;
      }
      const j = indices[k];
      lo = r + 1;
      hi = candidates.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (candidates[mid].buffer2index < j) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      const s = lo - 1;
      const newCandidate = { buffer1index: i, buffer2index: j, chain: candidates[s] };
      setCandidate(r, c);
      r = s + 1;
      c = newCandidate;
      if (r === candidates.length) {
        break;
      }
      k++;
    }
    setCandidate(r, c);
  }
  return candidates[candidates.length - 1];
}
function diffComm(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  let common = { common: [] };
  function processCommon() {
    if (common.common.length) {
      common.common.reverse();
      result.push(common);
      common = { common: [] };
    }
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const different = { buffer1: [], buffer2: [] };
    while (--tail1 > candidate.buffer1index) {
      different.buffer1.push(buffer1[tail1]);
    }
    while (--tail2 > candidate.buffer2index) {
      different.buffer2.push(buffer2[tail2]);
    }
    if (different.buffer1.length || different.buffer2.length) {
      processCommon();
      different.buffer1.reverse();
      different.buffer2.reverse();
      result.push(different);
    }
    if (tail1 >= 0) {
      common.common.push(buffer1[tail1]);
    }
  }
  processCommon();
  result.reverse();
  return result;
}
function diffIndices(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: [tail1 + 1, mismatchLength1],
        buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
        buffer2: [tail2 + 1, mismatchLength2],
        buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diffPatch(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  function chunkDescription(buffer, offset, length) {
    const chunk = [];
    for (let i = 0;i < length; i++) {
      chunk.push(buffer[offset + i]);
    }
    return {
      offset,
      length,
      chunk
    };
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: chunkDescription(buffer1, candidate.buffer1index + 1, mismatchLength1),
        buffer2: chunkDescription(buffer2, candidate.buffer2index + 1, mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diff3MergeRegions(a, o, b) {
  const hunks = [];
  function addHunk(h, ab) {
    hunks.push({
      ab,
      oStart: h.buffer1[0],
      oLength: h.buffer1[1],
      abStart: h.buffer2[0],
      abLength: h.buffer2[1]
    });
  }
  diffIndices(o, a).forEach((item) => addHunk(item, "a"));
  diffIndices(o, b).forEach((item) => addHunk(item, "b"));
  hunks.sort((x, y) => x.oStart - y.oStart);
  const results = [];
  let currOffset = 0;
  function advanceTo(endOffset) {
    if (endOffset > currOffset) {
      results.push({
        stable: true,
        buffer: "o",
        bufferStart: currOffset,
        bufferLength: endOffset - currOffset,
        bufferContent: o.slice(currOffset, endOffset)
      });
      currOffset = endOffset;
    }
  }
  let hunkIndex = 0;
  while (hunkIndex < hunks.length) {
    const hunk = hunks[hunkIndex++];
    const regionStart = hunk.oStart;
    let regionEnd = hunk.oStart + hunk.oLength;
    const regionHunks = [hunk];
    advanceTo(regionStart);
    while (hunkIndex < hunks.length) {
      const nextHunk = hunks[hunkIndex];
      const nextHunkStart = nextHunk.oStart;
      if (nextHunkStart > regionEnd)
        break;
      regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
      regionHunks.push(nextHunk);
      hunkIndex++;
    }
    if (regionHunks.length === 1) {
      if (hunk.abLength > 0) {
        const buffer = hunk.ab === "a" ? a : b;
        results.push({
          stable: true,
          buffer: hunk.ab,
          bufferStart: hunk.abStart,
          bufferLength: hunk.abLength,
          bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
        });
      }
    } else {
      const bounds = {
        a: [a.length, -1, o.length, -1],
        b: [b.length, -1, o.length, -1]
      };
      for (const regionHunk of regionHunks) {
        const oStart = regionHunk.oStart;
        const oEnd = oStart + regionHunk.oLength;
        const abStart = regionHunk.abStart;
        const abEnd = abStart + regionHunk.abLength;
        const bound = bounds[regionHunk.ab];
        bound[0] = Math.min(abStart, bound[0]);
        bound[1] = Math.max(abEnd, bound[1]);
        bound[2] = Math.min(oStart, bound[2]);
        bound[3] = Math.max(oEnd, bound[3]);
      }
      const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
      const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
      const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
      const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
      results.push({
        stable: false,
        aStart,
        aLength: aEnd - aStart,
        aContent: a.slice(aStart, aEnd),
        oStart: regionStart,
        oLength: regionEnd - regionStart,
        oContent: o.slice(regionStart, regionEnd),
        bStart,
        bLength: bEnd - bStart,
        bContent: b.slice(bStart, bEnd)
      });
    }
    currOffset = regionEnd;
  }
  advanceTo(o.length);
  return results;
}
function pushAll(target, items) {
  for (const item of items) {
    target.push(item);
  }
}
function toArray(buffer, separator) {
  return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function conflictMarkers(label = {}) {
  return {
    a: "<<<<<<<" + (label.a ? ` ${label.a}` : ""),
    o: "|||||||" + (label.o ? ` ${label.o}` : ""),
    x: "=======",
    b: ">>>>>>>" + (label.b ? ` ${label.b}` : "")
  };
}
function diff3Merge(a, o, b, options) {
  const defaults = {
    excludeFalseConflicts: true,
    stringSeparator: /\s+/
  };
  const opts = { ...defaults, ...options };
  const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
  const results = [];
  let okBuffer = [];
  function flushOk() {
    if (okBuffer.length) {
      results.push({ ok: okBuffer });
    }
    okBuffer = [];
  }
  function isFalseConflict(a, b) {
    if (a.length !== b.length)
      return false;
    for (let i = 0;i < a.length; i++) {
      if (a[i] !== b[i])
        return false;
    }
    return true;
  }
  regions.forEach((region) => {
    if (region.stable) {
      pushAll(okBuffer, region.bufferContent);
    } else {
      if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) {
        pushAll(okBuffer, region.aContent);
      } else {
        flushOk();
        results.push({
          conflict: {
            a: region.aContent,
            aIndex: region.aStart,
            o: region.oContent,
            oIndex: region.oStart,
            b: region.bContent,
            bIndex: region.bStart
          }
        });
      }
    }
  });
  flushOk();
  return results;
}
function mergeDiff3(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.o);
      pushAll(result, region.conflict.o);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function merge(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function mergeDigIn(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      const c = diffComm(region.conflict.a, region.conflict.b);
      for (const inner of c) {
        if (inner.common) {
          pushAll(result, inner.common);
        } else {
          conflict = true;
          result.push(marker.a);
          pushAll(result, inner.buffer1);
          result.push(marker.x);
          pushAll(result, inner.buffer2);
          result.push(marker.b);
        }
      }
    }
  });
  return {
    conflict,
    result
  };
}
function patch(buffer, patch) {
  const result = [];
  let currOffset = 0;
  function advanceTo(targetOffset) {
    while (currOffset < targetOffset) {
      result.push(buffer[currOffset]);
      currOffset++;
    }
  }
  for (const chunk of patch) {
    advanceTo(chunk.buffer1.offset);
    for (const item of chunk.buffer2.chunk) {
      result.push(item);
    }
    currOffset += chunk.buffer1.length;
  }
  advanceTo(buffer.length);
  return result;
}
function stripPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: { offset: chunk.buffer1.offset, length: chunk.buffer1.length },
    buffer2: { chunk: chunk.buffer2.chunk }
  }));
}
function invertPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: chunk.buffer2,
    buffer2: chunk.buffer1
  }));
}


//# debugId=38AFFC3E322258E064756E2164756E21
//# sourceMappingURL=diff3.mjs.map

// EXTERNAL MODULE: ./build/convention/dates.js
var dates = __webpack_require__(9167);
// EXTERNAL MODULE: ./build/convention/changelog.js
var changelog = __webpack_require__(976);
// EXTERNAL MODULE: ./build/convention/fields.js
var fields = __webpack_require__(3545);
;// CONCATENATED MODULE: ./build/handover/merge/parts.js








const withoutDates = (text) => (0,dates/* findDates */.BV)(text).reduce((rest, { written }) => rest.replace(written, ''), text.normalize('NFC'));
/** Entries of one line that follow each other are one paragraph to Markdown. */
function withLineEntries({ blocks, lines }) {
    return blocks.flatMap((block) => {
        if (block.kind !== 'paragraph')
            return block;
        const later = lines
            .slice(block.line, block.endLine)
            .flatMap((text, index) => ((0,changelog/* lineEntryIn */.mV)(text) ? { ...block, line: block.line + index + 1, opensItem: false } : []));
        return [block, ...later];
    });
}
function rowIdentity({ cells, header }) {
    if (!header)
        return { kind: 'table', key: cells.map((cell) => (0,support_text/* fold */.AU)((0,markdown_outline/* plainText */.wh)(cell))).join('|') };
    const cellUnder = (...labels) => labels
        .map((label) => cells[header.cells.findIndex((cell) => (0,convention_labels/* startsWithLabel */.uh)((0,support_text/* fold */.AU)((0,markdown_outline/* plainText */.wh)(cell)), label))]?.raw)
        .find(Boolean);
    return {
        kind: 'row',
        key: (0,support_text/* comparable */.Zm)(cellUnder('location', 'origin', 'page') ?? cells[0]?.raw ?? ''),
        date: (0,dates/* findDate */.OJ)(cellUnder('archivedOn') ?? '')?.iso
    };
}
function identityOf(block, text, purpose) {
    const words = (0,support_text/* comparable */.Zm)(block.cells[0]?.raw ?? text);
    const entry = purpose.entries ? (0,changelog/* lineEntryIn */.mV)(text) : undefined;
    if (entry)
        return { kind: 'item', key: (0,support_text/* comparable */.Zm)(text), role: 'entry', date: entry.date?.iso };
    if (block.kind === 'heading' && !block.quoted && !block.listDepth)
        return { kind: 'section', key: words };
    if (block.kind === 'row')
        return rowIdentity(block);
    if (block.kind === 'definition')
        return { kind: 'footer', key: (0,changelog/* labelDefinedBy */.fU)(text) ?? text };
    if ((0,changelog/* isRotationMark */.Cd)(text))
        return { kind: 'footer', key: 'rotation' };
    if (block.kind === 'paragraph' && !(0,todos/* isTask */.Id)(block) && !block.opensItem && (0,fields/* holdsLabel */.JC)(text))
        return { kind: 'field', key: (0,support_text/* comparable */.Zm)(withoutDates(text.split(/[:\uff1a\n]/, 1)[0] ?? '')) };
    if (!block.opensItem)
        return { kind: 'prose', key: (0,support_text/* comparable */.Zm)(text) };
    return { kind: 'item', key: words.replace(/^\[[ x]\] /, ''), role: purpose.tasks || (0,todos/* isTask */.Id)(block) ? 'task' : undefined };
}
/** A part holds those after it that are deeper. */
function depthOf({ rank, listDepth, opensItem }, { kind }) {
    if (kind === 'section')
        return rank;
    return 10 + listDepth * 4 + (opensItem ? 0 : kind === 'row' ? 5 : 4);
}
function readParts(text, purpose) {
    const outline = (0,parse/* parseMarkdown */.D)(text);
    const resumes = purpose.tasks ? (0,todos/* readResumeBlocks */.W6)(outline).map(({ line }) => line) : [];
    const entries = new Map((purpose.entries ? (0,changelog/* readChangelog */.Tn)(outline, resumes) : []).map((entry) => [entry.line, entry]));
    const blocks = purpose.entries ? withLineEntries(outline) : outline.blocks;
    let gap = [];
    const take = (from, next) => {
        const lines = outline.lines.slice(from - 1, next && next.line - 1);
        gap = lines.splice(lines.findLastIndex((line) => /[^\s>]/.test(line)) + 1);
        return lines;
    };
    const root = { kind: 'section', key: '', lines: take(1, blocks[0]), gaps: new Map(), children: [] };
    const open = [{ part: root, depth: 0 }];
    const above = new Map();
    for (const [index, block] of blocks.entries()) {
        const blanks = gap;
        const lines = take(block.line, blocks[index + 1]);
        const identity = identityOf(block, lines.join('\n'), purpose);
        const entry = entries.get(block.line);
        if (entry)
            Object.assign(identity, { role: 'entry', date: entry.kind === 'unreleased' ? '9999' : entry.date?.iso });
        if (resumes.includes(block.line))
            identity.key = 'resume';
        const part = { ...identity, key: `${identity.kind} ${identity.key}`, lines, gaps: new Map(), children: [] };
        const depth = depthOf(block, part);
        while ((open.at(-1)?.depth ?? 0) >= depth)
            open.pop();
        // Link definitions and the rotation mark outlive the entry that they happen to follow.
        const inEntry = part.kind === 'footer' ? open.findIndex((outer) => outer.part.role === 'entry') : -1;
        if (inEntry > 0)
            open.length = inEntry;
        open.at(-1)?.part.children.push(part);
        open.push({ part, depth });
        above.set(part, blanks);
    }
    for (const { children } of [root, ...above.keys()]) {
        const seen = new Map();
        // New entries come on top, and other new parts below, so twins are counted from the end that stays.
        for (const part of purpose.entries ? children.toReversed() : children) {
            seen.set(part.key, (seen.get(part.key) ?? 0) + 1);
            if (seen.get(part.key) !== 1)
                part.key += `\n${seen.get(part.key)}`;
        }
        children.forEach((part, index) => part.gaps.set(children[index - 1]?.key ?? '', above.get(part) ?? []));
    }
    return root;
}
/** The blank lines between two parts that no version has side by side, as others of their kind are spaced. */
function usualGap(parent, part, previous) {
    if (part.kind === 'row' ||
        (!previous && (parent.lines.length === 0 || (parent.kind === 'item' && part.kind === 'item'))))
        return [];
    if (part.kind !== 'item' || previous?.kind !== 'item')
        return [''];
    const gaps = parent.children.flatMap((sibling) => (sibling.kind === 'item' ? [...sibling.gaps] : []));
    return gaps.find(([key]) => key.startsWith('item '))?.[1] ?? [];
}
function linesOfPart(parent) {
    return parent.lines.concat(parent.children.flatMap((part, index) => {
        const previous = parent.children[index - 1];
        return [...(part.gaps.get(previous?.key ?? '') ?? usualGap(parent, part, previous)), ...linesOfPart(part)];
    }));
}

;// CONCATENATED MODULE: ./build/handover/merge/lines.js






/** Without what a formatter changes: wrapping, a table's padding and a list's numbers. */
const substanceOf = (lines) => (0,support_text/* oneLine */.TN)(lines
    .join(' ')
    .replace(/^(\s*)\d+(?=[.)] )/, '$1')
    .replace(/\|/g, ' | ')
    .replace(/-{3,}/g, '---'));
/** The side that changed it, or undefined when each did so in its own way. */
function changedSide({ base, lead, other }, textOf) {
    if (textOf(other) === textOf(base) || textOf(other) === textOf(lead))
        return lead;
    return textOf(lead) === textOf(base) ? other : undefined;
}
function laterOf(lead, other) {
    if ((0,support_text/* oneLine */.TN)(withoutDates(lead)) !== (0,support_text/* oneLine */.TN)(withoutDates(other)))
        return undefined;
    return ((0,dates/* findDate */.OJ)(other)?.iso ?? '') > ((0,dates/* findDate */.OJ)(lead)?.iso ?? '') ? other : lead;
}
function mergeCells(versions, policy) {
    const { base, lead, other } = versions;
    const [old = [], first = [], second = []] = [base, lead, other].map((lines) => lines.join('\n').split(/(?<!\\)\|/));
    if (first.length !== second.length || (base.length && old.length !== first.length))
        return versions[policy.favoured];
    const cells = first.map((cell, at) => {
        const own = { base: old[at] ?? '', lead: cell, other: second[at] ?? '' };
        return changedSide(own, support_text/* oneLine */.TN) ?? (policy.index ? laterOf(cell, own.other) : undefined) ?? own[policy.favoured];
    });
    return cells.join('|').split('\n');
}
const stamps = ['lastUpdated', 'entriesBefore', 'archivedOn'];
const isStamp = (line) => stamps.some((label) => (0,convention_labels/* containsLabel */.s4)((0,support_text/* fold */.AU)(line), label));
const isTreeEntry = (line) => /^[\s\u2502]*\u251c/.test(line);
/** Merges a part's own lines. */
function mergeLines(versions, kind, policy) {
    const changed = changedSide(versions, (lines) => lines.join('\n')) ?? changedSide(versions, substanceOf);
    if (changed)
        return changed;
    if (kind === 'row')
        return mergeCells(versions, policy);
    return diff3Merge(versions.lead, versions.base, versions.other).flatMap(({ ok, conflict }) => {
        if (!conflict)
            return ok ?? [];
        const { a: lead, o: base, b: other } = conflict;
        if (base.length === 0 && [...lead, ...other].every(isTreeEntry))
            return (0,collections/* unique */.Am)([...lead, ...other]);
        if (lead.length !== other.length)
            return { lead, other }[policy.favoured];
        return lead.map((line, at) => {
            const own = { lead: line, other: other[at] ?? '' };
            if (line === own.other)
                return line;
            return (isStamp(line) ? laterOf(line, own.other) : undefined) ?? own[policy.favoured];
        });
    });
}

;// CONCATENATED MODULE: ./build/handover/merge/resume.js







/** The two resume blocks cannot be made into one, and only a person can choose. */
class Clash extends Error {
}
const textOf = ({ text, below }) => (0,support_text/* oneLine */.TN)([text, ...below].join(' '));
/** What either side has, without what either dropped. */
function united({ base, lead, other }) {
    const [old, first, second] = [base, lead, other].map((items) => new Set(items.map(support_text/* comparable */.Zm)));
    return [
        ...lead.filter((item) => !old?.has((0,support_text/* comparable */.Zm)(item)) || second?.has((0,support_text/* comparable */.Zm)(item))),
        ...other.filter((item) => !old?.has((0,support_text/* comparable */.Zm)(item)) && !first?.has((0,support_text/* comparable */.Zm)(item)))
    ];
}
const saysNothing = (text) => /^(?:|none|nothing|n a|rien|aucune?|neant|ras)$/.test((0,support_text/* fold */.AU)(text));
const sentencesOf = ({ text }) => (saysNothing(text) ? [] : text.split(/(?<=[.!?\u3002])\s+/));
function joined({ base, lead, other }) {
    const sentences = united({ base: sentencesOf(base), lead: sentencesOf(lead), other: sentencesOf(other) });
    const text = sentences.map((sentence, at) => at + 1 < sentences.length ? sentence.replace(/(?<![.!?\u3002:;])$/, '.') : sentence);
    const isWhole = [lead, other].some(({ below }) => below.some((line) => /^[>\s]*(?:```|~~~)/.test(line)));
    // The lines of two code blocks cannot be shuffled together.
    const below = isWhole
        ? [...lead.below, ...other.below]
        : united({ base: base.below, lead: lead.below, other: other.below });
    return { text: text.join(' ') || (below.length ? '' : lead.text), below };
}
const resumeDateOf = (text) => (0,todos/* readResumeBlocks */.W6)((0,parse/* parseMarkdown */.D)(text))[0]?.date?.iso ?? '';
/**
 * Merges the resume blocks field by field, and leaves the rest of the text to `mergeRest`. For that, each field that
 * differs gives way to one mark in all three versions.
 */
function mergeWithResume(texts, language, mergeRest) {
    const files = [texts.base, texts.lead, texts.other].map((text) => new text_file/* TextFile */.u(text));
    const outlines = files.map(({ text }) => (0,parse/* parseMarkdown */.D)(text));
    const blocks = outlines.map(todos/* readResumeBlocks */.W6);
    const dates = blocks.flatMap(([block]) => block?.date?.iso ?? []);
    const result = { joined: [], deferred: false };
    const values = new Map();
    let deferred = '';
    for (const key of resume_block/* stateKeys */.OX) {
        const [base, lead, other] = outlines.map((outline, at) => (0,resume_block/* fieldValue */.ag)(outline, blocks[at]?.[0]?.fields[key], key));
        if (!base || !lead || !other || (textOf(base) === textOf(lead) && textOf(base) === textOf(other)))
            continue;
        let value = changedSide({ base, lead, other }, textOf);
        if (!value && key === 'next') {
            value = textOf(lead) ? lead : other;
            if (value === lead)
                deferred = textOf(other);
        }
        else if (!value)
            result.joined.push(key);
        values.set(key, value ?? joined({ base, lead, other }));
    }
    // From Unicode's private use area, which no text of the user's holds.
    const markOf = (key) => `\uE000${key}\uE000`;
    for (const file of files) {
        if (new Set(dates).size > 1)
            (0,resume_block/* setDate */.XU)(file, dates.toSorted().at(-1) ?? '');
        for (const key of values.keys())
            (0,resume_block/* setField */.x)(file, key, markOf(key), language);
    }
    const [base = '', lead = '', other = ''] = files.map(({ text }) => text);
    const file = new text_file/* TextFile */.u(mergeRest({ base, lead, other }));
    if ((0,todos/* readResumeBlocks */.W6)((0,parse/* parseMarkdown */.D)(file.text)).length > Math.max(...blocks.map(({ length }) => length)))
        throw new Clash();
    for (const [key, value] of values) {
        if (!textOf(value))
            (0,resume_block/* setField */.x)(file, key, '', language);
        const at = file.lines.findIndex((line) => line.includes(markOf(key)));
        if (at < 0 && textOf(value))
            throw new Clash();
        const line = file.lines[at]?.replace(markOf(key), () => value.text).trimEnd();
        if (line !== undefined)
            file.splice(at + 1, 1, line ? [line, ...value.below] : value.below.slice(value.below.findIndex(Boolean)));
    }
    if (file.text.includes('\uE000') && !(texts.lead + texts.other).includes('\uE000'))
        throw new Clash();
    if (deferred)
        addIntents(file, [deferred], language);
    return { ...result, text: file.text, deferred: deferred !== '' };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
;// CONCATENATED MODULE: ./build/handover/merge/tree.js




const byKey = (parts) => new Map(parts.map((part) => [part.key, part]));
/** For each part that `others` lack, the key of the last one before it that they have. */
function placesOf(parts, others) {
    const places = new Map();
    let place = '';
    for (const part of parts) {
        if (others.has(part.key))
            place = part.key;
        else
            places.set(part, place);
    }
    return places;
}
/** Another heading over other contents is another section. */
function mayBe(gone, part) {
    const held = byKey(gone.children);
    return gone.kind !== 'section' || held.size === 0 || part.children.some(({ key }) => held.has(key));
}
/** A part that stands where one of its kind went is that one, reworded, and takes its key. */
function followRewording(base, side) {
    const slotOf = ([part, place]) => `${part.kind} ${place}`;
    const added = (0,collections/* groupBy */.$z)([...placesOf(side, byKey(base))].filter(([{ role }]) => !role), slotOf);
    const keys = new Map();
    for (const gone of placesOf(base, byKey(side))) {
        const candidates = (added.get(slotOf(gone)) ?? []).flatMap(([part]) => mayBe(gone[0], part) && !keys.has(part.key) ? part.key : []);
        if (!gone[0].role && candidates.length)
            keys.set((0,mod/* closest */.kp)(gone[0].key.slice(0, 200), candidates), gone[0].key);
    }
    const renamed = (key) => keys.get(key) ?? key;
    return side.map((part) => ({
        ...part,
        key: renamed(part.key),
        gaps: new Map([...part.gaps].map(([key, gap]) => [renamed(key), gap]))
    }));
}
/** Two closes of one day may bear one title, and are still two entries. */
function separateTwins({ base, lead, other }) {
    const [known, twins] = [byKey(base), byKey(lead)];
    return other.map((part) => {
        const twin = known.has(part.key) ? undefined : twins.get(part.key);
        const isTwin = twin?.role === 'entry' && !twin.children.some(({ kind }) => kind === 'section' || kind === 'item');
        return isTwin && substanceOf(linesOfPart(twin)) !== substanceOf(linesOfPart(part))
            ? { ...part, key: `${part.key}\ntwin` }
            : part;
    });
}
/** Two new paragraphs in one place may contradict each other, so only the favoured side keeps its own. */
function withoutCompetingProse(versions, policy) {
    const { base, lead, other } = versions;
    const newProse = (own, facing) => {
        const shared = byKey(facing);
        return new Map([...placesOf(own, byKey(base))].filter(([{ kind, key }]) => kind === 'prose' && !shared.has(key)));
    };
    const prose = { lead: newProse(lead, other), other: newProse(other, lead) };
    const taken = new Set(prose.lead.values());
    const contested = new Set([...prose.other.values()].filter((place) => taken.has(place)));
    const yielding = policy.favoured === 'lead' ? 'other' : 'lead';
    return { ...versions, [yielding]: versions[yielding].filter((part) => !contested.has(prose[yielding].get(part))) };
}
/** Every part of either side, each after the one that it followed, and the newest first. */
function inOrder({ base, lead, other }) {
    const known = byKey(base);
    const orderOf = (parts, among) => {
        const keys = byKey(among);
        return parts.flatMap(({ key }) => (keys.has(key) ? key : [])).join('\0');
    };
    const isRearranged = (side) => orderOf(side, base) !== orderOf(base, side);
    const isLeadKept = isRearranged(lead) || !isRearranged(other);
    const [parts, rest] = isLeadKept ? [[...lead], other] : [[...other], lead];
    const [present, inRest] = [byKey(parts), byKey(rest)];
    const precedes = (next, part) => {
        if (next.date && part.date && next.date !== part.date)
            return next.date > part.date;
        // Placed above them, a section would take in what belongs to the one before.
        if (part.kind === 'section' && !['section', 'footer'].includes(next.kind))
            return true;
        const isCompeting = !known.has(next.key) && !inRest.has(next.key) && !known.has(part.key);
        return isCompeting && (next.kind === part.kind ? isLeadKept : part.kind === 'footer');
    };
    let previous;
    for (const part of rest) {
        if (!present.has(part.key)) {
            let at = parts.findIndex(({ key }) => key === previous) + 1;
            while (parts[at] && precedes(parts[at], part))
                at += 1;
            parts.splice(at, 0, part);
        }
        previous = part.key;
    }
    return parts;
}
/** What is left of a part that one side removed: only what the other added under it. */
function remainsOf(base, part, side, policy) {
    const isEdited = substanceOf(part.lines) !== substanceOf(base.lines);
    // A task that was ticked, or a row that was restamped, goes all the same.
    const clashes = isEdited && part.role !== 'task' && !(policy.index && part.kind === 'row');
    if (clashes && policy.favoured === side)
        return [part];
    const children = mergeChildren({ base: base.children, lead: [], other: [], [side]: part.children }, policy);
    return children.length ? [{ ...part, children }] : [];
}
function mergeChildren(given, policy) {
    const { base } = given;
    const lead = followRewording(base, given.lead);
    const other = separateTwins({ base, lead, other: followRewording(base, given.other) });
    const versions = withoutCompetingProse({ base, lead, other }, policy);
    const sides = [base, versions.lead, versions.other].map(byKey);
    return inOrder(versions).flatMap((part) => {
        const [old, first, second] = sides.map((side) => side.get(part.key));
        if (first && second)
            return mergePart({ base: old ?? { ...part, lines: [], children: [] }, lead: first, other: second }, policy);
        return old ? remainsOf(old, part, first ? 'lead' : 'other', policy) : part;
    });
}
function mergePart({ base, lead, other }, policy) {
    return {
        ...lead,
        lines: mergeLines({ base: base.lines, lead: lead.lines, other: other.lines }, lead.kind, policy),
        gaps: new Map([...other.gaps, ...lead.gaps]),
        children: mergeChildren({ base: base.children, lead: lead.children, other: other.children }, policy)
    };
}
/** A task is known by its words and those of the tasks above it, in whichever section it stands. */
const taskName = (part, above) => part.role === 'task' ? `${above}\n${part.key.split('\n', 1)[0]}` : '';
function countTasks({ children }, above = '', counts = new Map()) {
    for (const part of children) {
        const name = taskName(part, above);
        if (name)
            counts.set(name, (counts.get(name) ?? 0) + 1);
        countTasks(part, name, counts);
    }
    return counts;
}
const indentOf = ({ lines }) => lines[0]?.search(/\S/) ?? 0;
function outdented(part, width) {
    const lines = part.lines.map((line) => line.replace(new RegExp(`^[ \\t]{0,${Math.max(width, 0)}}`), ''));
    return { ...part, lines, gaps: new Map(), children: part.children.map((child) => outdented(child, width)) };
}
/** Drops the tasks that one side removed while the other moved them or added to them, and those that both moved. */
function dropSurplusTasks(merged, versions) {
    const [base, lead, other] = [versions.base, versions.lead, versions.other].map((root) => countTasks(root));
    const seen = new Map();
    const isSurplus = (name) => {
        const [old = 0, first = 0, second = 0] = [base, lead, other].map((counts) => counts?.get(name));
        seen.set(name, (seen.get(name) ?? 0) + 1);
        return (seen.get(name) ?? 0) > Math.max(first + second - old, Math.min(first, second));
    };
    const visit = (parent, above) => {
        parent.children = parent.children.flatMap((part) => {
            const name = taskName(part, above);
            visit(part, name);
            if (!name || !isSurplus(name))
                return part;
            return part.children.map((child) => outdented(child, indentOf(child) - indentOf(part)));
        });
    };
    visit(merged, '');
}
function mergeTrees(versions, policy) {
    const merged = mergePart(versions, policy);
    dropSurplusTasks(merged, versions);
    return merged;
}

;// CONCATENATED MODULE: ./build/handover/merge/text.js



function mergeText(texts, policy, language) {
    const mergeParts = ({ base, lead, other }) => {
        const parts = { base: readParts(base, policy), lead: readParts(lead, policy), other: readParts(other, policy) };
        return linesOfPart(mergeTrees(parts, policy)).join('\n') + (lead.endsWith('\n') ? '\n' : '');
    };
    return policy.tasks
        ? mergeWithResume(texts, language, mergeParts)
        : { text: mergeParts(texts), joined: [], deferred: false };
}

;// CONCATENATED MODULE: ./build/handover/merge/merge.js
















function merge_purposeOf({ path, roles, level }) {
    const isRotated = roles.includes('archive') && (0,paths/* parentOf */.gN)(path) === `${level.archives}/changelog`;
    const purpose = {
        tasks: roles.includes('todos'),
        entries: roles.includes('changelog') || isRotated,
        index: roles.includes('docs-index') || roles.includes('archive-index')
    };
    const isMap = roles.includes('map') || roles.includes('zone-map');
    return level.adopted && (isMap || Object.values(purpose).includes(true)) ? purpose : undefined;
}
/** With the side that is being brought in as `lead`. */
function readVersions({ git }, { path, base, ours, theirs }) {
    if (!ours || !theirs)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({ en: 'One side deleted or moved it.', fr: 'L\u2019une des deux branches l\u2019a supprim\u00e9 ou d\u00e9plac\u00e9.' }));
    const [own = '', brought = '', common = ''] = (0,blobs/* readBlobs */.b)(git, [ours, theirs, ...(base ? [base] : [])]).map((blob) => {
        if (typeof blob === 'string')
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: 'One of its versions is too large, or is not in this clone.',
                fr: 'Une de ses versions est trop grosse, ou manque \u00e0 ce clone.'
            }));
        return text_file/* TextFile */.u.from(blob, path).text;
    });
    // Where two branches were merged into each other, git's common version holds markers of its own.
    const old = common
        .split('\n')
        .filter((line) => !/^(?:[<|>]{9,}(?: |$)|={9}$)/.test(line))
        .join('\n');
    const refusal = (0,markdown_refusal/* refusalOf */.Of)(own) ?? (0,markdown_refusal/* refusalOf */.Of)(brought) ?? (0,markdown_refusal/* refusalOf */.Of)(old);
    if (refusal)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `In one of its versions, ${(0,markdown_refusal/* describeRefusal */.a2)(refusal)}`,
            fr: `Dans une de ses versions, ${(0,markdown_refusal/* describeRefusal */.a2)(refusal)}`
        }));
    return { base: old, lead: brought, other: own };
}
/** Whether the file holds what git left there: what both sides have or either added, and nothing of anyone else's. */
function isAsGitLeftIt({ lines, format }, versions) {
    // Git takes UTF-16 for binary, and leaves one side as it is.
    if (format.encoding.startsWith('utf-16'))
        return [versions.lead, versions.other].includes(lines.join('\n'));
    const linesIn = (text) => new Set(text.map((line) => line.replace(/^\uFEFF/, '')).filter(Boolean));
    const [base, lead, other] = [
        linesIn(versions.base.split('\n')),
        linesIn(versions.lead.split('\n')),
        linesIn(versions.other.split('\n'))
    ];
    const present = linesIn(lines);
    return (lines.some(isMarker) &&
        [...present].every((line) => base.has(line) || lead.has(line) || other.has(line) || isMarker(line)) &&
        [...lead, ...other].every((line) => present.has(line) || base.has(line)));
}
const withoutBlankLines = (text) => text.replace(/^\s*\n/gm, '');
/** Throws, with the reason, when the file is left as it is. */
function resolve(repository, draft, conflict, doc) {
    const { path } = conflict;
    const purpose = doc && merge_purposeOf(doc);
    if (!doc || !purpose || !conflict.isPlain)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({ en: 'It is neither a pillar nor an index.', fr: 'Ce n\u2019est ni un pilier ni un index.' }));
    const read = readVersions(repository, conflict);
    // In a rebase or a cherry-pick the commit that is being applied has the last word, whatever its date.
    const isOursFirst = stoppedCommand(repository) === 'merge' && resumeDateOf(read.other) >= resumeDateOf(read.lead);
    const versions = isOursFirst ? { ...read, lead: read.other, other: read.lead } : read;
    // The markers keep the pillars from being read, so the level may not know its language.
    const language = doc.level.block?.language ?? (0,convention_labels/* languageOfLabels */.zj)(versions.lead) ?? (0,docs/* languageOf */.eX)(doc.repo, doc.level);
    const mergeFor = (favoured) => mergeText(versions, { ...purpose, favoured }, language);
    // Wherever the result depends on which side is favoured, only a person can choose.
    const { text: ours, ...told } = mergeFor(isOursFirst ? 'lead' : 'other');
    const theirs = mergeFor(isOursFirst ? 'other' : 'lead').text;
    const file = draft.open(path);
    const now = readingsOf(file.lines);
    const isSame = (left, right) => withoutBlankLines(left) === withoutBlankLines(right);
    if (ours !== theirs && isSame(ours, now.ours) && isSame(theirs, now.theirs))
        throw new Clash();
    const text = withMarkers({ ours, theirs }, file.lines);
    if (file.text !== text && !isAsGitLeftIt(file, versions)) {
        const [add, redo] = [`git add ${(0,support_text/* shellWord */.r7)(path)}`, `git checkout --merge ${(0,support_text/* shellWord */.r7)(path)}`].map(support_text/* quote */.hD);
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `It was edited since git stopped. Finish it and run ${add}, or drop those edits with ${redo} and run this again.`,
            fr: `Il a \u00e9t\u00e9 modifi\u00e9 depuis l\u2019arr\u00eat de git. Terminez-le puis lancez ${add}, ou abandonnez ces modifications avec ${redo} et relancez cette commande.`
        }));
    }
    file.rewrite(text);
    const clashes = file.lines.flatMap((line, index) => (ours !== theirs && /^<{7}/.test(line) ? index + 1 : []));
    return { ...told, language, clashes };
}
/** What the user should know of a file. */
function notesOn(path, { joined, deferred, language, clashes }) {
    const fields = (0,support_text/* listed */.KE)(joined.map((key) => (0,support_text/* quote */.hD)((0,convention_labels/* label */.Pf)(key, language))), 4);
    return [
        clashes.length
            ? (0,locale/* say */.cv)({ en: `Resolved a part of ${path}.`, fr: `R\u00e9solu en partie : ${path}.` })
            : (0,locale/* say */.cv)({ en: `Resolved ${path}.`, fr: `R\u00e9solu : ${path}.` }),
        ...(deferred
            ? [
                (0,locale/* say */.cv)({
                    en: "  The other side's next step is now a task.",
                    fr: '  La prochaine \u00e9tape de l\u2019autre branche est devenue une t\u00e2che.'
                })
            ]
            : []),
        ...(fields
            ? [
                (0,locale/* say */.cv)({
                    en: `  Both sides' words are kept in ${fields}: read them once.`,
                    fr: `  Le texte des deux branches est conserv\u00e9 dans ${fields} : relisez-le.`
                })
            ]
            : [])
    ];
}
function describeClashes({ clashes }) {
    const [lines, plural] = [(0,support_text/* listed */.KE)(clashes.map(String)), clashes.length > 1 ? 's' : ''];
    return (0,locale/* say */.cv)({
        en: `Both sides changed the passage${plural} at line${plural} ${lines}.`,
        fr: `Les deux branches ont modifi\u00e9 ${plural ? 'les passages des lignes' : 'le passage de la ligne'} ${lines}.`
    });
}
function reasonOf(error) {
    if (error instanceof support_errors/* UserError */.yo)
        return error.message;
    if (!(error instanceof Clash))
        throw error;
    return (0,locale/* say */.cv)({ en: 'Both sides changed the same passage.', fr: 'Les deux branches ont modifi\u00e9 le m\u00eame passage.' });
}
/** Resolves and stages the pillars and indexes on which git has stopped. Any other file is left as it is. */
function merge_merge({ dryRun }) {
    const workspace = new engine_workspace/* Workspace */.a();
    const repository = workspace.repository;
    if (!repository)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: '`cloture merge` needs a git repository. Run it where git has stopped on a conflict.',
            fr: '`cloture merge` exige un d\u00e9p\u00f4t git. Lancez-le l\u00e0 o\u00f9 git s\u2019est arr\u00eat\u00e9 sur un conflit.'
        }));
    return (0,session/* withWriter */.U)(workspace, dryRun, async (writer) => {
        const repo = await (0,one_shot/* openRepo */.B)(workspace);
        const draft = writer.draft(repo);
        const conflicts = listUnmerged(repository.git);
        const result = {
            dryRun,
            written: [],
            diff: [],
            notes: [],
            resolved: [],
            left: [],
            stopped: stoppedCommand(repository)
        };
        for (const conflict of conflicts) {
            const { path } = conflict;
            try {
                const resolution = resolve(repository, draft, conflict, repo.doc(path.normalize('NFC')));
                result.notes.push(...notesOn(path, resolution));
                if (resolution.clashes.length)
                    result.left.push({ path, reason: describeClashes(resolution), partly: true });
                else
                    result.resolved.push(path);
            }
            catch (error) {
                result.left.push({ path, reason: reasonOf(error) });
            }
        }
        const unmerged = new Set(conflicts.map(({ path }) => path.normalize('NFC')));
        for (const doc of repo.docs.filter(({ path, facts }) => facts.refusal && !unmerged.has(path))) {
            if ((0,markdown_refusal/* conflictLine */.XX)((0,docs/* linesOf */.Dx)(doc)))
                result.left.push({
                    path: doc.path,
                    reason: (0,locale/* say */.cv)({
                        en: 'Its markers were staged or committed, so git no longer offers the three versions.',
                        fr: 'Ses marqueurs ont \u00e9t\u00e9 index\u00e9s ou commit\u00e9s : git ne fournit plus les trois versions.'
                    })
                });
        }
        await writer.save(draft);
        if (!dryRun)
            markResolved(repository.git, result.resolved);
        return { ...result, written: writer.written, diff: writer.diff };
    });
}

;// CONCATENATED MODULE: ./build/commands/merge.js



function merge_verdictOf({ dryRun, resolved, left, stopped }) {
    if (resolved.length + left.length === 0)
        return (0,locale/* say */.cv)({
            en: 'Git reports no conflict, so there is nothing to resolve.',
            fr: 'Git ne signale aucun conflit : il n\u2019y a rien \u00e0 r\u00e9soudre.'
        });
    if (dryRun)
        return (0,locale/* say */.cv)({ en: 'Dry run: nothing was written or staged.', fr: 'Simulation : rien n\u2019a \u00e9t\u00e9 \u00e9crit ni index\u00e9.' });
    const next = `\`git ${stopped ? `${stopped} --continue` : 'status'}\``;
    return left.length
        ? (0,locale/* say */.cv)({
            en: `Resolve what is left by hand and \`git add\` it, then run ${next}.`,
            fr: `R\u00e9solvez le reste \u00e0 la main, indexez-le avec \`git add\`, puis lancez ${next}.`
        })
        : (0,locale/* say */.cv)({
            en: `Every conflict is resolved and staged. Run ${next}.`,
            fr: `Tous les conflits sont r\u00e9solus et index\u00e9s. Lancez ${next}.`
        });
}
const merge_command = {
    options: { 'dry-run': command/* common */.sh['dry-run'], format: command/* common */.sh.format },
    notes: `Run it when a merge, a rebase or a cherry-pick has stopped on conflicts. It resolves and stages the pillars
and the indexes, and names every other conflict. It exits 1 while one is left.
\`git checkout --merge FILE\` brings a conflict back.`,
    async run(args) {
        const merged = await merge_merge({ dryRun: args.has('dry-run') });
        args.print({ version: 1, ...merged }, () => [
            ...merged.diff,
            ...merged.notes,
            ...merged.left.map(({ path, reason, partly }) => partly
                ? (0,locale/* say */.cv)({ en: `Left markers in ${path}. ${reason}`, fr: `${path} garde des marqueurs. ${reason}` })
                : (0,locale/* say */.cv)({ en: `Left ${path} as it is. ${reason}`, fr: `${path} reste tel quel. ${reason}` })),
            merge_verdictOf(merged)
        ]);
        return merged.left.length ? 1 : 0;
    }
};

// EXTERNAL MODULE: ./build/handover/resume.js
var resume = __webpack_require__(2147);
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
        const briefing = await (0,resume.resume)({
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
var convention_budgets = __webpack_require__(8595);
;// CONCATENATED MODULE: ./build/maintenance/rotate.js

















function rotate(options) {
    return maintain(options, `rotate ${options.root ?? ''}`, ({ workspace, repo, draft }) => {
        const level = requireAdopted(repo.levelOf(options.root === undefined ? (workspace.here ?? '') : workspace.scope));
        const moved = planRotation(draft, repo, level, options.date);
        const kept = convention_budgets/* entriesKeptByRotation */.KK;
        return [
            moved
                ? (0,locale/* say */.cv)({
                    en: `Moved ${(0,support_text/* count */.U9)(moved, 'entry', 'entries')} to ${level.archives}/changelog/, and kept the newest ${kept}.`,
                    fr: `${(0,support_text/* count */.U9)(moved, 'entr\u00e9e d\u00e9plac\u00e9e', 'entr\u00e9es d\u00e9plac\u00e9es')} vers ${level.archives}/changelog/ ; les ${kept} plus r\u00e9centes restent.`
                })
                : (0,locale/* say */.cv)({
                    en: `Nothing to rotate: ${level.changelog} holds no more than the newest ${kept} entries.`,
                    fr: `Rien \u00e0 archiver : ${level.changelog} ne compte pas plus de ${kept} entr\u00e9es.`
                })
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
    const [kept, old] = [entries.slice(0, convention_budgets/* entriesKeptByRotation */.KK), entries.slice(convention_budgets/* entriesKeptByRotation */.KK)];
    if (!old[0])
        return 0;
    if (!isNewestFirst(doc))
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `Cannot rotate ${(0,support_text/* quote */.hD)(doc.path)}: its oldest entries are on top. Put the newest first.`,
            fr: `Rotation de ${(0,support_text/* quote */.hD)(doc.path)} impossible : ses entr\u00e9es les plus anciennes sont en haut. Placez les plus r\u00e9centes en premier.`
        }));
    const archives = requireArchives(level);
    const secret = doc.facts.secrets?.find(({ line }) => line >= (old[0]?.line ?? 0));
    if (secret)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `Cannot rotate ${(0,support_text/* quote */.hD)(doc.path)}: line ${secret.line} holds ${secret.kind}. Remove it and revoke it first.`,
            fr: `Rotation de ${(0,support_text/* quote */.hD)(doc.path)} impossible : la ligne ${secret.line} contient un secret (${(0,kinds/* describeKind */.S)(secret.kind)}). Commencez par le retirer et le r\u00e9voquer.`
        }));
    // The archives are opened first so that they are written first: a killed run may repeat an entry, but never lose one.
    const source = text_file/* TextFile */.u.from(draft.read(doc.path), doc.path);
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
    const origin = (0,paths/* relativeTo */.Mf)(level.root, level.changelog);
    const definitions = source.lines.filter(changelog/* labelDefinedBy */.fU);
    const rows = [];
    for (const [name, group] of byMonth) {
        const location = `${archives}/changelog/${name}.md`;
        requireCommittable(repo, location);
        const isNew = !draft.exists(location);
        const file = isNew
            ? draft.create(location, source.sibling(`${(0,archive_header/* formatRotationHeader */.PH)({ date, origin, month: name }, language)}\n`))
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
    const where = `\`${(0,paths/* relativeTo */.Mf)((0,paths/* parentOf */.gN)(level.changelog), archives)}/changelog/\``;
    file.insertBlock(first, `> ${(0,convention_labels/* label */.Pf)('entriesBefore', language)} ${oldestKept}${language === 'fr' ? ' : voir' : ': see'} ${where}`);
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
            (0,locale/* say */.cv)({
                en: '`cloture explain ID` shows one with examples.',
                fr: '`cloture explain ID` en pr\u00e9sente une, avec des exemples.'
            })
        ]);
        return 0;
    }
};

// EXTERNAL MODULE: ./build/convention/page-header.js
var page_header = __webpack_require__(9485);
;// CONCATENATED MODULE: ./build/convention/stamp.js

const statusLabel = /(?<!\p{L})statu[st][^:\uff1a\n]{0,20}(?:[:\uff1a](?:\s?(?:\*\*|__)(?=\s))?|$)/imu;
const scopeMark = '(?:commit|digest|empreinte) `?[\\da-f]{6,40}`?';
const stampParts = [
    '[\u2705\ud83d\udfe1\ud83d\udd34\\uFE0F]|&#x[\\da-f]+;',
    '[\u00e0a] jour|up.to.date|current|[\u00e0a] v[\u00e9e]rifier|to (?:be )?(?:verif(?:y|ied)|check)|obsol[e\u00e8]te|outdated|p[\u00e9e]rim[\u00e9e]e?',
    '(?:last )?(?:checked|verified)(?: on)?|v[\u00e9e]rifi[\u00e9e]e? le',
    scopeMark
];
// What follows a stamp on its line without belonging to the status.
const nextField = /^[\s.*_)]*(?:$|[\u00b7|\n]|<br|(?<=\*\*|__)\p{L})/u;
/** The lines of a status field with a new stamp. Remarks after the old one, and other fields on its lines, stay. */
function restamped(field, { status, checked }, stamp, { date, language }) {
    const text = field.normalize('NFC');
    const { 0: label = '', index = 0 } = statusLabel.exec(text) ?? {};
    const opening = text.slice(0, index + label.length) + (/[:\uff1a]/.test(label) ? '' : ':');
    const value = text.slice(index + label.length);
    const parts = [...stampParts, ...(checked ? [(0,support_text/* escapeRegExp */.Nt)(checked.written)] : [])].join('|');
    // One word that is no status of ours, such as "draft", is replaced like one.
    const unknown = status ? '' : '(?:\\s*\\p{L}+)?';
    const [old = ''] = new RegExp(`^${unknown}(?:[\\s,;:>*_(\u2014\u2013-]{0,12}(?:${parts})){0,12}`, 'iu').exec(value) ?? [];
    const withoutMark = (part) => part.replace(new RegExp(`, ${scopeMark}`, 'i'), '');
    let rest = value.slice(old.length);
    if (checked && !old.includes(checked.written))
        rest = rest.replace(new RegExp(`(?<=(?:checked|verified|reviewed|v\u00e9rifi\u00e9)[^,;]{0,20})${(0,support_text/* escapeRegExp */.Nt)(checked.written)}`, 'i'), date);
    // The reason why a page was doubtful must not read as a remark on the new stamp.
    if (status !== 'current' && !nextField.test(rest))
        return `${opening} ${stamp}${language === 'fr' ? ' ; avant :' : '; was:'} ${withoutMark(old + rest).trimStart()}`;
    if ((old.match(/\*\*/g)?.length ?? 0) % 2)
        rest = rest.replace('**', '');
    if (old.includes('('))
        rest = rest.startsWith(')') ? rest.slice(1) : rest.replace(/^[,;]? ?/, ' (');
    return `${opening} ${stamp}${withoutMark(rest)}`;
}

// EXTERNAL MODULE: ./build/levels/scope.js
var levels_scope = __webpack_require__(9374);
// EXTERNAL MODULE: ./build/review/drift.js
var review_drift = __webpack_require__(874);
;// CONCATENATED MODULE: ./build/maintenance/verify.js
















function verify({ scope = [], ...options }) {
    return maintain(options, `verify ${[...options.pages, ...scope].join(' ')}`, ({ workspace, repo, draft }) => {
        const pages = (0,collections/* unique */.Am)(options.pages.map((page) => pathArgument(workspace, page))).map((path) => {
            requireAdopted(repo.levelOf(path));
            const stamped = repo.doc(path);
            requireReadable(stamped);
            if (!stamped?.facts.page)
                throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                    en: `${(0,support_text/* quote */.hD)(path)} is not a doc page. Indexes, ADRs, plans and dated logs carry no status.`,
                    fr: `${(0,support_text/* quote */.hD)(path)} n\u2019est pas une fiche. Les index, ADR, plans et journaux dat\u00e9s n\u2019ont pas de statut.`
                }));
            const header = scope.length
                ? setScope(draft.open(stamped.path), stamped.facts.page, scope, (0,docs/* languageOf */.eX)(repo, stamped.level))
                : stamped.facts.page;
            const doc = { ...stamped, facts: { ...stamped.facts, page: header } };
            requireLiveScope(doc, scope);
            return { doc, header, stamped };
        });
        for (const { doc, header } of pages) {
            const language = (0,docs/* languageOf */.eX)(repo, doc.level);
            stamp(draft.open(doc.path), header, (0,page_header/* formatStatus */.me)(options.date, (0,levels_scope/* scopeDigest */.h$)(doc), language), options.date, language);
            const row = (0,docs_index/* docsIndexOf */.dZ)(repo, doc.level).rows.get(doc.path);
            if (row)
                restampRow(draft, row, header, options.date, scope.length > 0);
        }
        // New rows come last, because they shift the lines of the others. The line that one follows may have been restamped.
        const atLineEnd = (edit) => ({
            ...edit,
            column: (draft.open(edit.path).lines[edit.line - 1]?.length ?? 0) + 1
        });
        draft.apply(pages.flatMap(({ doc, header }) => newRow(doc, header, options.date)).map(atLineEnd));
        return pages.flatMap(({ doc, stamped }) => [
            (0,locale/* say */.cv)({
                en: `Stamped ${doc.path} as up to date on ${options.date}.`,
                fr: `${doc.path} est marqu\u00e9e \u00e0 jour au ${options.date}.`
            }),
            ...((0,levels_scope/* scopeOf */.Od)(doc).length ? changesSinceStamp(stamped) : [withoutScope(doc)])
        ]);
    });
}
function changesSinceStamp(doc) {
    const drift = (0,review_drift/* driftOf */.$)(doc);
    if (!drift)
        return [];
    const [files, hints] = [(0,support_text/* listed */.KE)(drift.files.map(support_text/* quote */.hD), 10), (0,review_drift/* driftHints */.S)(doc, drift)];
    const since = `${drift.since.id.slice(0, 7)}, ${drift.since.date}`;
    return [
        (0,locale/* say */.cv)({
            en: `  Changed since the last stamp (${since}): ${files}.`,
            fr: `  Modifications depuis la derni\u00e8re v\u00e9rification (${since}) : ${files}.`
        }),
        `  ${hints}`
    ];
}
function withoutScope({ path }) {
    const command = `\`cloture verify ${(0,support_text/* shellWord */.r7)(path)} --scope GLOB\``;
    return (0,locale/* say */.cv)({
        en: `  It has no scope, so it can never drift. Tie it to its code with ${command}.`,
        fr: `  Elle n\u2019a pas de port\u00e9e : aucune d\u00e9rive ne sera jamais signal\u00e9e. Reliez-la \u00e0 son code avec ${command}.`
    });
}
function requireLiveScope(doc, given) {
    const globs = (0,levels_scope/* scopeOf */.Od)(doc);
    const isRead = (glob) => globs.some(({ written }) => written === glob.normalize('NFC'));
    const dead = globs.find(({ files }) => files.length === 0)?.written ?? given.find((glob) => !glob.startsWith('!') && !isRead(glob));
    if (dead === undefined)
        return;
    const remedy = given.length
        ? (0,locale/* say */.cv)({ en: "Give it from the root of the page's level.", fr: 'Indiquez-la depuis la racine du niveau de la fiche.' })
        : (0,locale/* say */.cv)({ en: 'Correct it first, or archive the page.', fr: 'Corrigez-la d\u2019abord, ou archivez la fiche.' });
    throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
        en: `The scope ${(0,support_text/* quote */.hD)(dead)} of ${(0,support_text/* quote */.hD)(doc.path)} matches no file. ${remedy}`,
        fr: `La port\u00e9e ${(0,support_text/* quote */.hD)(dead)} de ${(0,support_text/* quote */.hD)(doc.path)} ne correspond \u00e0 aucun fichier. ${remedy}`
    }));
}
/** Returns the header as it then reads. */
function setScope(file, { scopeField, statusField }, globs, language) {
    const value = globs.map((glob) => `\`${(0,support_text/* oneLine */.TN)(glob)}\``).join(', ');
    const field = (0,convention_labels/* formatField */.Wd)('scope', value, language);
    if (scopeField) {
        const { line, endLine } = scopeField;
        const [first = '', ...wrapped] = file.lines.slice(line - 1, endLine);
        const joined = [first, ...wrapped.map((text) => text.replace(/^[>\s]+/, ''))].join(' ');
        const [start, end] = (0,fields/* locateField */.Dz)(joined, 'scope').value;
        const label = joined.slice(0, start).replace(/(?<=\S)$/, ' ');
        file.splice(line, endLine - line + 1, [label + value + joined.slice(end)]);
    }
    else if (statusField)
        file.splice(statusField.endLine + 1, 0, [`> ${field}`]);
    else
        addField(file, field);
    return (0,page_header/* readPageHeader */.BF)((0,parse/* parseMarkdown */.D)(file.text));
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
    addField(file, (0,convention_labels/* formatField */.Wd)('status', status, language));
}
function addField(file, field) {
    const { blocks, bodyStart } = (0,parse/* parseMarkdown */.D)(file.text);
    const line = `> ${field}`;
    const fields = blocks.slice(0, 2).find(({ quoted, cells }) => quoted && /^(?:\*\*|__)/.test(cells[0]?.raw ?? ''));
    if (fields)
        file.splice(fields.line, 0, [line]);
    else
        file.insertBlock(bodyStart + 1, line);
}
function restampRow(draft, { index, table, row }, { scope }, date, isNewScope) {
    const file = draft.open(index.path);
    const line = file.lines[row.line - 1] ?? '';
    const cells = line.split(/(?<!\\)\|/);
    const shift = line.trimStart().startsWith('|') ? 1 : 0;
    const globs = scope.map(({ glob }) => glob);
    const isScopeStale = globs.length > 0 && row.cells[(0,indexes/* columnOf */.uV)(table, 'scope')]?.paths.some((glob) => !globs.includes(glob));
    const values = [
        ['status', (0,page_header/* statusMark */.w8)('current')],
        ['checkedOn', date]
    ];
    if (isNewScope || isScopeStale)
        values.push(['scope', globs.map((glob) => `\`${glob}\``).join(', ')]);
    for (const [key, value] of values) {
        const column = (0,indexes/* columnOf */.uV)(table, key);
        if (column >= 0 && column + shift < cells.length && cells[column + shift]?.trim() !== value)
            cells[column + shift] = ` ${value} `;
    }
    file.splice(row.line, 1, [cells.join('|')]);
}
function newRow(doc, header, date) {
    if ((0,docs_index/* docsIndexOf */.dZ)(doc.repo, doc.level).reached.has(doc.path))
        return [];
    const edit = (0,docs_index/* addPageRow */.xq)({
        ...doc,
        facts: { ...doc.facts, page: { ...header, status: 'current', checked: { written: date, iso: date } } }
    });
    return edit ? [edit] : [];
}

;// CONCATENATED MODULE: ./build/commands/verify.js



const verify_command = {
    operands: { name: 'PAGE...', min: 1, max: Infinity },
    options: {
        scope: { value: 'GLOB', multiple: true, help: "set the page's scope, from its level's root; may be repeated" },
        root: command/* common */.sh.root,
        'dry-run': command/* common */.sh['dry-run'],
        date: command/* common */.sh.date,
        format: command/* common */.sh.format
    },
    notes: 'Run it only after you have checked the page against the code: the stamp says that you did.',
    run: async (args) => printOutcome(args, await verify({ ...args.writing, pages: args.operands, scope: args.list('scope') }))
};

;// CONCATENATED MODULE: ./build/handover/receipt.js


const done = (reason) => ({ status: 'done', ...(reason && { reason }) });
const receipt_skipped = (reason) => ({ status: 'skipped', reason });
const failed = (reason) => ({ status: 'failed', reason });
const noneGiven = () => receipt_skipped((0,locale/* say */.cv)({ en: 'none given', fr: 'rien de fourni' }));
const leftToOrchestrator = () => receipt_skipped((0,locale/* say */.cv)({ en: 'it is left to the orchestrator', fr: 'cela revient \u00e0 l\u2019orchestrateur' }));
/** One step's failure is reported, and does not stop the others. */
async function tryStep(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof support_errors/* UserError */.yo)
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
        const [stamp, state] = [(0,hash/* digest */.br)(JSON.stringify(content)), before === undefined ? '' : (0,hash/* digest */.br)(before)];
        const [doneStamp, doneState] = this.steps[key]?.split(' ') ?? [];
        if (doneStamp === stamp && (!state || doneState !== state))
            return done((0,locale/* say */.cv)({ en: 'by an earlier call with this id', fr: 'par un appel pr\u00e9c\u00e9dent avec cet identifiant' }));
        const result = await work();
        if (result.status === 'done')
            this.note(key, `${stamp} ${state}`);
        return result;
    }
}

;// CONCATENATED MODULE: ./build/handover/changelog.js








function formatEntry(entry, journal, { date, language }) {
    const title = asProse(entry.title);
    const fields = ['what', 'why', 'rollback'].flatMap((key) => entry[key]?.trim() ? [[key, asProse(entry[key])]] : []);
    if (journal === 'date-titre')
        return [`## ${date}, ${title}`, ...fields.map(([key, value]) => (0,convention_labels/* formatField */.Wd)(key, value, language))].join('\n\n');
    const sentence = (text) => (/[.!?\u3002]$/.test(text) ? text : `${text}.`);
    const rest = fields.map(([key, value]) => sentence(key === 'what' ? value : `${(0,convention_labels/* label */.Pf)(key, language)}${(0,convention_labels/* colon */.kx)(language)} ${value}`));
    // A title that was cut from the start of `what` would say it twice.
    const isRepeated = fields[0]?.[0] === 'what' && (0,support_text/* comparable */.Zm)(fields[0][1]).startsWith((0,support_text/* comparable */.Zm)(title.replace(/\u2026$/, '')));
    const lead = (isRepeated && rest.shift()) || sentence(title);
    // At the start of a list item these would open a heading, a quote or a fence.
    const opening = journal === 'crochets' ? `[${date}] ${lead}` : `- ${lead.replace(/^(?=[#>]|[-+*] |```|~~~)/, '\\')}`;
    return [opening, ...rest].join(' ');
}
/** On top, in the file's own style. */
function addEntry(file, text, journal, language) {
    const outline = (0,parse/* parseMarkdown */.D)(file.text);
    const entries = (0,changelog/* readChangelog */.Tn)(outline, (0,todos/* readResumeBlocks */.W6)(outline).map(({ line }) => line));
    const top = entries.find(({ kind }) => journal === 'keep-a-changelog' || kind !== 'unreleased');
    const changed = language === 'fr' ? 'Modifi\u00e9' : 'Changed';
    if (journal === 'crochets' && top?.kind === 'line') {
        const bullet = /^[-*] /.exec(file.lines[top.line - 1] ?? '')?.[0] ?? '';
        const isSpaced = entries.length > 1 && file.lines[top.endLine]?.trim() === '';
        file.splice(top.line, 0, isSpaced ? [bullet + text, ''] : [bullet + text]);
    }
    else if (journal !== 'keep-a-changelog') {
        const marks = /^#+/.exec(file.lines[(top?.line ?? 0) - 1] ?? '')?.[0] ?? '##';
        const datedItem = outline.blocks.find(({ opensItem, cells }) => opensItem && (0,dates/* findDate */.OJ)(cells[0]?.raw.slice(0, 30) ?? ''));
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

;// CONCATENATED MODULE: ./build/handover/level-steps.js











/** The steps that write one level's pillars. Each is saved by itself, so one that fails takes no other with it. */
async function closeLevel(work, level, { entry, resume, openIntents = [] }) {
    const { repo, writer, date } = work;
    const name = (0,paths/* shownFolder */.eD)(level.root);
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
                return receipt_skipped((0,locale/* say */.cv)({ en: 'no entry given', fr: 'aucune entr\u00e9e fournie' }));
            return edit('changelog', entry, level.changelog, (file) => writeEntry(work, level, file, entry));
        },
        resume() {
            if (work.isSubagent)
                return leftToOrchestrator();
            if (!resume)
                return receipt_skipped((0,locale/* say */.cv)({ en: 'no resume given', fr: 'aucun \u00e9tat de reprise fourni' }));
            const values = Object.fromEntries(Object.entries(resume).map(([key, value]) => [key, asProse(value)]));
            return edit('resume', resume, level.todos, (file) => done(describeChange((0,resume_block/* updateResume */.ZJ)(file, values, style), style.language)));
        },
        intents() {
            if (openIntents.length === 0)
                return noneGiven();
            return edit('intents', openIntents, level.todos, (file) => {
                const added = addIntents(file, openIntents, style.language);
                return done((0,locale/* say */.cv)({ en: `${(0,support_text/* count */.U9)(added, 'task')} added`, fr: (0,support_text/* count */.U9)(added, 't\u00e2che ajout\u00e9e', 't\u00e2ches ajout\u00e9es') }));
            });
        }
    };
    const results = [];
    for (const step of ['changelog', 'resume', 'intents'].slice(work.isCheckpoint ? 1 : 0))
        results.push({ step, level: name, ...(await steps[step]()) });
    return results;
}
function describeChange({ written, cleared, kept }, language) {
    const parts = [
        [written, (0,locale/* say */.cv)({ en: 'wrote', fr: '\u00e9crit :' })],
        [cleared, (0,locale/* say */.cv)({ en: 'cleared', fr: 'effac\u00e9 :' })],
        [kept, (0,locale/* say */.cv)({ en: 'kept', fr: 'conserv\u00e9 :' })]
    ];
    return parts
        .flatMap(([keys, verb]) => keys.length
        ? `${verb} ${(0,support_text/* listed */.KE)(keys.map((key) => (0,support_text/* quote */.hD)((0,convention_labels/* label */.Pf)(key, language))), 4)}`
        : [])
        .join((0,locale/* say */.cv)({ en: '; ', fr: ' ; ' }));
}
/** Under which an attempt notes the entry that it wrote in a level. */
const entryKey = ({ root }) => `entry ${(0,paths/* shownFolder */.eD)(root)}`;
function writeEntry({ repo, date, attempt, fromFlags }, level, file, entry) {
    const [journal, language] = [(0,docs/* journalOf */.PR)(repo, level), (0,docs/* languageOf */.eX)(repo, level)];
    const text = formatEntry(entry, journal, { date, language });
    const key = entryKey(level);
    const written = attempt.recall(key);
    const isThere = written !== undefined && file.text.includes(written);
    const isAnother = isThere && written !== withoutMark(text) && attempt.closedOn !== undefined;
    if (isAnother && !fromFlags)
        return receipt_skipped((0,locale/* say */.cv)({
            en: 'this id has closed with another entry. Give a new id to add this one',
            fr: 'cet identifiant a d\u00e9j\u00e0 cl\u00f4tur\u00e9 avec une autre entr\u00e9e. Donnez-en un nouveau pour ajouter celle-ci'
        }));
    // Noted first: a run that is killed just after writing leaves the entry, and must not write it again.
    attempt.note(key, withoutMark(text));
    const isHistory = isAnother && repo.history.old?.textAt('HEAD', level.changelog)?.includes(written);
    if (isThere && !isHistory)
        file.rewrite(file.text.replace(written, () => withoutMark(text)));
    else
        addEntry(file, text, journal, language);
    return done();
}

// EXTERNAL MODULE: ./build/handover/record.js
var record = __webpack_require__(1294);
;// CONCATENATED MODULE: ./build/handover/reflection.js











const maxExampleLength = 150;
const inQuotes = (text) => (0,locale/* say */.cv)({ en: `"${(0,support_text/* oneLine */.TN)(text)}"`, fr: `\u00ab ${(0,support_text/* oneLine */.TN)(text)} \u00bb` });
function readIfPresent(path) {
    try {
        return (0,external_node_fs_.existsSync)(path) ? (0,encoding/* readableText */.Gh)((0,external_node_fs_.readFileSync)(path)) : undefined;
    }
    catch (error) {
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({ en: `Cannot read ${path}: ${(0,support_errors/* causeOf */.rl)(error)}.`, fr: `Impossible de lire ${path} : ${(0,support_errors/* causeOf */.rl)(error)}.` }));
    }
}
/** In whole words, and not turned round by a "never" in front. */
function says(text, sentence) {
    const negation = "(?:not|never|n't|jamais|pas) |[\u4e0d\u522b\u52ff]\u8981?";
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
    const texts = (0,support_text/* listed */.KE)(missing.map(inQuotes), 100);
    return failed((0,locale/* say */.cv)({
        en: `not in ${files[0]}: ${texts}. Write them there in these words, then close again.`,
        fr: `absent de ${files[0]} : ${texts}. \u00c9crivez-les-y mot pour mot, puis relancez la cl\u00f4ture.`
    }));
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
    return done(unknown.length
        ? (0,locale/* say */.cv)({
            en: `not pending, so not resolved: ${(0,support_text/* listed */.KE)(unknown.map(inQuotes))}`,
            fr: `pas en attente, donc rien \u00e0 r\u00e9soudre : ${(0,support_text/* listed */.KE)(unknown.map(inQuotes))}`
        })
        : undefined);
}
function storeNarrative(notes, { narrative, personaObservations = [] }, date) {
    if (narrative?.trim() && notes.narratives.at(-1)?.text !== narrative.trim())
        notes.narratives.push({ text: narrative.trim(), date });
    addOnce(notes.observations, personaObservations, date);
    return done();
}
/** An example shows a voice, so it must hold nothing that ties it to one day or one project. */
function flawOf(text) {
    if ((0,dates/* holdsDay */.Hh)(text))
        return (0,locale/* say */.cv)({ en: 'a date', fr: 'une date' });
    const words = text.split(/[\s"'\u201c\u201d\u00ab\u00bb,;!?\u3000-\ud7af\uff00-\uffef]+/).map((word) => word.replace(/^\(|[.:]+$/g, ''));
    if (words.some((word) => (0,file_kinds/* isFileName */.oV)(word) || /^[~.]?\/\w|\w\/\w+\/\w/.test(word)))
        return (0,locale/* say */.cv)({ en: 'a file name', fr: 'un nom de fichier' });
    const isIdentifier = (word) => /`|\w\(\)|[a-z]{2}[A-Z][a-z]|[A-Za-z]_[A-Za-z]|#\d|^[A-Z]{2,}-\d|^(?=.*\d)(?=.*[a-f])[\da-f-]{7,}$/.test(word);
    return words.some(isIdentifier) ? (0,locale/* say */.cv)({ en: 'an identifier', fr: 'un identifiant' }) : undefined;
}
function storeExample(notes, example, date) {
    const [tag, prompt, response] = [
        (0,support_text/* oneLine */.TN)(example.tag).toLowerCase(),
        (0,support_text/* oneLine */.TN)(example.prompt),
        (0,support_text/* oneLine */.TN)(example.response)
    ];
    const length = (0,support_text/* codePoints */.BH)(prompt.normalize('NFC') + response.normalize('NFC'));
    if (length > maxExampleLength)
        return receipt_skipped((0,locale/* say */.cv)({
            en: `prompt and response have ${length} characters, over the limit of ${maxExampleLength}`,
            fr: `la demande et la r\u00e9ponse font ${length} caract\u00e8res, pour une limite de ${maxExampleLength}`
        }));
    const flaw = flawOf(`${prompt} ${response}`);
    if (flaw)
        return receipt_skipped((0,locale/* say */.cv)({ en: `it holds ${flaw}`, fr: `il contient ${flaw}` }));
    const tagged = notes.examples.filter((known) => known.tag === tag);
    if (tagged.some((known) => known.prompt === prompt && known.response === response))
        return done((0,locale/* say */.cv)({ en: 'it was stored already', fr: 'il \u00e9tait d\u00e9j\u00e0 enregistr\u00e9' }));
    if (tagged.length >= agent_notes/* examplesPerTag */.LE)
        return receipt_skipped((0,locale/* say */.cv)({
            en: `the tag "${tag}" already holds ${agent_notes/* examplesPerTag */.LE} examples`,
            fr: `l\u2019\u00e9tiquette \u00ab ${tag} \u00bb compte d\u00e9j\u00e0 ${agent_notes/* examplesPerTag */.LE} exemples`
        }));
    notes.examples.push({ tag, kind: example.kind, prompt, response, date });
    return done();
}
/** The steps that concern the agent rather than the repository. */
async function reflect({ input, home, date, dryRun, attempt }) {
    const { corrections = [], questions = {}, narrative, personaObservations = [], example } = input;
    const store = (at, key, content, change) => attempt.once(key, content, () => (0,agent_notes/* updateNotes */.tS)(at, dryRun, change));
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
            ...(!given ? noneGiven() : home ? await tryStep(() => run(home)) : receipt_skipped((0,find/* noHomeReason */.l)()))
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
    await (0,agent_notes/* updateNotes */.tS)(home, dryRun, (notes) => {
        if (notes.soul === undefined || (input.soulChangeRequested && !attempt.closedOn))
            notes.soul = soulDigest(text);
    });
}

// EXTERNAL MODULE: ./build/handover/work.js
var handover_work = __webpack_require__(6133);
;// CONCATENATED MODULE: ./build/handover/close.js




















function close_close(input, options) {
    const workspace = new engine_workspace/* Workspace */.a({ root: options.root });
    return (0,session/* withWriter */.U)(workspace, options.dryRun, (writer) => new Closing(workspace, writer, input, options).run());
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
        this.record = (0,record/* readRecord */.a)(workspace);
        const key = `id ${(0,hash/* digest */.br)(input.id)}`;
        const earlier = this.record.attempts[key] ?? {};
        const isSpent = options.fromFlags && (earlier.closed ?? options.date) !== options.date;
        this.attempt = new Attempt((this.record.attempts[key] = isSpent ? {} : earlier), () => this.saveRecord());
        this.isCheckpoint = options.checkpoint || input.automatic === true;
        this.receipt = {
            closed: false,
            steps: [],
            written: [],
            introduced: [],
            findings: [],
            agent: [],
            dryRun: options.dryRun
        };
    }
    async run() {
        const { workspace, input, options, receipt, record, writer } = this;
        const homes = this.isCheckpoint ? undefined : (0,find/* findHomes */.E)(options.home);
        // Outside any project there is nothing to read, and the current folder may be a whole home.
        const repo = workspace.repository || input.levels.length ? await (0,one_shot/* openRepo */.B)(workspace) : undefined;
        const named = repo ? this.resolveLevels(repo) : [];
        const work = repo && (await (0,handover_work/* findWork */.Vv)(workspace, repo, record));
        const levels = work && options.toTouchedLevels ? named.flatMap((only) => this.touchedUnder(repo, work, only)) : named;
        record.since = work?.since ?? {};
        this.saveRecord();
        const { date, dryRun, fromFlags } = options;
        const isSubagent = input.role === 'subagent';
        const { attempt, isCheckpoint } = this;
        for (const [level, given] of levels) {
            const levelWork = { repo: repo, writer, date, isCheckpoint, isSubagent, fromFlags, attempt };
            receipt.steps.push(...(await closeLevel(levelWork, level, given)));
        }
        const reflection = { input, home: homes?.homes[0], date, dryRun, attempt };
        if (homes) {
            receipt.steps.push(...(await reflect(reflection)));
            const sync = async () => {
                await recordSoul(reflection);
                return repo && work
                    ? this.sync(levels.map(([level]) => level), work)
                    : receipt_skipped((0,locale/* say */.cv)({ en: 'there is no project here', fr: 'il n\u2019y a pas de projet ici' }));
            };
            receipt.steps.push({
                step: 'sync',
                ...(isSubagent ? leftToOrchestrator() : await tryStep(sync))
            });
            // A dry run has not recorded the change that the user asked for.
            const isAccepted = ({ rule }) => rule === 'soul-changed' && dryRun && input.soulChangeRequested === true;
            receipt.agent = (await homeAlerts(homes, date)).filter((finding) => !isAccepted(finding));
            receipt.closed = !options.dryRun && receipt.steps.every(({ status }) => status !== 'failed');
            if (receipt.closed)
                this.markClosed(isSubagent ? undefined : repo);
        }
        return { ...receipt, written: writer.written, ...(options.dryRun && { diff: writer.diff }) };
    }
    resolveLevels(repo) {
        const { root, here = '' } = this.workspace;
        const isFromHere = this.options.toTouchedLevels && this.options.root === undefined;
        const scope = isFromHere ? repo.levelOf(here).root : this.workspace.scope;
        const seen = new Set();
        return this.input.levels.map((given, index) => {
            const written = given.root.normalize('NFC').replaceAll('\\', '/');
            const places = /^(?:\/|[a-z]:)/i.test(written)
                ? [(0,disk_paths/* inside */.n)(root, written)]
                : [(0,paths/* resolveFrom */.dx)(scope, written), (0,paths/* resolveFrom */.dx)('', written)];
            const level = places.map((place) => repo.levels.find((known) => known.root === place)).find(Boolean);
            const field = (0,support_text/* quote */.hD)(`levels[${index}].root`);
            const all = (0,support_text/* listed */.KE)(repo.levels.map((known) => (0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)(known.root))), 20);
            if (!level)
                throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                    en: `${field} is no level of this repository. The levels are ${all}.`,
                    fr: `${field} n\u2019est pas un niveau de ce d\u00e9p\u00f4t. Les niveaux sont ${all}.`
                }));
            if (seen.has(level))
                throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                    en: `${field} names a level for the second time. Give each level once.`,
                    fr: `${field} nomme un niveau pour la seconde fois. Donnez chaque niveau une seule fois.`
                }));
            seen.add(level);
            return [level, given];
        });
    }
    /** The touched levels at or below this one, or else itself. */
    touchedUnder(repo, { touched }, [top, given]) {
        // Once it has closed them they are touched no more, and a repeat must not write the entry somewhere else.
        const hasEntry = (level) => this.attempt.recall(entryKey(level)) !== undefined;
        const levels = repo.levels.filter((level) => (0,paths/* isWithin */.UO)(level.root, top.root) && (touched.has(level) || hasEntry(level)));
        return (levels.length ? levels : [top]).map((level) => [level, given]);
    }
    async sync(given, work) {
        const { workspace, receipt } = this;
        const rotated = await this.rotateOversized(given).catch((error) => {
            // Rotation can wait for a clone that has the archives.
            if (error instanceof guard/* NotCheckedOut */.br)
                return (0,locale/* say */.cv)({ en: `not rotated: ${error.message}`, fr: `pas de rotation : ${error.message}` });
            throw error;
        });
        const { introduced, others } = await (0,handover_work/* checkWork */.Ig)(workspace, work);
        const names = given.map(({ root }) => (0,paths/* shownFolder */.eD)(root));
        receipt.introduced = introduced;
        receipt.findings = others.filter(({ level, severity }) => names.includes(level) && severity !== 'notice');
        const leftOut = [...work.touched.keys()]
            .filter((level) => !given.includes(level))
            .map(({ root }) => (0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)(root)));
        const places = introduced.map(({ rule, path, line }) => `${rule} ${(0,locale/* say */.cv)({ en: 'at', fr: 'dans' })} ${path}${line ? `:${line}` : ''}`);
        const faults = [
            leftOut.length
                ? (0,locale/* say */.cv)({
                    en: `this work changed code in ${(0,support_text/* listed */.KE)(leftOut, 20)}, which the input leaves out`,
                    fr: `ce travail a modifi\u00e9 du code dans ${(0,support_text/* listed */.KE)(leftOut, 20)}, que la cl\u00f4ture omet`
                })
                : [],
            introduced.length
                ? (0,locale/* say */.cv)({
                    en: `this work introduced ${(0,support_text/* count */.U9)(introduced.length, 'error')} (${(0,support_text/* listed */.KE)(places, 5)})`,
                    fr: `ce travail a introduit ${(0,support_text/* count */.U9)(introduced.length, 'erreur')} (${(0,support_text/* listed */.KE)(places, 5)})`
                })
                : []
        ].flat();
        return faults.length
            ? failed((0,locale/* say */.cv)({
                en: `${faults.join(', and ')}. Fix that, then run the same close again.`,
                fr: `${faults.join(', et ')}. Corrigez cela, puis relancez la m\u00eame cl\u00f4ture.`
            }))
            : done(rotated);
    }
    async rotateOversized(given) {
        const repo = await (0,one_shot/* openRepo */.B)(this.workspace);
        const draft = this.writer.draft(repo);
        let moved = 0;
        for (const level of given.map(({ root }) => repo.levelOf(root))) {
            const doc = repo.doc(level.changelog);
            const isOversized = doc && !(0,budgets/* isReleaseLog */.c)(doc) && (0,budgets/* budgetExcessesOf */.M)(doc).some(({ part }) => part === 'file');
            if (isOversized && isNewestFirst(doc) && level.archives !== undefined)
                moved += planRotation(draft, repo, level, this.options.date);
        }
        await this.writer.save(draft);
        return moved
            ? (0,locale/* say */.cv)({
                en: `${(0,support_text/* count */.U9)(moved, 'old entry', 'old entries')} rotated`,
                fr: `${(0,support_text/* count */.U9)(moved, 'ancienne entr\u00e9e archiv\u00e9e', 'anciennes entr\u00e9es archiv\u00e9es')}`
            })
            : undefined;
    }
    /** Repeating a close that has closed must not cover what was done since. */
    markClosed(repo) {
        if (this.attempt.closedOn && this.writer.written.length === 0)
            return;
        if (repo) {
            this.record.closes.unshift({ commit: this.workspace.repository?.head, uncommitted: (0,handover_work/* uncommittedIds */.up)(repo) });
            this.record.since = {};
        }
        this.attempt.note('closed', this.options.date);
    }
    saveRecord() {
        if (!this.options.dryRun)
            (0,record/* writeRecord */.r)(this.workspace, this.record);
    }
}

// EXTERNAL MODULE: ./build/engine/review.js + 1 modules
var review = __webpack_require__(5967);
// EXTERNAL MODULE: ./build/git/log.js
var log = __webpack_require__(7041);
;// CONCATENATED MODULE: ./build/handover/prepare.js













/** It writes nothing. */
async function prepare(options) {
    const workspace = new engine_workspace/* Workspace */.a({ root: options.root });
    const homes = (0,find/* findHomes */.E)(options.home);
    // The audit below tells of broken notes.
    const notes = homes.homes[0] && (0,agent_notes/* notesIfSound */.SS)(homes.homes[0], []);
    const room = Array.from((0,collections/* groupBy */.$z)(notes?.examples ?? [], ({ tag }) => tag), ([tag, stored]) => [tag, Math.max(0, agent_notes/* examplesPerTag */.LE - stored.length)]);
    return {
        version: 1,
        ...(workspace.repository
            ? await repositoryPart(workspace)
            : { levels: [], introduced: [], findings: [], commits: [], passages: [] }),
        agent: await auditAgents(homes, options.date),
        questions: notes?.questions.map(({ text }) => text) ?? [],
        examples: { capacity: agent_notes/* examplesPerTag */.LE, room: Object.fromEntries(room) }
    };
}
const maxCommits = 20;
async function repositoryPart(workspace) {
    const repo = await (0,one_shot/* openRepo */.B)(workspace);
    const work = await (0,handover_work/* findWork */.Vv)(workspace, repo, (0,record/* readRecord */.a)(workspace));
    const levels = Array.from(work.touched, ([{ root }, changed]) => ({ root: (0,paths/* shownFolder */.eD)(root), changed }));
    const { introduced, others } = await (0,handover_work/* checkWork */.Ig)(workspace, work);
    const findings = others.filter(({ level }) => levels.some(({ root }) => root === level));
    return { levels, introduced, findings, ...(await reviewWork(workspace, repo, work)) };
}
/** Other people's commits may lie among the user's, so only the files that the user changed count. */
async function reviewWork(workspace, repo, work) {
    const own = new Set([...Object.keys((0,handover_work/* uncommittedIds */.up)(repo)), ...work.commits.flatMap(({ paths }) => paths)]);
    const session = new engine_session/* Session */.N({ bases: work.commits[0]?.parents.slice(0, 1) }, workspace);
    const { passages } = await (0,review.review)(session, undefined, (path) => own.has(path));
    const ids = work.commits.slice(-maxCommits).map(({ id }) => id);
    const subjects = (0,log/* subjectsOf */.Z6)(workspace.requireGit('History').git, ids);
    const commits = ids.map(async (id, index) => ({ id, subject: (await (0,scan/* scanSecrets */.L)(subjects[index] ?? '')).masked }));
    return { commits: await Promise.all(commits), passages };
}

// EXTERNAL MODULE: ./build/report/review.js
var report_review = __webpack_require__(5719);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/support/validate.js
var validate = __webpack_require__(2904);
;// CONCATENATED MODULE: ./build/handover/input.js







const maxTextLength = 5000;
const anyText = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* maxLength */.Ru6(maxTextLength, () => (0,locale/* say */.cv)({
    en: `is longer than the limit of ${maxTextLength} characters. Shorten it.`,
    fr: `d\u00e9passe la limite de ${maxTextLength} caract\u00e8res. Raccourcissez-le.`
})));
const input_text = dist/* pipe */.FsL(anyText, dist/* regex */.yGV(/\S/, () => (0,locale/* say */.cv)({ en: 'must not be empty.', fr: 'ne doit pas \u00eatre vide.' })));
const texts = dist/* pipe */.FsL(dist/* array */.YOg(input_text), dist/* maxLength */.Ru6(100, () => (0,locale/* say */.cv)({
    en: 'has more than 100 items. Keep those that matter.',
    fr: 'compte plus de 100 \u00e9l\u00e9ments. Gardez ceux qui comptent.'
})));
const level = (0,validate/* closedObject */.Y)({
    root: dist/* pipe */.FsL(input_text, dist/* description */.h_("The level's folder, from the repository's root.")),
    entry: dist/* optional */.lqM((0,validate/* closedObject */.Y)({ title: input_text, what: dist/* optional */.lqM(anyText), why: dist/* optional */.lqM(anyText), rollback: dist/* optional */.lqM(anyText) })),
    resume: dist/* optional */.lqM(dist/* pipe */.FsL((0,validate/* closedObject */.Y)({
        where: dist/* optional */.lqM(anyText),
        inProgress: dist/* optional */.lqM(anyText),
        next: dist/* optional */.lqM(anyText),
        caveats: dist/* optional */.lqM(anyText)
    }), dist/* description */.h_('A field that is left out stays as it is. An empty one is cleared.'))),
    openIntents: dist/* optional */.lqM(texts)
});
const closeInputSchema = (0,validate/* closedObject */.Y)({
    $schema: dist/* optional */.lqM(dist/* string */.YjP()),
    id: dist/* pipe */.FsL(input_text, dist/* description */.h_('Unique to this close. The same id again repeats nothing, and retries what failed.')),
    role: dist/* optional */.lqM(dist/* picklist */.KIO(['orchestrator', 'subagent'])),
    levels: dist/* array */.YOg(level),
    corrections: dist/* optional */.lqM(dist/* pipe */.FsL(texts, dist/* description */.h_("The user's corrections, as they stand in USER.md."))),
    questions: dist/* optional */.lqM((0,validate/* closedObject */.Y)({ add: dist/* optional */.lqM(texts), resolve: dist/* optional */.lqM(texts) })),
    narrative: dist/* optional */.lqM(anyText),
    personaObservations: dist/* optional */.lqM(texts),
    example: dist/* optional */.lqM((0,validate/* closedObject */.Y)({ tag: input_text, kind: dist/* picklist */.KIO(['user', 'situation', 'source']), prompt: input_text, response: input_text })),
    soulChangeRequested: dist/* optional */.lqM(dist/* boolean */.zMY()),
    automatic: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* boolean */.zMY(), dist/* description */.h_('Set by a hook or a watchdog. It makes this a checkpoint.')))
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
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${name} is not valid JSON${position ? ` (at character ${position})` : ''}. \`cloture close --help\` shows its form.`,
            fr: `${name} n\u2019est pas du JSON valide${position ? ` (au caract\u00e8re ${position})` : ''}. \`cloture close --help\` en montre la forme.`
        }));
    }
}
/** Nothing is written unless the whole input passes. */
async function validateInput(json, name) {
    const input = (0,validate/* validate */.t)(closeInputSchema, json, name);
    for (const [field, value] of textsIn(input, '')) {
        const [secret] = (await (0,scan/* scanSecrets */.L)(`${value}\n\n${(0,support_text/* oneLine */.TN)(value)}`)).secrets;
        if (secret)
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: `${name}: ${(0,support_text/* quote */.hD)(field)} holds ${secret.kind}. Say where it is kept, not what it is.`,
                fr: `${name} : ${(0,support_text/* quote */.hD)(field)} contient un secret (${(0,kinds/* describeKind */.S)(secret.kind)}). Dites o\u00f9 il est rang\u00e9, pas ce qu\u2019il vaut.`
            }));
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
        help: 'a level to write to, from the root (default: those that this work touched); may be repeated'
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
                throw new Error((0,locale/* say */.cv)({
                    en: `it is larger than the limit of ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.inputBytes)}`,
                    fr: `sa taille d\u00e9passe la limite de ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.inputBytes)}`
                }));
            chunks.push(chunk);
        }
    }
    catch (error) {
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `Cannot read ${name}: ${(0,support_errors/* causeOf */.rl)(error)}. Give the close's JSON there.`,
            fr: `${name} est illisible : ${(0,support_errors/* causeOf */.rl)(error)}. Fournissez-y le JSON de la cl\u00f4ture.`
        }));
    }
    return (0,encoding/* readableText */.Gh)(Buffer.concat(chunks)) ?? '';
}
function fromFlags(args) {
    const gives = (flags) => flags.some((flag) => args.has(flag));
    const what = args.text('what');
    const title = args.text('title') ?? (what && (0,support_text/* shorten */.ml)(what.replace(/(?<=.{12}\w{3})\.\s.*|\.$/s, ''), 70));
    if (gives(Object.keys(entryFlags)) && !title)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: 'A changelog entry needs `--what` or `--title`.',
            fr: 'Une entr\u00e9e du journal demande `--what` ou `--title`.'
        }));
    const [where, inProgress, next, caveats] = ['where', 'in-progress', 'next', 'caveats'].map((flag) => args.text(flag));
    const level = {
        entry: title ? { title, what, why: args.text('why'), rollback: args.text('rollback') } : undefined,
        resume: (where ?? inProgress ?? next ?? caveats) === undefined ? undefined : { where, inProgress, next, caveats },
        openIntents: args.list('intent')
    };
    // Running it again with the same title and text is a retry, not a second close.
    return JSON.parse(JSON.stringify({
        id: (0,hash/* digest */.br)(JSON.stringify([args.text('root'), title, what])),
        levels: (args.has('level') ? args.list('level') : ['.']).map((root) => ({ root, ...level }))
    }));
}
async function readCloseInput(args, command) {
    const file = args.text('input');
    const flag = [...Object.keys(entryFlags), ...Object.keys(resumeFlags)].find((name) => args.has(name));
    if (file !== undefined && flag)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `Give either \`--input\` or flags such as \`--${flag}\`, not both.`,
            fr: `Donnez soit \`--input\`, soit des options comme \`--${flag}\`, pas les deux.`
        }));
    if (file === undefined && !flag)
        throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `\`cloture ${command}\` needs \`--input FILE\`, or flags such as \`--next\`. See \`cloture ${command} --help\`.`,
            fr: `\`cloture ${command}\` demande \`--input FILE\`, ou des options comme \`--next\`. Voir \`cloture ${command} --help\`.`
        }));
    if (file === undefined)
        return validateInput(fromFlags(args), (0,locale/* say */.cv)({ en: 'The flags', fr: 'Les options' }));
    const name = file === '-' ? (0,locale/* say */.cv)({ en: 'The input', fr: 'L\u2019entr\u00e9e' }) : (0,support_text/* quote */.hD)(file);
    return validateInput(parseJsonInput(await readSource(file, name), name), name);
}

;// CONCATENATED MODULE: ./build/commands/close.js











const input = { value: 'FILE', help: 'the JSON input, or - for standard input' };
const shared = { root: command/* common */.sh.root, 'dry-run': command/* common */.sh['dry-run'], date: command/* common */.sh.date, format: command/* common */.sh.format };
const section = (title, findings) => findings.length ? [title, ...(0,report_text/* findingLines */.h)(findings)] : [];
function reviewSection({ commits, passages }) {
    const subjects = (0,help/* columns */.YB)(commits.map(({ id, subject }) => [id.slice(0, 7), (0,support_text/* shorten */.ml)(subject, 120)]));
    const title = (0,locale/* say */.cv)({
        en: 'Passages that this work may have made false. Read each against the code, and correct it if so:',
        fr: 'Passages que ce travail a peut-\u00eatre rendus faux. Relisez chacun au regard du code, et corrigez-le au besoin :'
    });
    return [
        ...(commits.length ? [(0,locale/* say */.cv)({ en: 'Commits of this work:', fr: 'Commits de ce travail :' }), ...subjects, ''] : []),
        ...(passages.length ? [title, ...(0,report_review.passageLines)(passages)] : [])
    ];
}
function worklistLines(worklist) {
    const { levels, introduced, findings, agent, questions, examples } = worklist;
    const room = Object.entries(examples.room).map(([tag, left]) => (0,locale/* say */.cv)({ en: `${left} under "${tag}"`, fr: `${left} sous \u00ab ${tag} \u00bb` }));
    const notes = [
        questions.length
            ? (0,locale/* say */.cv)({ en: 'Pending questions:', fr: 'Questions en attente :' })
            : (0,locale/* say */.cv)({ en: 'No pending questions.', fr: 'Aucune question en attente.' }),
        ...questions.map((question) => `  ${question}`),
        (0,locale/* say */.cv)({
            en: `Room for examples: ${(0,support_text/* listed */.KE)([...room, `${examples.capacity} under a new tag`], 50)}.`,
            fr: `Place pour des exemples : ${(0,support_text/* listed */.KE)([...room, `${examples.capacity} sous une nouvelle \u00e9tiquette`], 50)}.`
        })
    ];
    return [
        levels.length
            ? (0,locale/* say */.cv)({
                en: 'Levels that this work touched, each of which the close must name:',
                fr: 'Niveaux touch\u00e9s par ce travail, que la cl\u00f4ture doit tous nommer :'
            })
            : (0,locale/* say */.cv)({ en: 'This work changed no code in any level.', fr: 'Ce travail n\u2019a modifi\u00e9 le code d\u2019aucun niveau.' }),
        ...(0,help/* columns */.YB)(levels.map(({ root, changed }) => [root, (0,support_text/* listed */.KE)(changed)])),
        '',
        ...section((0,locale/* say */.cv)({
            en: 'Errors that this work introduced. Fix them, or the close fails:',
            fr: 'Erreurs introduites par ce travail. Corrigez-les, sinon la cl\u00f4ture \u00e9chouera :'
        }), introduced),
        ...section((0,locale/* say */.cv)({ en: 'Other findings in those levels:', fr: 'Autres probl\u00e8mes dans ces niveaux :' }), findings),
        ...reviewSection(worklist),
        ...agentLines(agent),
        ...(agent.homes.length ? notes : [])
    ];
}
const statusWords = {
    done: { en: 'done', fr: 'fait' },
    skipped: { en: 'skipped', fr: 'ignor\u00e9' },
    failed: { en: 'failed', fr: '\u00e9chec' }
};
function receiptLines(receipt, isCheckpoint, hasFailed) {
    const { steps, written, introduced, findings, agent, dryRun, diff = [] } = receipt;
    const kept = written.length
        ? (0,locale/* say */.cv)({ en: `Written and kept: ${(0,support_text/* listed */.KE)(written, 20)}.`, fr: `\u00c9crit et conserv\u00e9 : ${(0,support_text/* listed */.KE)(written, 20)}.` })
        : (0,locale/* say */.cv)({ en: 'This call changed no file of the project.', fr: 'Cet appel n\u2019a modifi\u00e9 aucun fichier du projet.' });
    const verdict = hasFailed
        ? (0,locale/* say */.cv)({
            en: `Not ${isCheckpoint ? 'saved whole' : 'closed'}: a step failed.`,
            fr: `${isCheckpoint ? 'Sauvegarde incompl\u00e8te' : 'Non cl\u00f4tur\u00e9'} : une \u00e9tape a \u00e9chou\u00e9.`
        })
        : isCheckpoint
            ? (0,locale/* say */.cv)({ en: 'Checkpoint saved. This is not a close.', fr: 'Avancement sauvegard\u00e9. Ce n\u2019est pas une cl\u00f4ture.' })
            : (0,locale/* say */.cv)({ en: 'Closed.', fr: 'Cl\u00f4tur\u00e9.' });
    return [
        ...diff,
        ...(0,help/* columns */.YB)(steps.map(({ step, level, status, reason }) => [
            (0,locale/* say */.cv)(statusWords[status]),
            level === undefined ? step : `${step} (${level})`,
            reason ?? ''
        ]), ''),
        '',
        ...section((0,locale/* say */.cv)({ en: 'Errors that this work introduced:', fr: 'Erreurs introduites par ce travail :' }), introduced),
        ...section((0,locale/* say */.cv)({ en: 'Other findings, which do not stop a close:', fr: 'Autres probl\u00e8mes, qui n\u2019emp\u00eachent pas la cl\u00f4ture :' }), findings),
        ...section((0,locale/* say */.cv)({
            en: "In the agent's home. Tell the user; this does not stop a close:",
            fr: 'Dans le dossier de l\u2019agent. Pr\u00e9venez l\u2019utilisateur ; cela n\u2019emp\u00eache pas la cl\u00f4ture :'
        }), agent),
        dryRun
            ? (0,locale/* say */.cv)({
                en: 'Dry run: nothing was written, and nothing is closed.',
                fr: 'Simulation : rien n\u2019a \u00e9t\u00e9 \u00e9crit, et rien n\u2019est cl\u00f4tur\u00e9.'
            })
            : `${verdict} ${kept}`
    ];
}
async function run(args, name) {
    const given = await readCloseInput(args, name);
    const receipt = await close_close(given, {
        ...args.writing,
        home: args.text('home'),
        checkpoint: name === 'checkpoint',
        fromFlags: !args.has('input'),
        toTouchedLevels: !args.has('input') && !args.has('level')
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
      "entry": {"title": "\u2026", "what": "\u2026", "why": "\u2026", "rollback": "\u2026"},
      "resume": {"where": "\u2026", "inProgress": "\u2026", "next": "\u2026", "caveats": "\u2026"},
      "openIntents": ["\u2026"]
    }]
  }

A field of "resume" that is left out stays as it is, and an empty one is cleared.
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
            throw new support_errors/* UserError */.yo((0,locale/* say */.cv)({
                en: '`--prepare` only lists the work. Run it first, then `--input` by itself.',
                fr: '`--prepare` ne fait que lister le travail. Lancez-le d\u2019abord, puis `--input` seul.'
            }));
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

;// CONCATENATED MODULE: ./build/maintenance/fix.js



// Fixes that overlap, or that one another reveal, take another round.
const maxRounds = 5;
/**
 * Applies every provable fix to the working tree, also to what the baseline tolerates. With `staged`, only those for
 * what the commit introduces, and for what these reveal.
 */
async function fix(options, dryRun) {
    const workspace = new engine_workspace/* Workspace */.a(options);
    return (0,session/* withWriter */.U)(workspace, dryRun, async (writer) => {
        const staged = options.staged ? (await (0,one_shot/* checkIn */.i)(workspace, options)).report : undefined;
        const introduced = new Set(staged?.findings.map(({ fingerprint }) => fingerprint));
        const left = new Set();
        const fixed = [];
        for (let round = 0;; round += 1) {
            const { report, repo } = await (0,one_shot/* checkIn */.i)(workspace, { ...options, staged: false, baseline: null });
            if (staged && round === 0)
                for (const { fingerprint } of report.findings)
                    if (!introduced.has(fingerprint))
                        left.add(fingerprint);
            const wanted = round < maxRounds ? report.findings.filter(({ fingerprint }) => !left.has(fingerprint)) : [];
            const draft = writer.draft(repo);
            const applied = new Set(draft.apply(wanted.flatMap((finding) => finding.fix ?? [])));
            await writer.save(draft);
            for (const finding of wanted) {
                if (!finding.fix || !applied.has(finding.fix))
                    continue;
                fixed.push(finding);
                // An insertion that did not clear its finding would be made again in every round.
                if (!finding.fix.remove)
                    left.add(finding.fingerprint);
            }
            if (applied.size > 0 && !dryRun)
                continue;
            const shown = staged ?? (repo.settings.baseline === undefined ? report : (await (0,one_shot/* checkIn */.i)(workspace, options)).report);
            return { report: shown, fixed, diff: writer.diff };
        }
    });
}

;// CONCATENATED MODULE: ./build/commands/others.js
// Everything that a plain check does not need, as one module so that it loads as one chunk.
















/***/ }),

/***/ 5967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  review: () => (/* binding */ review)
});

// EXTERNAL MODULE: ./build/git/changes.js
var changes = __webpack_require__(6310);
// EXTERNAL MODULE: ./build/review/change.js + 1 modules
var change = __webpack_require__(2040);
// EXTERNAL MODULE: ./build/language/names.js
var names = __webpack_require__(6131);
// EXTERNAL MODULE: ./build/language/terms.js
var language_terms = __webpack_require__(3564);
// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
// EXTERNAL MODULE: ./build/support/locale.js
var locale = __webpack_require__(3508);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
;// CONCATENATED MODULE: ./build/review/explain.js






function explain({ reasons }) {
    const best = reasons[0];
    const { file } = best;
    const ofFile = reasons.filter((reason) => reason.file === file);
    const words = (0,collections/* unique */.Am)(ofFile.flatMap(({ kind, word }) => (kind === best.kind && word) || []));
    const distinct = words.filter((word) => !words.some((other) => other !== word && other.includes(word)));
    return { why: describe(best, (0,support_text/* listed */.KE)(distinct.slice(0, 3).map(support_text/* quote */.hD))), file, lines: bestLines(file, ofFile) };
}
function describe({ kind, file, member = '' }, words) {
    const [path, name, folder] = [(0,support_text/* quote */.hD)(file.path), (0,support_text/* quote */.hD)(member), (0,support_text/* quote */.hD)((0,paths/* shownFolder */.eD)((0,paths/* parentOf */.gN)(member)))];
    switch (kind) {
        case 'gone':
            return (0,locale/* say */.cv)({ en: `${path} no longer has ${words}.`, fr: `${path} ne contient plus ${words}.` });
        case 'changed':
            return (0,locale/* say */.cv)({
                en: `The changed lines of ${path} hold ${words}.`,
                fr: `Les lignes modifi\u00e9es de ${path} contiennent ${words}.`
            });
        case 'enclosing':
            return (0,locale/* say */.cv)({
                en: `${path} changed inside a definition that ${words} may name.`,
                fr: `${path} a chang\u00e9 dans une d\u00e9finition que ${words} d\u00e9signe peut-\u00eatre.`
            });
        case 'cited':
            return (0,locale/* say */.cv)({ en: `It cites ${path}, which changed.`, fr: `Il cite ${path}, qui a chang\u00e9.` });
        case 'departed':
            return file.from === member
                ? (0,locale/* say */.cv)({ en: `${name} moved to ${path}.`, fr: `${name} a \u00e9t\u00e9 d\u00e9plac\u00e9 vers ${path}.` })
                : (0,locale/* say */.cv)({ en: `${name} is gone.`, fr: `${name} a disparu.` });
        case 'counted':
            return (0,locale/* say */.cv)({
                en: `It may count what ${folder} holds, and ${name} came or went.`,
                fr: `Il compte peut-\u00eatre ce que contient ${folder}, o\u00f9 ${name} est apparu ou a disparu.`
            });
        case 'listed':
            return (0,locale/* say */.cv)({
                en: `It is in a list of what ${folder} holds, which lacks the new ${name}.`,
                fr: `Il fait partie d\u2019une liste de ce que contient ${folder}, o\u00f9 manque le nouveau ${name}.`
            });
        case 'twin':
            return (0,locale/* say */.cv)({ en: `The same sentence was corrected in ${path}.`, fr: `La m\u00eame phrase a \u00e9t\u00e9 corrig\u00e9e dans ${path}.` });
    }
}
const maxLines = 2;
const maxCompared = 500;
/** Each with the line that replaced it or that it replaced. */
function bestLines(file, reasons) {
    const scores = new Map();
    for (const { lines, score } of reasons)
        for (const line of lines)
            scores.set(line, (scores.get(line) ?? 0) + score);
    const ranked = [...scores].sort((left, right) => right[1] - left[1]).map(([line]) => line);
    const best = ranked.length || reasons[0]?.member !== undefined ? ranked : [...file.removed, ...file.added];
    const termsOf = (0,names/* termReader */.Yj)();
    const withCounterpart = (line) => {
        const [terms, isRemoved] = [termsOf(line.text), file.removed.includes(line)];
        const others = (isRemoved ? file.added : file.removed).slice(0, maxCompared);
        const likeness = others.map(({ text }) => (0,language_terms/* overlap */.E)(terms, termsOf(text)));
        const other = others[likeness.indexOf(Math.max(0.2, ...likeness))];
        return other ? (isRemoved ? [line, other] : [other, line]) : [line];
    };
    return (0,collections/* unique */.Am)(best.slice(0, maxLines).flatMap(withCounterpart));
}

// EXTERNAL MODULE: ./build/review/passages.js
var passages = __webpack_require__(4176);
// EXTERNAL MODULE: ./build/review/rank.js + 3 modules
var rank = __webpack_require__(2809);
// EXTERNAL MODULE: ./build/secrets/scan.js + 7 modules
var scan = __webpack_require__(4243);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/engine/redact.js
var redact = __webpack_require__(4706);
;// CONCATENATED MODULE: ./build/engine/review.js












/**
 * The passages that a session's change may have made false. With no base, the change is the uncommitted work. `isOwn`
 * narrows it to some files.
 */
async function review(session, limit = 5, isOwn) {
    const { workspace } = session;
    const repository = workspace.repository;
    if (!repository) {
        const root = (0,support_text/* quote */.hD)(workspace.root);
        throw new errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `A review compares with a commit, and ${root} is not in a git repository. Run it in one.`,
            fr: `Une relecture compare avec un commit, et ${root} n\u2019est pas dans un d\u00e9p\u00f4t git. Lancez-la dans un d\u00e9p\u00f4t.`
        }));
    }
    const repo = await session.repo();
    const { pending, bases } = await session.change();
    const base = bases?.[0] ?? repository.head;
    const changed = changedSince(repository, base, pending).filter(({ path }) => !repo.isLeftOut(path) && (isOwn?.(path) ?? true));
    const { files, unread } = (0,change/* readChange */.p)(repo, base, changed);
    const pages = files.length
        ? repo.docs.flatMap((doc) => ((0,paths/* isWithin */.UO)(doc.path, workspace.scope) && (0,passages/* pageOf */.ZZ)(doc)) || [])
        : [];
    const matches = (0,rank/* rank */.T)(pages, files, repo.tree.paths).slice(0, limit);
    const names = (0,support_text/* listed */.KE)(unread.map(support_text/* quote */.hD));
    const note = (0,locale/* say */.cv)({
        en: `Not compared, being generated, past the limits or absent from this clone: ${names}.`,
        fr: `Seul le nom de ces fichiers a \u00e9t\u00e9 lu, car ils sont g\u00e9n\u00e9r\u00e9s, au-del\u00e0 des limites ou absents de ce clone : ${names}.`
    });
    return {
        version: 1,
        passages: await Promise.all(matches.map((match) => present(repo, match))),
        notes: unread.length ? [await (0,redact/* redact */.E)(repo, note)] : []
    };
}
/** The commits since the base and the uncommitted work, as one change. */
function changedSince({ git, head }, base, pending) {
    const committed = base && head && base !== head ? (0,changes/* committedChanges */.QG)(git, base, head).changes : [];
    const files = new Map();
    for (const changes of [committed, pending]) {
        const earlier = new Map(files);
        for (const { from } of changes)
            if (from !== undefined)
                files.delete(from);
        for (const { path, from, status } of changes) {
            const first = earlier.get(from ?? path);
            const isNew = first ? first.isNew : status === 'added';
            if (isNew && status === 'deleted')
                files.delete(path);
            else
                files.set(path, { path, isNew, from: isNew ? undefined : (first?.from ?? from) });
        }
    }
    return [...files.values()];
}
const maxLineLength = 160;
async function present(repo, match) {
    const { why, file, lines } = explain(match);
    const { path, line, endLine, text } = match.passage;
    // The whole file is searched, because one line of a key does not look like a key.
    const maskedLines = (0,collections/* memoized */.x)(async (source) => (await (0,scan/* scanSecrets */.L)(source)).masked.split('\n'));
    const changes = lines.map(async (shown) => {
        const isRemoved = file.removed.includes(shown);
        const masked = (await maskedLines((isRemoved ? file.before : file.after) ?? ''))[shown.line - 1] ?? '';
        return {
            path: await (0,redact/* redact */.E)(repo, isRemoved ? (file.from ?? file.path) : file.path),
            line: shown.line,
            change: isRemoved ? 'removed' : 'added',
            text: (0,support_text/* shorten */.ml)(await (0,redact/* redact */.E)(repo, masked), maxLineLength)
        };
    });
    return {
        path: await (0,redact/* redact */.E)(repo, path),
        line,
        endLine,
        focus: match.focus,
        text: await (0,redact/* redact */.E)(repo, text),
        why: await (0,redact/* redact */.E)(repo, why),
        changes: await Promise.all(changes)
    };
}


/***/ }),

/***/ 2461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X6: () => (/* binding */ agents),
/* harmony export */   gR: () => (/* binding */ agentIds),
/* harmony export */   hU: () => (/* binding */ phaseOf),
/* harmony export */   tW: () => (/* binding */ phases)
/* harmony export */ });
/* unused harmony export timeoutSeconds */
const phases = ['start', 'edit', 'stop'];
const timeoutSeconds = 60;
const claudeAnswers = {
    context: (additionalContext, hookEventName) => ({
        hookSpecificOutput: { hookEventName, additionalContext }
    }),
    goOn: (reason) => ({ decision: 'block', reason }),
    notice: (systemMessage) => ({ systemMessage })
};
const claudeEntry = (timeout) => (command, matcher) => ({
    matcher,
    hooks: [{ type: 'command', command, timeout }]
});
const agents = {
    claude: {
        name: 'Claude Code',
        events: { start: 'SessionStart', edit: 'PostToolUse', stop: 'Stop' },
        ...claudeAnswers,
        settings: { file: '.claude/settings.json', editTools: 'Edit|MultiEdit|Write', entry: claudeEntry(timeoutSeconds) }
    },
    codex: {
        name: 'Codex',
        events: { start: 'SessionStart', edit: 'PostToolUse', stop: 'Stop' },
        ...claudeAnswers,
        settings: { file: '.codex/hooks.json', editTools: 'apply_patch|Edit|Write', entry: claudeEntry(timeoutSeconds) }
    },
    gemini: {
        name: 'Gemini CLI',
        events: { start: 'SessionStart', edit: 'AfterTool', stop: 'AfterAgent' },
        ...claudeAnswers,
        settings: {
            file: '.gemini/settings.json',
            editTools: 'write_file|replace',
            entry: claudeEntry(timeoutSeconds * 1000)
        }
    },
    cursor: {
        name: 'Cursor',
        events: { start: 'sessionStart', edit: 'postToolUse', stop: 'stop' },
        context: (text) => ({ additional_context: text }),
        goOn: (text) => ({ followup_message: text }),
        settings: {
            file: '.cursor/hooks.json',
            required: { version: 1 },
            editTools: 'Write',
            entry: (command, matcher) => ({ command, matcher, timeout: timeoutSeconds })
        }
    },
    copilot: {
        name: 'Copilot',
        events: { start: 'sessionStart', edit: 'postToolUse', stop: 'agentStop' },
        context: (additionalContext) => ({ additionalContext }),
        goOn: claudeAnswers.goOn,
        settings: {
            file: '.github/hooks/cloture.json',
            required: { version: 1 },
            editTools: 'edit|create|apply_patch',
            // Its input does not name the event.
            entry: (command, matcher, event) => ({
                type: 'command',
                bash: `${command} --event ${event}`,
                matcher,
                timeoutSec: timeoutSeconds
            })
        }
    },
    hermes: {
        name: 'Hermes Agent',
        // It takes no answer after a tool, and reads hooks only from its home.
        events: { start: 'pre_llm_call', stop: 'pre_verify' },
        startsEachTurn: true,
        context: (context) => ({ context }),
        goOn: claudeAnswers.goOn
    }
};
const agentIds = Object.keys(agents);
/** Any agent's spelling is understood, because Cursor and Copilot also run the hooks in Claude Code's settings. */
function phaseOf(event) {
    const names = (phase) => [
        phase,
        ...Object.values(agents).map(({ events }) => events[phase])
    ];
    return phases.find((phase) => names(phase).includes(event));
}


/***/ })

};
;