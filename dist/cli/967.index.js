"use strict";
exports.id = 967;
exports.ids = [967];
exports.modules = {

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


/***/ })

};
;