"use strict";
exports.id = 784;
exports.ids = [784];
exports.modules = {

/***/ 8784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  claimsIn: () => (/* binding */ claimsIn),
  readAgentSettings: () => (/* binding */ readAgentSettings)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/support/globs.js
var globs = __webpack_require__(6207);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
// EXTERNAL MODULE: ./build/claims/command/shell.js
var shell = __webpack_require__(2308);
;// CONCATENATED MODULE: ./build/claims/settings/extract.js




const partKeys = ['skills', 'commands', 'agents', 'outputStyles', 'hooks', 'mcpServers', 'lspServers'];
const commandKeys = ['command', 'bash', 'powershell'];
const launcher = /^(?:node|bunx?|deno|tsx|ts-node|npx|pnpm|(?:ba|z)?sh|python[\d.]*|py|uv|ruby|perl|php|pwsh|powershell|env|exec|source|\.)(?:\.exe)?$/;
const script = /\.(?:[cm]?[jt]s|(?:ba|z)?sh|py|rb|pl|php|ps1|cmd|bat)$/;
const variable = /^(?:(?<plugin>\$\{?(?:CLAUDE_)?PLUGIN_ROOT\}?)|\$\{?[A-Z]+_PROJECT_DIR(?::-[^}]*)?\}?|\$\{workspaceFolder\}|\$\(git rev-parse --show-toplevel\))\//;
const maxCommandLength = 5000;
const extract_valueOf = (object, key) => object.type === 'object'
    ? object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
    : undefined;
function wordsOf(node) {
    const items = node?.type === 'array' ? (node.children ?? []) : node ? [node] : [];
    return items.flatMap((item) => (typeof item.value === 'string' ? { value: item.value, node: item } : []));
}
/** `sh -c` runs a line of its own. */
const opened = (words) => words[2] && /^(?:\S*\/)?(?:ba|z)?sh -l?c$/.test(`${words[0]?.value} ${words[1]?.value}`)
    ? commandsIn(words[2])
    : [words];
const commandsIn = ({ value: line, node }) => line.length > maxCommandLength
    ? []
    : (0,shell/* commandsOf */.Kf)(line).flatMap(({ values }) => opened(values.map((value) => ({ value, node }))));
function* inCommands(commands, folder, isGuarded) {
    let isElsewhere = false;
    for (const [program, ...rest] of commands) {
        if (!program)
            continue;
        // What a container runs lies in its image.
        if (/^(?:docker|podman|ssh)$/.test(program.value))
            continue;
        isElsewhere ||=
            (program.value === 'cd' && `${rest[0]?.value}/`.replace(variable, '') !== '') ||
                rest.some(({ value }) => /^(?:--(?:directory|dir|cwd|prefix|filter)|-C)(?:=|$)/.test(value));
        const run = launcher.test((0,paths/* nameOf */.Vb)(program.value)) ? rest.find(({ value }) => script.test(value)) : undefined;
        for (const word of [program, ...rest]) {
            if (word !== run && !word.value.includes('/'))
                continue;
            const unsure = isGuarded || (isElsewhere && !variable.test(word.value));
            yield { ...word, use: word === program || word === run ? 'script' : 'argument', folder, unsure };
        }
    }
}
/** Hooks and servers have one shape in every agent: a `command`, perhaps with `args` and a `cwd`. */
function* scriptsUnder(node) {
    const args = extract_valueOf(node, 'args');
    const cwd = wordsOf(extract_valueOf(node, 'cwd'))[0]?.value;
    const folder = cwd && `${cwd}/`.replace(variable, '');
    for (const key of folder && /^[/~]|[$:]/.test(folder) ? [] : commandKeys) {
        const given = extract_valueOf(node, key);
        const [line, ...others] = wordsOf(given);
        if (!line)
            continue;
        const isSplit = args !== undefined || given?.type === 'array';
        const commands = isSplit ? opened([line, ...others, ...wordsOf(args)]) : commandsIn(line);
        yield* inCommands(commands, folder, /(?:^|\s)(?:test|\[\[?) (?:! )?-[efxs] /.test(line.value));
    }
    for (const child of node.children ?? [])
        yield* scriptsUnder(child);
}
const partsOf = (node, folder) => wordsOf(node).map((word) => ({ ...word, use: 'part', folder }));
/** A marketplace's plugins. Those that come from elsewhere have an object for a source. */
function* listedPlugins(root, plugins) {
    const metadata = extract_valueOf(root, 'metadata');
    const pluginRoot = wordsOf(metadata && extract_valueOf(metadata, 'pluginRoot'))[0]?.value;
    for (const plugin of plugins.children ?? []) {
        const [source] = partsOf(extract_valueOf(plugin, 'source'));
        if (!source)
            continue;
        const folder = source.value.startsWith('./') ? undefined : pluginRoot;
        yield { ...source, folder, unsure: pluginRoot !== undefined };
        for (const key of partKeys)
            for (const part of partsOf(extract_valueOf(plugin, key), folder ? `${folder}/${source.value}` : source.value))
                yield { ...part, unsure: pluginRoot !== undefined };
    }
}
function foundUnder(root, key, value) {
    if (key === 'plugins')
        return listedPlugins(root, value);
    // OpenCode skips an instruction file that is not there, so one may be optional.
    if (key === 'instructions')
        return wordsOf(value).map((word) => ({ ...word, use: 'argument' }));
    return [...(partKeys.includes(key) ? partsOf(value) : []), ...scriptsUnder(value)];
}
/** Under every key, since which of them count depends on the kind of file. */
function extractSettingsClaims(source, root) {
    const locate = (0,support_text/* locator */.fl)(source);
    return (root.type === 'object' ? (root.children ?? []) : []).flatMap(({ children: [name, value] = [] }) => {
        const key = String(name?.value);
        return Array.from(value ? foundUnder(root, key, value) : []).flatMap(({ value: word, node, use, folder, unsure }) => {
            const prefix = variable.exec(word);
            const text = word.slice(prefix?.[0].length);
            const offset = source.slice(node.offset, node.offset + node.length).indexOf(text);
            const isPath = /^[\p{L}\p{N}_.][\p{L}\p{M}\p{N}_ ./@+*-]*$/u.test(text) && (key === 'instructions' || !(0,globs/* isGlob */.fg)(text));
            if (!isPath || offset < 0)
                return [];
            const anchor = prefix ? (prefix.groups?.plugin ? 'plugin' : 'project') : undefined;
            return {
                ...locate(node.offset + offset),
                text,
                fenced: true,
                key,
                use,
                anchor,
                folder,
                unsure: unsure || undefined
            };
        });
    });
}

// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
// EXTERNAL MODULE: ./build/support/values.js
var values = __webpack_require__(3952);
;// CONCATENATED MODULE: ./build/facts/agent-settings.js





function strings(value) {
    return value === undefined ? undefined : (0,values/* stringsOf */.iw)(value).filter(Boolean);
}
/** Values come from the masked text. Masking can break the syntax, so that is checked on the real one. */
async function readAgentSettings(text, masked, syntax) {
    const read = syntax === 'json' ? readJsonSettings : readTomlSettings;
    try {
        const real = await read(text);
        return masked === text ? real : { ...(await read(masked)), brokenLine: real.brokenLine, looseLine: real.looseLine };
    }
    catch (error) {
        // The parsers recurse, and no real settings are nested that deep.
        if (error instanceof RangeError)
            return { keys: {}, brokenLine: 1 };
        throw error;
    }
}
function readJsonSettings(text) {
    const [errors, strictErrors] = [[], []];
    const root = (0,main.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    (0,main.parseTree)(text, strictErrors, { disallowComments: true, allowEmptyContent: true });
    const locate = (0,support_text/* locator */.fl)(text);
    const valueAt = (...path) => {
        const node = root && (0,main.findNodeAtLocation)(root, path);
        return node && (0,main.getNodeValue)(node);
    };
    const properties = root?.type === 'object' ? (root.children ?? []) : [];
    return {
        brokenLine: errors[0] && locate(errors[0].offset).line,
        looseLine: strictErrors[0] && locate(strictErrors[0].offset).line,
        keys: Object.fromEntries(properties.map(({ children, offset }) => [String(children?.[0]?.value), locate(offset).line])),
        claims: root && extractSettingsClaims(text, root),
        excludes: strings(valueAt('claudeMdExcludes')),
        contextFiles: strings(valueAt('context', 'fileName') ?? valueAt('contextFileName') ?? valueAt('instructions'))
    };
}
async function readTomlSettings(text) {
    const { parse, TomlError } = await __webpack_require__.e(/* import() */ 292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        const settings = parse(text);
        const { project_doc_max_bytes: maxBytes, project_doc_fallback_filenames: names } = settings;
        return {
            keys: {},
            claims: claimsIn(settings, text),
            contextFiles: strings(names),
            maxBytes: typeof maxBytes === 'number' ? maxBytes : undefined
        };
    }
    catch (error) {
        if (error instanceof TomlError)
            return { keys: {}, brokenLine: error.line };
        throw error;
    }
}
const maxClaimsPlaced = 500;
/** The claims of settings that are not JSON. Their parser gives no places, so each path is looked for from `line` on. */
function claimsIn(settings, source, line = 1) {
    const json = JSON.stringify(settings);
    const root = (0,main.parseTree)(json);
    const code = source
        .split('\n')
        .map((text, index) => (index < line - 1 || /^\s*#/.test(text) ? '' : text))
        .join('\n');
    const locate = (0,support_text/* locator */.fl)(code);
    const searches = (0,collections/* memoized */.x)((text) => code.matchAll(new RegExp(`(?<![\\w.-])${(0,support_text/* escapeRegExp */.Nt)(text)}(?![\\w./-])`, 'g')));
    return (root ? extractSettingsClaims(json, root) : []).slice(0, maxClaimsPlaced).flatMap((claim) => {
        const found = searches(claim.text).next().value;
        return found ? { ...claim, ...locate(found.index) } : [];
    });
}


/***/ })

};
;