export const id = 957;
export const ids = [957];
export const modules = {

/***/ 8957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSkill: () => (/* binding */ readSkill)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);

const longestFrontMatter = 100_000;
function readSkill({ frontMatter, lines }, bom) {
    if (frontMatter === undefined)
        return { fault: { kind: lines[0]?.trimEnd() === '---' ? 'unclosed' : 'absent', line: 1 } };
    if (frontMatter.length > longestFrontMatter)
        return { fault: { kind: 'invalid', line: 1, detail: 'it is too long to be read' } };
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset = 0) => lineCounter.linePos(offset).line + 1;
    const { errors, contents } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(frontMatter, { lineCounter, prettyErrors: false });
    // The code, not the message: messages quote the source.
    if (errors[0])
        return {
            fault: {
                kind: 'invalid',
                line: lineAt(errors[0].pos[0]),
                detail: explanations[errors[0].code] ?? 'it cannot be parsed'
            }
        };
    if (contents && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents))
        return { fault: { kind: 'invalid', line: 2, detail: 'it is not a list of `key: value` lines' } };
    const pairOf = (key) => contents?.items.find((pair) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.key) && pair.key.value === key);
    const valueOf = (key) => {
        const pair = pairOf(key);
        if (!pair || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.key))
            return undefined;
        const line = lineAt(pair.key.range?.[0]);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair.value))
            return { line };
        const { value, source = '' } = pair.value;
        return { line, text: (typeof value === 'string' ? value : value === null ? '' : source).trim() };
    };
    let unportableLine;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(contents, {
        Node(_, node) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) || node.anchor || node.tag || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(node) && node.flow))
                unportableLine ??= lineAt(node.range?.[0]);
        }
    });
    const description = pairOf('description')?.value;
    const cut = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(description) && description.type === 'PLAIN' && /^[ \t]+#/.test(frontMatter.slice(description.range?.[1]));
    return {
        bom: bom || undefined,
        name: valueOf('name'),
        description: valueOf('description'),
        compatibility: valueOf('compatibility'),
        cut: cut || undefined,
        unportableLine
    };
}
const explanations = {
    BLOCK_AS_IMPLICIT_KEY: 'a value holds a colon and a space, and is not in quotes',
    MULTILINE_IMPLICIT_KEY: 'a wrapped value is not indented, or holds a colon and is not in quotes',
    DUPLICATE_KEY: 'a key is given twice',
    TAB_AS_INDENT: 'a line is indented with a tab',
    BAD_INDENT: 'a line is indented wrongly',
    BAD_DQ_ESCAPE: 'a backslash inside double quotes is no valid escape',
    BAD_SCALAR_START: 'a value starts with a character that needs quotes',
    MISSING_CHAR: 'a quote, a bracket or a colon is missing',
    UNEXPECTED_TOKEN: 'text follows a quoted or bracketed value'
};


/***/ })

};
