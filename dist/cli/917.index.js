"use strict";
exports.id = 917;
exports.ids = [917];
exports.modules = {

/***/ 8917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseFrontMatter: () => (/* binding */ parseFrontMatter)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);

const maxLength = 100_000;
/** Agents quote a one-line value that YAML refuses, and Claude Code takes a tab for an indent. No line moves. */
function repaired(text) {
    return text
        .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
        .replace(/^([a-zA-Z_-]+):[ \t]+(\S.*)$/gm, (line, key, written) => {
        const value = written.trimEnd();
        const isSound = /^(["']).*\1$|^[|>][+-]?\d?$/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value);
        return isSound || /^\[[^[\]*]*\]$/.test(value) ? line : `${key}: ${JSON.stringify(value)}`;
    });
}
function parseFrontMatter(text) {
    if (text.length > maxLength)
        return { contents: undefined, source: '', fault: { code: 'TOO_LONG', line: 1 }, lineAt: () => 1 };
    const parse = (source, uniqueKeys) => {
        const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(source, { lineCounter, prettyErrors: false, uniqueKeys });
        const lineAt = (offset = 0) => lineCounter.linePos(offset).line + 1;
        return [document, { contents: document.contents, source, lineAt }];
    };
    // The parser lets an alias with no anchor pass, and that is what an unquoted `**/*.ts` is.
    const faultIn = ([document, { lineAt }]) => {
        const [error] = document.errors;
        let fault = error && { code: error.code, line: lineAt(error.pos[0]) };
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
            Alias(_, alias) {
                if (!alias.resolve(document))
                    fault ??= { code: 'BAD_SCALAR_START', line: lineAt(alias.range?.[0]) };
                return fault && yaml__WEBPACK_IMPORTED_MODULE_0__.visit.BREAK;
            }
        });
        return fault;
    };
    const strict = parse(text, true);
    const fault = faultIn(strict);
    if (!fault)
        return strict[1];
    const lenient = parse(repaired(text), false);
    const left = faultIn(lenient);
    return left ? { ...lenient[1], contents: undefined, fault: left } : { ...lenient[1], fault };
}


/***/ })

};
;