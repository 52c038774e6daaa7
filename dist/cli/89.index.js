"use strict";
exports.id = 89;
exports.ids = [89];
exports.modules = {

/***/ 4089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* unused harmony export settingsSchema */
/* harmony import */ var json5__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4841);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7934);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5921);
/* harmony import */ var _support_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4046);
/* harmony import */ var _support_locale_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3508);
/* harmony import */ var _support_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2904);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4663);







const text = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .regex */ .yGV(/\S/, () => (0,_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)({ en: 'must not be empty.', fr: 'ne doit pas \u00eatre vide.' })));
const globs = valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(text);
function about(description, schema) {
    return valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_6__/* .description */ .h_(description)));
}
function settingsSchema(ruleIds) {
    const severity = valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['off', 'notice', 'warning', 'error']));
    const levels = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .closedObject */ .Y)(Object.fromEntries(ruleIds.map((id) => [id, severity])), { en: 'rule', fr: 'r\u00e8gle' });
    const override = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .closedObject */ .Y)({ files: valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([text, globs]), rules: levels });
    const allowed = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .closedObject */ .Y)({ fingerprint: text, reason: text });
    return (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .closedObject */ .Y)({
        $schema: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
        rules: about('The severity of each rule, or "off".', levels),
        overrides: about('Severities for the files that a glob matches. The last match wins.', valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(override), valibot__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), levels)])),
        ignore: about('Globs of files that are not read.', globs),
        include: about('Globs of further files to read.', globs),
        convention: about('Whether the pillars, docs and archives are checked.', valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['auto', 'required', 'off'])),
        allow: about('Findings to accept, by fingerprint, each with a reason.', valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(allowed), valibot__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), text)])),
        baseline: about('A commit whose findings are tolerated.', text),
        language: about("The language of messages, whatever the system's locale.", valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .locales */ .IB))
    });
}
function parseJson(source) {
    if (source.length > _support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.inputBytes)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)({
            en: `${_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r} is larger than the limit of ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .inMebibytes */ .K)(_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.inputBytes)}. Shorten it.`,
            fr: `${_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r} d\u00e9passe la limite de ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .inMebibytes */ .K)(_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.inputBytes)}. Raccourcissez-le.`
        }));
    try {
        return source.trim() ? json5__WEBPACK_IMPORTED_MODULE_0__.parse(source) : {};
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)({
            en: `${_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r} is not valid JSON: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace('JSON5: ', '')}. Fix the syntax there.`,
            fr: `${_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r} n\u2019est pas du JSON valide : ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace('JSON5: ', '')}. Corrigez la syntaxe \u00e0 cet endroit.`
        }));
    }
}
function parseSettings(source, ruleIds) {
    const json = parseJson(source);
    if (Array.isArray(json))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo((0,_support_locale_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)({
            en: `${_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r}: its content must be an object.`,
            fr: `${_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r} : son contenu doit \u00eatre un objet.`
        }));
    const { overrides = [], allow = [], ...rest } = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .t)(settingsSchema(ruleIds), json, _settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsFile */ ._r);
    return {
        ..._settings_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultSettings */ .L6,
        ...rest,
        overrides: Array.isArray(overrides)
            ? overrides.map(({ files, rules }) => ({ files: [files].flat(), rules }))
            : Object.entries(overrides).map(([glob, rules]) => ({ files: [glob], rules })),
        allow: Array.isArray(allow) ? allow : Object.entries(allow).map(([fingerprint, reason]) => ({ fingerprint, reason }))
    };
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


/***/ })

};
;