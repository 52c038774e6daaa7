export const id = 843;
export const ids = [843];
export const modules = {

/***/ 2843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   presetMatches: () => (/* binding */ presetMatches)
/* harmony export */ });
/* harmony import */ var _secretlint_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6707);
/* harmony import */ var _secretlint_profiler__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(806);
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1577);



_secretlint_profiler__WEBPACK_IMPORTED_MODULE_1__/* .secretLintProfiler */ .z.setEnabled(false);
// The preset's comment filter is left out: it obeys even a sentence of prose.
const scanners = _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a.filter(({ meta }) => !meta.id.endsWith('filter-comments'));
const config = { rules: scanners.map((rule) => ({ id: rule.meta.id, rule })) };
const kinds = {
    aws: 'an AWS secret key',
    gcp: 'a Google Cloud service account key',
    npm: 'an npm token',
    basicauth: 'a password in a URL',
    'database-connection-string': 'a password in a database URL',
    privatekey: 'a private key',
    openai: 'an OpenAI key',
    anthropic: 'an Anthropic key',
    huggingface: 'a Hugging Face token',
    sendgrid: 'a SendGrid key',
    github: 'a GitHub token',
    gitlab: 'a GitLab token',
    '1password': 'a 1Password token',
    'hashicorp-vault': 'a Vault token'
};
function kindOf(ruleId) {
    const vendor = ruleId.replace('@secretlint/secretlint-rule-', '');
    return kinds[vendor] ?? `a ${vendor.charAt(0).toUpperCase()}${vendor.slice(1)} token`;
}
/** What secretlint's recommended preset finds, in the order of its rules. */
async function presetMatches(content) {
    // The name is fixed so that equal content gives equal results, and so that no rule opens a file by itself.
    const source = { content, filePath: 'content', ext: '', contentType: 'text' };
    const { messages } = await (0,_secretlint_core__WEBPACK_IMPORTED_MODULE_0__/* .lintSource */ .n)({ source, options: { config, noPhysicFilePath: true } });
    const rank = (ruleId) => config.rules.findIndex(({ id }) => id === ruleId);
    return messages
        .sort((left, right) => rank(left.ruleId) - rank(right.ruleId))
        .map(({ ruleId, range: [start, end], data }) => {
        // The preset's ranges can stop short, while its data holds the value whole.
        const ends = Object.values(data ?? {}).flatMap((value) => {
            const at = typeof value === 'string' && value.length >= 16 ? content.indexOf(value, start) : -1;
            return at >= 0 && at - start < 200 ? at + value.length : [];
        });
        return { kind: kindOf(ruleId), span: [start, Math.max(end, ...ends)] };
    });
}


/***/ })

};
