"use strict";
exports.id = 830;
exports.ids = [830];
exports.modules = {

/***/ 8830:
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
function closedObject(entries, noun = 'key') {
    const keys = Object.keys(entries).filter((key) => key !== '$schema');
    return dist/* strictObject */.rej(entries, (issue) => {
        const hint = (0,support_text/* didYouMean */.au)(String(issue.input).replace(/^cloture-/, ''), keys) || ` The ${noun}s are ${(0,support_text/* listed */.KE)(keys, 60)}.`;
        if (issue.expected === 'never')
            return `is not a known ${noun}.${hint}`;
        return issue.expected === 'Object' ? 'must be an object.' : 'is missing. Add it.';
    });
}
/** Names the field and what it should be, and never echoes a value, which could be a secret. */
function validate(schema, input, source) {
    const result = dist/* safeParse */.xLC(schema, input, {
        message: ({ expected }) => `must be ${describe(expected ?? 'something else')}.`
    });
    if (result.success)
        return result.output;
    const unknownKey = result.issues.find(({ expected }) => expected === 'never');
    const { issue, path } = deepest(unknownKey ?? result.issues[0]);
    throw new errors/* UserError */.yo(`${source}: ${path.length ? (0,support_text/* quote */.hD)(fieldOf(path)) : 'its content'} ${issue.message}`);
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

// EXTERNAL MODULE: ./build/repo/settings.js
var settings = __webpack_require__(7440);
;// CONCATENATED MODULE: ./build/repo/settings-schema.js






const settings_schema_text = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/\S/, 'must not be empty.'));
const globs = dist/* array */.YOg(settings_schema_text);
function about(description, schema) {
    return dist/* optional */.lqM(dist/* pipe */.FsL(schema, dist/* description */.h_(description)));
}
function settingsSchema(ruleIds) {
    const severity = dist/* optional */.lqM(dist/* picklist */.KIO(['off', 'notice', 'warning', 'error']));
    const levels = closedObject(Object.fromEntries(ruleIds.map((id) => [id, severity])), 'rule');
    const override = closedObject({ files: dist/* union */.KCZ([settings_schema_text, globs]), rules: levels });
    const allowed = closedObject({ fingerprint: settings_schema_text, reason: settings_schema_text });
    return closedObject({
        $schema: dist/* optional */.lqM(dist/* string */.YjP()),
        rules: about('The severity of each rule, or "off".', levels),
        overrides: about('Severities for the files that a glob matches. The last match wins.', dist/* union */.KCZ([dist/* array */.YOg(override), dist/* record */.g1P(dist/* string */.YjP(), levels)])),
        ignore: about('Globs of files that are not read.', globs),
        include: about('Globs of further files to read.', globs),
        convention: about('Whether the pillars, docs and archives are judged.', dist/* picklist */.KIO(['auto', 'required', 'off'])),
        allow: about('Findings to accept, by fingerprint, each with a reason.', dist/* union */.KCZ([dist/* array */.YOg(allowed), dist/* record */.g1P(dist/* string */.YjP(), settings_schema_text)])),
        baseline: about('A commit whose findings are tolerated.', settings_schema_text)
    });
}
function parseJson(source) {
    if (source.length > limits/* limits */.F.inputBytes)
        throw new errors/* UserError */.yo(`${settings/* settingsFile */._r} is larger than the limit of ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.inputBytes)}. Shorten it.`);
    try {
        return source.trim() ? lib.parse(source) : {};
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${settings/* settingsFile */._r} is not valid JSON: ${(0,errors/* messageOf */.bD)(error).replace('JSON5: ', '')}. Mend the syntax there.`);
    }
}
function parseSettings(source, ruleIds) {
    const json = parseJson(source);
    if (Array.isArray(json))
        throw new errors/* UserError */.yo(`${settings/* settingsFile */._r}: its content must be an object.`);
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