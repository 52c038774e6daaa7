"use strict";
exports.id = 612;
exports.ids = [612];
exports.modules = {

/***/ 5612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  searchSecrets: () => (/* binding */ searchSecrets)
});

// EXTERNAL MODULE: ./node_modules/@secretlint/core/module/index.js + 15 modules
var core_module = __webpack_require__(6707);
// EXTERNAL MODULE: ./node_modules/@secretlint/profiler/module/node.js + 1 modules
var node = __webpack_require__(806);
// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(1577);
// EXTERNAL MODULE: ./build/support/hash.js
var hash = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
// EXTERNAL MODULE: ./build/secrets/placeholders.js
var placeholders = __webpack_require__(6346);
;// CONCATENATED MODULE: ./build/secrets/detectors.js

const token = (id, name, body) => ({
    id,
    name,
    pattern: new RegExp(`(?<![A-Za-z0-9_-])(?:${body})(?![A-Za-z0-9_-])`, 'gd'),
    confirm: placeholders/* looksRandom */.EZ
});
const secretName = [
    '(?:api[-_ ]?key|access[-_]?key|private[-_]?key|account[-_]?key|[-_?&]key|secret|token|password|passwd|[-_]pass|[-_]pwd|credentials?)(?:_(?:base|value|prod|v?\\d))?',
    "mot de passe[a-z' ]{0,30}|cl[ée] (?:d['’])?api|jeton|passwort|contraseña|senha|密码|密钥|令牌|パスワード|トークン|비밀번호|토큰|api 키"
].join('|');
const gap = '[ \\t\\u00a0\\u202f]{0,8}';
const assigns = `(?:\\*\\*|["'\`]\\]?)?${gap}(?::${gap}(?:str|string)${gap}=|:=|=>|[:=：|是]|(?<= )(?:is|est)(?= ))(?:\\*\\*)?${gap}(?:\\n${gap})?`;
const assignedValue = '["\'`]?(?<value>(?:[\\w+/=.~!@#%^*$-]|&(?!\\w+=)){16,500})(?![\\w(]|:\\s)';
const harmlessName = /(?:^|_)(?:(?:public|publishable|anon|idempotency|continuation|cursor)_?(?:key|token)|(?:site|cache|partition|row|sort|primary|foreign|object|gpg|kms|integrity|s3|socket)_?key)$|^(?:(?:next|prev)_?)?(?:page|sync|next)_?token$/;
/** A key or a token by name only: it is public, or it identifies something. */
function isHarmless(name, value) {
    const words = name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase();
    return harmlessName.test(words) || (words.endsWith('signing_key') && /^(?:[\dA-F]{16}|[\dA-F]{40})$/.test(value));
}
/** What the recommended preset lacks. The specific ones come first, because the first to claim a span names it. */
const detectors = [
    token('anthropic-oauth', 'an Anthropic token', 'sk-ant-[a-z]{3,5}\\d\\d-[\\w-]{32,300}'),
    token('openrouter', 'an OpenRouter key', 'sk-or-v\\d-[A-Za-z0-9]{32,128}'),
    token('model-provider', 'a model provider key', 'sk-(?:proj-|svcacct-|admin-)[\\w-]{40,300}|sk-[A-Za-z0-9]{32,128}'),
    token('xai', 'an xAI key', 'xai-[A-Za-z0-9]{40,128}'),
    token('perplexity', 'a Perplexity key', 'pplx-[A-Za-z0-9]{40,64}'),
    token('replicate', 'a Replicate token', 'r8_[A-Za-z0-9]{37,40}'),
    token('huggingface', 'a Hugging Face token', 'hf_[A-Za-z0-9]{34,40}'),
    token('agent-tool', 'an agent tool key', 'tvly-(?:dev-|prod-)?[A-Za-z0-9]{32}|nvapi-[\\w-]{60,80}|fc-[a-f0-9]{32}|lsv2_(?:pt|sk)_[a-f0-9_]{40,50}'),
    token('google-api', 'a Google API key', 'AIza[\\w-]{35}'),
    token('google-oauth', 'a Google OAuth credential', 'GOCSPX-[\\w-]{28}|ya29\\.[\\w-]{40,2000}|1//0[\\w-]{40,200}'),
    // Capitals alone do not look random, so their mere variety has to do.
    {
        ...token('aws-key-id', 'an AWS access key', '(?:AKIA|ASIA)[A-Z0-9]{16}'),
        confirm: (value) => new Set(value).size >= 10
    },
    token('pypi', 'a PyPI token', 'pypi-AgE[\\w-]{50,400}'),
    token('digitalocean', 'a DigitalOcean token', 'do[por]_v1_[a-f0-9]{64}'),
    token('jwt', 'a JSON Web Token', 'eyJ[\\w-]{8,1000}\\.eyJ[\\w-]{8,8000}\\.[\\w-]{20,1000}'),
    token('discord-bot', 'a Discord bot token', '[MNO][\\w-]{23,27}\\.[\\w-]{6}\\.[\\w-]{27,40}'),
    { id: 'telegram', name: 'a Telegram bot token', pattern: /(?<!\d)\d{8,12}:AA[\w-]{32,34}(?![\w-])/dg },
    {
        id: 'discord-webhook',
        name: 'a Discord webhook',
        pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/(?<value>[\w-]{50,100})/dg
    },
    {
        id: 'private-key',
        name: 'a private key',
        pattern: /-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:\\n|\s){0,40}(?<value>[A-Za-z0-9+/]{40}[A-Za-z0-9+/=\s\\]{20,10000})/dg,
        confirm: (value) => value.replace(/\s/g, '').length >= 64
    },
    {
        id: 'url-password',
        name: 'a password in a URL',
        pattern: /\b[a-z][a-z\d+]{1,30}:\/\/[^\s:/@]{0,100}:[^\s/@]{1,200}@[\w.-]{1,200}/dg
    },
    { id: 'bearer', name: 'a bearer token', pattern: /\bBearer\s(?<value>[\w+/=.~-]{24,2000})/dg, confirm: placeholders/* looksRandom */.EZ },
    {
        id: 'basic-header',
        name: 'a password in a Basic header',
        pattern: /\bAuthorization["']?: ?["']?Basic (?<value>[A-Za-z\d+/]{16,500}={0,2})/dg,
        confirm(value) {
            const [, user = '', password = ''] = /^([ -9;-~]*):([!-~]+)$/.exec(Buffer.from(value, 'base64').toString()) ?? [];
            return !(0,placeholders/* isStockPassword */.eo)(password, user);
        }
    },
    {
        id: 'assigned',
        name: 'an assigned key or password',
        pattern: new RegExp(`(?:(?:${secretName})${assigns}|--(?:api-key|token|password) )${assignedValue}`, 'dgi'),
        confirm: (value) => (0,placeholders/* isGenerated */.UK)(value) &&
            !/^(?:0x[\da-f]{40}|pk_\w+|phc_\w+|sha\d+-.*)$|^[.~$]|\benv\.[A-Z_]{3}|^\/[a-z]+\//i.test(value)
    }
];
const detectorNames = new Map(detectors.map(({ id, name }) => [id, name]));
function asRule({ id, name, pattern, confirm }) {
    const messages = { found: { en: () => `found ${name}` } };
    return {
        messages,
        meta: { id, type: 'scanner', recommended: true, supportedContentTypes: ['text'] },
        create: (context) => ({
            file({ content }) {
                for (const match of content.matchAll(pattern)) {
                    const range = match.indices?.groups?.value ?? match.indices?.[0];
                    if (!range || confirm?.(content.slice(...range)) === false)
                        continue;
                    const written = /[\w-]*$/.exec(content.slice(Math.max(0, match.index - 20), match.index))?.[0] ?? '';
                    const assignedTo = written + (/^[\w-]+/.exec(match[0])?.[0] ?? '');
                    if (id === 'assigned' && isHarmless(assignedTo, content.slice(...range)))
                        continue;
                    context.report({ message: context.createTranslator(messages)('found'), range });
                }
            }
        })
    };
}
const addedRules = detectors.map(asRule);

// EXTERNAL MODULE: ./build/secrets/mask.js
var mask = __webpack_require__(8292);
;// CONCATENATED MODULE: ./build/secrets/search.js








node/* secretLintProfiler */.z.setEnabled(false);
// The preset's comment filter is left out: it obeys even a sentence of prose.
const scanners = [
    ...secretlint_rule_preset_recommend_module/* rules */.a.filter(({ meta }) => !meta.id.endsWith('filter-comments')),
    ...addedRules
];
const config = { rules: scanners.map((rule) => ({ id: rule.meta.id, rule })) };
const rank = new Map(scanners.map(({ meta }, index) => [meta.id, index]));
const presetNames = {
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
function nameOf(ruleId) {
    const vendor = ruleId.replace('@secretlint/secretlint-rule-', '');
    return (detectorNames.get(ruleId) ?? presetNames[vendor] ?? `a ${vendor.charAt(0).toUpperCase()}${vendor.slice(1)} token`);
}
// Windows bound the cost of any pattern, and overlap by more than the longest credential.
const windowSize = 128 * 1024;
const overlap = 16 * 1024;
/** Undefined for a placeholder or a documented example. */
function toHit(text, offset, { ruleId, range, data }) {
    const start = offset + range[0];
    // The preset's ranges can stop short, while its data holds the value whole.
    const named = Object.values(data ?? {}).filter((value) => typeof value === 'string' && value.length >= 16);
    const ends = named
        .map((value) => [text.indexOf(value, start), value.length])
        .filter(([at]) => at >= 0 && at - start < 200);
    let end = Math.max(offset + range[1], ...ends.map(([at, length]) => at + length));
    end += /^[\w+/=-]*/.exec(text.slice(end, end + 2000))?.[0].length ?? 0;
    const written = text.slice(start, end);
    const url = /^(.*?:\/\/)([^\s:/@]*):([^\s/]*)@([^\s/:]*)/.exec(written);
    if (url) {
        const [, , user = '', password = '', host = ''] = url;
        const value = password === 'x-oauth-basic' ? user : password;
        const isLocalDefault = /^(?:localhost|127\.0\.0\.1|db|postgres|mysql|redis|mongo)$/.test(host) && /^[a-z_-]+\d{0,4}$/.test(value);
        return isLocalDefault || (0,placeholders/* isStockPassword */.eo)(value, value === user ? '' : user)
            ? undefined
            : { ruleId, span: [start, end], value };
    }
    const value = written.replace(/^-----BEGIN[^-]*-----\s*|^_authToken=/, '');
    return (0,placeholders/* isPlaceholder */.wK)(value) ? undefined : { ruleId, span: [start, end], value };
}
/** The preset misses a token that touches a letter, as in Chinese, or the underscores of emphasis. The length stays. */
function setApart(text) {
    return text
        .replace(/[\u3040-\ud7af](?=[A-Za-z][\w.-]{19})/g, (letter) => (letter === '是' ? '=' : ' '))
        .replace(/(?<=[\w-]{20})[\u3040-\ud7af]/g, ' ')
        .replace(/(?<=^|\s)_([A-Za-z][\w-]{19,300})_(?=[\s.,]|$)/g, ' $1 ');
}
async function searchSecrets(text) {
    const hits = [];
    for (let offset = 0; offset === 0 || offset + overlap < text.length; offset += windowSize - overlap) {
        const content = setApart(text.slice(offset, offset + windowSize));
        // The name is fixed so that equal content gives equal results, and so that no rule opens a file by itself.
        const source = { content, filePath: 'content', ext: '', contentType: 'text' };
        const { messages } = await (0,core_module/* lintSource */.n)({ source, options: { config, noPhysicFilePath: true } });
        for (const message of messages) {
            const hit = toHit(text, offset, message);
            if (hit)
                hits.push(hit);
        }
    }
    hits.sort((left, right) => left.span[0] - right.span[0] || (rank.get(left.ruleId) ?? 0) - (rank.get(right.ruleId) ?? 0));
    const locate = (0,support_text/* locator */.fl)(text);
    const secrets = [];
    let covered = 0;
    for (const { ruleId, span, value } of hits) {
        // Six digits tell two secrets apart, and are too few to recover a weak one.
        if (span[0] >= covered)
            secrets.push({ ...locate(span[0]), kind: nameOf(ruleId), tag: (0,hash/* digest */.b)(value, 6) });
        covered = Math.max(covered, span[1]);
    }
    const spans = [...hits.map(({ span }) => span), ...repeats(text, hits)];
    return { secrets, spans, masked: (0,mask/* mask */.d)(text, spans) };
}
const mostRepeatsSought = 200;
/** The same value may stand again where no detector knows it for what it is. */
function repeats(text, hits) {
    const spans = [];
    for (const value of [...new Set(hits.map((hit) => hit.value))].slice(0, mostRepeatsSought)) {
        if (value.length < 8)
            continue;
        for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
            spans.push([at, at + value.length]);
    }
    return spans;
}


/***/ })

};
;