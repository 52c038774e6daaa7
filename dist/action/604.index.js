"use strict";
exports.id = 604;
exports.ids = [604];
exports.modules = {

/***/ 1604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseSettings: () => (/* binding */ parseSettings)
});

// UNUSED EXPORTS: settingsSchema

// EXTERNAL MODULE: ./node_modules/json5/lib/index.js
var lib = __webpack_require__(4841);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/support/errors.js
var errors = __webpack_require__(5921);
// EXTERNAL MODULE: ./build/support/limits.js
var limits = __webpack_require__(4046);
// EXTERNAL MODULE: ./build/support/locale.js
var locale = __webpack_require__(3508);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
;// CONCATENATED MODULE: ./build/support/validate.js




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
function closedObject(entries, noun = { en: 'key', fr: 'clé' }) {
    const keys = Object.keys(entries).filter((key) => key !== '$schema');
    return dist/* strictObject */.rej(entries, (issue) => {
        const hint = (0,support_text/* didYouMean */.au)(String(issue.input).replace(/^cloture-/, ''), keys) ||
            (0,locale/* say */.cv)({ en: ` The ${noun.en}s are ${(0,support_text/* listed */.KE)(keys, 60)}.`, fr: ` Les ${noun.fr}s sont ${(0,support_text/* listed */.KE)(keys, 60)}.` });
        if (issue.expected === 'never')
            return (0,locale/* say */.cv)({ en: `is not a known ${noun.en}.${hint}`, fr: `n’est pas une ${noun.fr} connue.${hint}` });
        return issue.expected === 'Object'
            ? mustBe('Object')
            : (0,locale/* say */.cv)({ en: 'is missing. Add it.', fr: 'manque. Ajoutez cette clé.' });
    });
}
/** Names the field and what it should be, and never echoes a value, which could be a secret. */
function validate(schema, input, source) {
    const result = dist/* safeParse */.xLC(schema, input, {
        message: ({ expected }) => mustBe(expected ?? (0,locale/* say */.cv)({ en: 'something else', fr: 'autre chose' }))
    });
    if (result.success)
        return result.output;
    const unknownKey = result.issues.find(({ expected }) => expected === 'never');
    const { issue, path } = deepest(unknownKey ?? result.issues[0]);
    const field = path.length > 0 && (0,support_text/* quote */.hD)(fieldOf(path));
    throw new errors/* UserError */.yo((0,locale/* say */.cv)({
        en: `${source}: ${field || 'its content'} ${issue.message}`,
        fr: `${source} : ${field || 'son contenu'} ${issue.message}`
    }));
}
const typeNames = {
    Array: { en: 'a list', fr: 'une liste' },
    Object: { en: 'an object', fr: 'un objet' },
    string: { en: 'a string', fr: 'une chaîne' },
    boolean: { en: 'true or false', fr: 'true ou false' }
};
function mustBe(expected) {
    const types = expected
        .replace(/^\((.*)\)$/, '$1')
        .split(' | ')
        .map((type) => (0,locale/* say */.cv)(typeNames[type] ?? { en: type, fr: type }));
    return (0,locale/* say */.cv)({ en: `must be ${types.join(' or ')}.`, fr: `doit être ${types.join(' ou ')}.` });
}

// EXTERNAL MODULE: ./build/settings/settings.js
var settings = __webpack_require__(4663);
;// CONCATENATED MODULE: ./build/settings/schema.js







const schema_text = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/\S/, () => (0,locale/* say */.cv)({ en: 'must not be empty.', fr: 'ne doit pas être vide.' })));
const globs = dist/* array */.YOg(schema_text);
function about(description, schema) {
    return dist/* optional */.lqM(dist/* pipe */.FsL(schema, dist/* description */.h_(description)));
}
function settingsSchema(ruleIds) {
    const severity = dist/* optional */.lqM(dist/* picklist */.KIO(['off', 'notice', 'warning', 'error']));
    const levels = closedObject(Object.fromEntries(ruleIds.map((id) => [id, severity])), { en: 'rule', fr: 'règle' });
    const override = closedObject({ files: dist/* union */.KCZ([schema_text, globs]), rules: levels });
    const allowed = closedObject({ fingerprint: schema_text, reason: schema_text });
    return closedObject({
        $schema: dist/* optional */.lqM(dist/* string */.YjP()),
        rules: about('The severity of each rule, or "off".', levels),
        overrides: about('Severities for the files that a glob matches. The last match wins.', dist/* union */.KCZ([dist/* array */.YOg(override), dist/* record */.g1P(dist/* string */.YjP(), levels)])),
        ignore: about('Globs of files that are not read.', globs),
        include: about('Globs of further files to read.', globs),
        convention: about('Whether the pillars, docs and archives are checked.', dist/* picklist */.KIO(['auto', 'required', 'off'])),
        allow: about('Findings to accept, by fingerprint, each with a reason.', dist/* union */.KCZ([dist/* array */.YOg(allowed), dist/* record */.g1P(dist/* string */.YjP(), schema_text)])),
        baseline: about('A commit whose findings are tolerated.', schema_text),
        language: about("The language of messages, whatever the system's locale.", dist/* picklist */.KIO(locale/* locales */.IB))
    });
}
function parseJson(source) {
    if (source.length > limits/* limits */.F.inputBytes)
        throw new errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${settings/* settingsFile */._r} is larger than the limit of ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.inputBytes)}. Shorten it.`,
            fr: `${settings/* settingsFile */._r} dépasse la limite de ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.inputBytes)}. Raccourcissez-le.`
        }));
    try {
        return source.trim() ? lib.parse(source) : {};
    }
    catch (error) {
        throw new errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${settings/* settingsFile */._r} is not valid JSON: ${(0,errors/* messageOf */.bD)(error).replace('JSON5: ', '')}. Fix the syntax there.`,
            fr: `${settings/* settingsFile */._r} n’est pas du JSON valide : ${(0,errors/* messageOf */.bD)(error).replace('JSON5: ', '')}. Corrigez la syntaxe à cet endroit.`
        }));
    }
}
function parseSettings(source, ruleIds) {
    const json = parseJson(source);
    if (Array.isArray(json))
        throw new errors/* UserError */.yo((0,locale/* say */.cv)({
            en: `${settings/* settingsFile */._r}: its content must be an object.`,
            fr: `${settings/* settingsFile */._r} : son contenu doit être un objet.`
        }));
    const { overrides = [], allow = [], ...rest } = validate(settingsSchema(ruleIds), json, settings/* settingsFile */._r);
    return {
        ...settings/* defaultSettings */.L6,
        ...rest,
        overrides: Array.isArray(overrides)
            ? overrides.map(({ files, rules }) => ({ files: [files].flat(), rules }))
            : Object.entries(overrides).map(([glob, rules]) => ({ files: [glob], rules })),
        allow: Array.isArray(allow) ? allow : Object.entries(allow).map(([fingerprint, reason]) => ({ fingerprint, reason }))
    };
}


/***/ })

};
;