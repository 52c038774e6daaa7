"use strict";
exports.id = 726;
exports.ids = [726];
exports.modules = {

/***/ 3726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* unused harmony export settingsSchema */
/* harmony import */ var json5__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4841);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5921);
/* harmony import */ var _support_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4046);
/* harmony import */ var _support_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2904);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7440);






const text = valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_5__/* .regex */ .yGV(/\S/, 'must not be empty.'));
const globs = valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(text);
function about(description, schema) {
    return valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_5__/* .description */ .h_(description)));
}
function settingsSchema(ruleIds) {
    const severity = valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_5__/* .picklist */ .KIO(['off', 'notice', 'warning', 'error']));
    const levels = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .closedObject */ .Y)(Object.fromEntries(ruleIds.map((id) => [id, severity])), 'rule');
    const override = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .closedObject */ .Y)({ files: valibot__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([text, globs]), rules: levels });
    const allowed = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .closedObject */ .Y)({ fingerprint: text, reason: text });
    return (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .closedObject */ .Y)({
        $schema: valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        rules: about('The severity of each rule, or "off".', levels),
        overrides: about('Severities for the files that a glob matches. The last match wins.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(override), valibot__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), levels)])),
        ignore: about('Globs of files that are not read.', globs),
        include: about('Globs of further files to read.', globs),
        convention: about('Whether the pillars, docs and archives are judged.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .picklist */ .KIO(['auto', 'required', 'off'])),
        allow: about('Findings to accept, by fingerprint, each with a reason.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(allowed), valibot__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), text)])),
        baseline: about('A commit whose findings are tolerated.', text)
    });
}
function parseJson(source) {
    if (source.length > _support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.inputBytes)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFile */ ._r} is larger than the limit of ${(0,_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .inMebibytes */ .K)(_support_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .limits */ .F.inputBytes)}. Shorten it.`);
    try {
        return source.trim() ? json5__WEBPACK_IMPORTED_MODULE_0__.parse(source) : {};
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFile */ ._r} is not valid JSON: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace('JSON5: ', '')}. Mend the syntax there.`);
    }
}
function parseSettings(source, ruleIds) {
    const json = parseJson(source);
    if (Array.isArray(json))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFile */ ._r}: its content must be an object.`);
    const { overrides = [], allow = [], ...rest } = (0,_support_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .t)(settingsSchema(ruleIds), json, _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFile */ ._r);
    return {
        ..._settings_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultSettings */ .L6,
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