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

function readSkill({ lines }, yaml, bom) {
    if (!yaml)
        return { fault: { kind: lines[0]?.trimEnd() === '---' ? 'unclosed' : 'absent', line: 1 } };
    const { contents, source: written, fault, lineAt } = yaml;
    if (contents === undefined || (contents && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(contents)))
        return { fault: { kind: 'invalid', ...(fault ?? { line: 2, code: 'NO_MAP' }) } };
    const pairOf = (key) => contents?.items.findLast((pair) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(pair.key) && pair.key.value === key);
    const valueOf = (key) => {
        const pair = pairOf(key);
        if (!pair || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(pair.key))
            return undefined;
        const line = lineAt(pair.key.range?.[0]);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(pair.value))
            return { line };
        const { value, source = '' } = pair.value;
        return { line, text: (typeof value === 'string' ? value : value === null ? '' : source).trim() };
    };
    let unportableLine;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(contents, {
        Node(_, node) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isAlias)(node) || node.anchor || node.tag || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isCollection)(node) && node.flow))
                unportableLine ??= lineAt(node.range?.[0]);
        }
    });
    const description = pairOf('description')?.value;
    const cut = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(description) && description.type === 'PLAIN' && /^[ \t]+#/.test(written.slice(description.range?.[1]));
    return {
        repaired: fault,
        bom: bom || undefined,
        name: valueOf('name'),
        description: valueOf('description'),
        compatibility: valueOf('compatibility'),
        cut: cut || undefined,
        hintListLine: (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(pairOf('argument-hint')?.value) ? valueOf('argument-hint')?.line : undefined,
        unportableLine
    };
}


/***/ })

};
