export const id = 770;
export const ids = [770];
export const modules = {

/***/ 7770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readFacts: () => (/* binding */ readFacts),
  readMaskedBlock: () => (/* binding */ readMaskedBlock)
});

// EXTERNAL MODULE: ./build/convention/adr.js
var adr = __webpack_require__(879);
// EXTERNAL MODULE: ./build/convention/block.js
var block = __webpack_require__(9727);
// EXTERNAL MODULE: ./build/convention/changelog.js
var changelog = __webpack_require__(976);
// EXTERNAL MODULE: ./build/convention/headers.js
var headers = __webpack_require__(4372);
// EXTERNAL MODULE: ./build/convention/labels.js
var labels = __webpack_require__(8531);
// EXTERNAL MODULE: ./build/convention/placeholders.js
var placeholders = __webpack_require__(1134);
// EXTERNAL MODULE: ./build/markdown/outline.js
var markdown_outline = __webpack_require__(7058);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
// EXTERNAL MODULE: ./build/convention/dates.js
var dates = __webpack_require__(9167);
// EXTERNAL MODULE: ./build/convention/fields.js
var convention_fields = __webpack_require__(3545);
;// CONCATENATED MODULE: ./build/convention/todos.js






const resumeKeys = ['where', 'inProgress', 'next', 'caveats', 'terrain'];
const titleOf = (heading) => (0,support_text/* fold */.AU)((0,markdown_outline/* plainText */.wh)(heading.cells[0]));
const taskSection = /^(?:bloque|blocked|prochaines etapes|next steps|dette|debt|idees|uncommitted ideas|ideas|backlog|tasks|taches)\b/;
const namesResume = (title) => (0,labels/* containsLabel */.s4)(title, 'resume') || /\bhand ?off\b/.test(title);
/** In a file that is also the changelog, entries of one line may follow the last field with no heading between. */
function beforeJournal(lines, lastField, end) {
    const hasValue = (line) => line > lastField || !/[:：][*_]*\s*$/.test(lines[line - 1] ?? '');
    for (let line = lastField + 1; line <= end; line += 1) {
        const above = lines[line - 2]?.trim() === '' && (0,changelog/* lineEntryIn */.mV)(lines[line - 1] ?? '') && (0,markdown_outline/* lastFilledLine */.zI)(lines, line - 1, lastField);
        if (above && hasValue(above))
            return above;
    }
    return end;
}
/** A block runs to the first heading after its last field. Its fields may stand in sub-sections, but not among the tasks. */
function blockUnder({ lines }, headings, index) {
    const heading = headings[index];
    const isInside = (below) => below !== undefined &&
        below.rank > heading.rank &&
        !taskSection.test(titleOf(below)) &&
        !namesResume(titleOf(below));
    let after = index + 1;
    while (isInside(headings[after]))
        after += 1;
    const readTo = (last) => (0,convention_fields/* readFields */.qU)(lines, heading.endLine + 1, last, resumeKeys);
    const found = Object.values(readTo((0,markdown_outline/* endBefore */.rf)(lines, heading, headings[after])));
    const lastField = Math.max(heading.line, ...found.map((field) => field.endLine));
    const sectionsEnd = (0,markdown_outline/* endBefore */.rf)(lines, heading, headings.slice(index + 1, after + 1).find(({ line }) => line > lastField));
    const endLine = beforeJournal(lines, Math.max(heading.line, ...found.map((field) => field.line)), sectionsEnd);
    const fields = readTo(endLine);
    const firstField = Math.min(endLine + 1, ...Object.values(fields).map(({ line }) => line));
    const date = (0,dates/* findDate */.OJ)(lines.slice(heading.line - 1, Math.min(firstField - 1, heading.line + 4)).join(' '));
    return { line: heading.line, endLine, rank: heading.rank, date, fields };
}
/** "Handoff to the ops team" and "Fix the resume state parser" are tasks: a longer heading needs a field under it. */
function readResumeBlocks(outline) {
    const headings = (0,markdown_outline/* headingsOf */.z)(outline);
    const candidates = headings.flatMap((heading, index) => {
        const title = titleOf(heading);
        if (!namesResume(title))
            return [];
        const block = blockUnder(outline, headings, index);
        const words = (0,support_text/* fold */.AU)((0,markdown_outline/* plainText */.wh)(heading.cells[0])
            .normalize('NFC')
            .replace(block.date?.written ?? '', ''));
        const isDated = (0,dates/* findDate */.OJ)((0,markdown_outline/* plainText */.wh)(heading.cells[0])) !== undefined;
        const isBare = (0,labels/* isLabel */.J2)(words, 'resume') || (/^(?:session )?hand ?off$/.test(words) && block.date !== undefined);
        const isLikely = (0,labels/* startsWithLabel */.uh)(title, 'resume') || /^(?:session )?hand ?off(?! (?:to|for|with)\b)/.test(title);
        const hasFields = Object.keys(block.fields).length > 0 && (isDated || isLikely || !/ hand ?off\b/.test(title));
        const isTitled = isBare || (isDated && (0,labels/* startsWithLabel */.uh)(title, 'resume'));
        return { block, isSure: hasFields || (isTitled && heading.rank > 1), isLikely };
    });
    const sure = candidates.filter(({ isSure }) => isSure);
    return (sure.length ? sure : candidates.filter(({ isLikely }) => isLikely).slice(0, 1)).map(({ block }) => block);
}
function isTask({ opensItem, cells }) {
    return opensItem && /^\[[ xX]\](?:\s|$)/.test(cells[0]?.raw ?? '');
}
function readTasks({ blocks }) {
    return blocks.filter(isTask).flatMap(({ cells: [cell], endLine }) => {
        if (!cell)
            return [];
        const dueText = /\((?:[ée]ch[ée]ance|due)\b([^()]{1,40})\)/i.exec(cell.raw.normalize('NFC'))?.[1];
        return {
            ...cell.locate(0),
            endLine,
            text: (0,support_text/* shorten */.ml)(cell.raw.slice(3), 400),
            done: cell.raw[1] !== ' ',
            due: (0,dates/* findDate */.OJ)(dueText ?? '')?.iso
        };
    });
}
function findNextStepsHeading(outline) {
    return headingsOf(outline).find((heading) => startsWithLabel(titleOf(heading), 'nextSteps'));
}
function formatResume(date, values, language, rank = 2) {
    const fields = resumeKeys.flatMap((key) => (values[key] ? formatField(key, values[key], language) : []));
    return [`${'#'.repeat(rank)} 🔄 ${label('resume', language)}, ${date}`, ...fields].join('\n\n');
}

// EXTERNAL MODULE: ./build/markdown/controls.js
var controls = __webpack_require__(3048);
// EXTERNAL MODULE: ./build/markdown/links.js
var links = __webpack_require__(1133);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./build/support/limits.js
var limits = __webpack_require__(4046);
;// CONCATENATED MODULE: ./build/markdown/inline.js

/** markdown-it keeps lines only. Its position at the moment that it makes a token gives the column. */
function recordOffsets(parser) {
    parser.inline.State = class extends parser.inline.State {
        push(...args) {
            const token = super.push(...args);
            token.offset = this.pos;
            return token;
        }
    };
}
function readInline(token, lines, cursor, isCell) {
    const raw = token.content;
    const firstLine = cursor.line;
    // Content lines are source lines without their container marks, so each is found again in its own line.
    const shifts = raw.split('\n').map((content, index) => {
        const trimmed = content.trimStart();
        const [untilPipe = ''] = trimmed.split('|', 1);
        const found = (lines[firstLine + index] ?? '').indexOf(untilPipe, index ? 0 : cursor.column);
        cursor.column = Math.max(found, 0) + trimmed.length;
        return Math.max(found, 0) - (content.length - trimmed.length);
    });
    // A cell's content has lost the backslash before each of its pipes.
    const escapesBefore = (offset) => isCell && raw.includes('|') ? raw.slice(0, offset).split('|').length - 1 : 0;
    let inContent;
    return {
        raw,
        pieces: readPieces(token.children ?? [], raw),
        locate(offset) {
            const { line, column } = (inContent ??= (0,support_text/* locator */.fl)(raw))(offset);
            return { line: firstLine + line, column: Math.max(1, column + (shifts[line - 1] ?? 0) + escapesBefore(offset)) };
        }
    };
}
function readPieces(tokens, raw) {
    const pieces = [];
    let struck = false;
    let link;
    const addLink = (token, attribute, labelEnd) => {
        const target = String(token.attrGet(attribute) ?? '');
        const opening = /^\]\(\s*<?/.exec(raw.slice(labelEnd, labelEnd + 20));
        // A reference link is judged at its definition.
        if (opening)
            pieces.push({ kind: 'link', target, offset: labelEnd + opening[0].length, image: attribute === 'src', struck });
    };
    for (const token of tokens) {
        const { type, content, offset = 0 } = token;
        if (type === 'text')
            pieces.push({ kind: 'text', text: content, struck });
        else if (type === 'softbreak' || type === 'hardbreak')
            pieces.push({ kind: 'text', text: '\n', struck });
        else if (type === 's_open' || type === 's_close')
            struck = type === 's_open';
        else if (type === 'html_inline')
            pieces.push({ kind: 'html', text: content, offset });
        else if (type === 'image')
            addLink(token, 'src', offset + 2 + content.length);
        else if (type === 'link_open')
            link = token;
        else if (type === 'link_close') {
            if (link)
                addLink(link, 'href', offset);
            link = undefined;
        }
        else if (type === 'code_inline') {
            const start = offset + token.markup.length;
            const padded = raw[start] === ' ' && !content.startsWith(' ');
            pieces.push({ kind: 'code', text: content, offset: padded ? start + 1 : start, struck, inLink: link !== undefined });
        }
    }
    return pieces;
}

;// CONCATENATED MODULE: ./build/markdown/parse.js



// markdown-it rather than remark-parse: it is linear on hostile input and many times faster on ordinary pages.
const parser = new markdown_it/* default */.A({ html: true }).disable('strip_references');
parser.normalizeLink = (target) => target;
parser.validateLink = () => true;
recordOffsets(parser);
// One option bounds both blocks and brackets. Blocks need the stated limit, while each level of brackets costs a pass.
parser.core.ruler.before('block', 'deep_blocks', () => void (parser.options.maxNesting = limits/* limits */.F.nesting * 2 + 10));
parser.core.ruler.before('inline', 'shallow_brackets', () => void (parser.options.maxNesting = 12));
// Prompts wrap Markdown in tags of their own, such as `<rules>`. To CommonMark, all up to a blank line is then HTML.
const promptTag = /^<\/?(?!(?:a|b|i|em|br|img|kbd|sub|sup|span|code|pre|script|style|textarea|svg|picture|video|strong)\b)[a-z][\w-]*(?:\s[^<>]*)?>\s*$/i;
const htmlBlockTag = /^<\/?(?:div|p|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|dl|h\d|center|blockquote|figure|html|body)[\s>]/i;
parser.block.ruler.before('html_block', 'prompt_tag', (state, line) => {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    const content = state.src[start] === '<' ? state.src.slice(start, state.eMarks[line]) : '';
    if (!promptTag.test(content) || htmlBlockTag.test(content))
        return false;
    Object.assign(state.push('html_block', '', 0), { content, map: [line, line + 1] });
    state.line = line + 1;
    return true;
});
const leafKinds = {
    heading_open: 'heading',
    paragraph_open: 'paragraph',
    tr_open: 'row',
    fence: 'fence',
    html_block: 'html',
    reference_definition: 'definition',
    code_block: 'other',
    hr: 'other'
};
/** `text` has `\n` line ends. */
function parseMarkdown(text) {
    const lines = text.split('\n');
    const bodyStart = frontMatterLength(lines);
    const frontMatter = bodyStart ? lines.slice(1, bodyStart - 1).join('\n') : undefined;
    const env = {};
    const tokens = parser.parse(bodyStart ? '\n'.repeat(bodyStart) + lines.slice(bodyStart).join('\n') : text, env);
    const targetOf = (token) => {
        const label = typeof token.meta?.label === 'string' ? token.meta.label : '';
        return label.startsWith('^') ? '' : (env.references?.[label]?.href ?? '');
    };
    return { lines, frontMatter, bodyStart, blocks: collectBlocks(tokens, lines, targetOf) };
}
function frontMatterLength(lines) {
    if (lines[0]?.trimEnd() !== '---')
        return 0;
    return lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)$/.test(line.trimEnd())) + 1;
}
function collectBlocks(tokens, lines, targetOf) {
    const blocks = [];
    const cursor = { line: 0, column: 0 };
    let quotes = 0;
    let listDepth = 0;
    let header;
    tokens.forEach((token, index) => {
        const { type, map } = token;
        if (type.startsWith('blockquote_'))
            quotes += token.nesting;
        else if (type.startsWith('list_item_'))
            listDepth += token.nesting;
        else if (type === 'table_close')
            header = undefined;
        else if (type === 'inline')
            blocks.at(-1)?.cells.push(readInline(token, lines, cursor, blocks.at(-1)?.kind === 'row'));
        const kind = leafKinds[type];
        if (!kind || !map)
            return;
        const next = kind === 'html' ? tokens[index + 1] : undefined;
        const block = {
            kind,
            line: map[0] + 1,
            endLine: map[1],
            cells: [],
            text: kind === 'definition' ? targetOf(token) : token.content,
            rank: kind === 'heading' ? Number(token.tag.slice(1)) : 0,
            language: kind === 'fence' ? (token.info.trim().split(/[\s{,]/, 1)[0] ?? '').toLowerCase() : '',
            header,
            quoted: quotes > 0,
            listDepth,
            opensItem: tokens[index - 1]?.type === 'list_item_open',
            nextEndLine: next?.map?.[1]
        };
        if (kind === 'row')
            header ??= block;
        Object.assign(cursor, { line: map[0], column: 0 });
        blocks.push(block);
    });
    return blocks;
}

// EXTERNAL MODULE: ./build/markdown/fences.js
var fences = __webpack_require__(4400);
;// CONCATENATED MODULE: ./build/markdown/refusal.js



const tooDeep = new RegExp(`^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${limits/* limits */.F.nesting + 1}}|^[ \\t]{${limits/* limits */.F.nesting * 4},}[-*+] `);
/** Why a Markdown file must not be parsed, if there is a reason. */
function refusalOf(text) {
    if (Buffer.byteLength(text) > limits/* limits */.F.markdownBytes) {
        return {
            reason: `it is larger than the limit of ${(0,limits/* inMebibytes */.K)(limits/* limits */.F.markdownBytes)} for Markdown`,
            remedy: 'Split it'
        };
    }
    const lines = text.split('\n');
    for (const [index, content] of lines.entries()) {
        if (content.length <= limits/* limits */.F.nesting)
            continue;
        const line = index + 1;
        // An embedded image makes a long line that costs nothing to parse.
        if (content.length > limits/* limits */.F.lineLength && content.replace(/;base64,[\w+/=]+/g, '').length > limits/* limits */.F.lineLength) {
            return {
                reason: `this line is longer than the limit of ${(0,support_text/* thousands */.oh)(limits/* limits */.F.lineLength)} characters`,
                remedy: 'Break it up',
                line
            };
        }
        if (tooDeep.test(content)) {
            return {
                reason: `quotes or lists are nested past the limit of ${limits/* limits */.F.nesting} levels`,
                remedy: 'Flatten them',
                line
            };
        }
    }
    const line = conflictLine(lines);
    return line ? { reason: 'it holds conflict markers', remedy: 'Finish the merge', line } : undefined;
}
/** A conflict shown whole inside one fence is an example, unless git's own markers cut across the fence. */
function conflictLine(lines) {
    const fence = new fences/* FenceTracker */.G();
    let opened;
    for (const [index, content] of lines.entries()) {
        if (fence.read(content)) {
            if (opened)
                opened.inFence = false;
        }
        else if (/^<{7}(?: |$)/.test(content))
            opened = { line: index + 1, inFence: fence.isInside, divided: false };
        else if (opened && content === '=======')
            opened.divided = true;
        else if (opened?.divided && /^>{7}(?: |$)/.test(content)) {
            if (!opened.inFence)
                return opened.line;
            opened = undefined;
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/markdown/tables.js
var tables = __webpack_require__(9375);
// EXTERNAL MODULE: ./build/secrets/scan.js
var scan = __webpack_require__(1621);
// EXTERNAL MODULE: ./build/support/encoding.js + 1 modules
var encoding = __webpack_require__(9553);
// EXTERNAL MODULE: ./build/markdown/link-target.js
var link_target = __webpack_require__(2714);
// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
// EXTERNAL MODULE: ./build/support/file-kinds.js
var file_kinds = __webpack_require__(5086);
// EXTERNAL MODULE: ./build/support/paths.js
var paths = __webpack_require__(8620);
;// CONCATENATED MODULE: ./build/facts/claims/commands.js

const packageRunners = ['npm', 'pnpm', 'yarn', 'bun'];
const interpreters = /^(?:node|tsx|ts-node|bash|sh|zsh|python3?|ruby|pwsh|source)$/;
const folderOptions = ['-C', '--directory', '--prefix', '--cwd', '--dir', '--working-directory'];
const valueOptions = [
    ...folderOptions,
    '--workspace',
    '--filter',
    '--loglevel',
    '--reporter',
    '--env-file',
    '--dotenv-filename',
    '-F',
    '-I',
    '-o',
    '-W'
];
// With these the name is not looked up in the usual manifests, or need not exist.
const openOptions = /^(?:--if-present|-f|--file|--makefile|--justfile|-g|--global-justfile|--set|--show|--list|--help|--version)(?:=|$)/;
const taskName = /^[A-Za-z_][\w:./-]*$/;
const standIn = /^(?:x+|foo|bar|name|target|targets|recipe|script|task|command|cmd|something|script-name|(?:my|your|some)[-_:].*)$|[:./-]$|\.\.\./i;
// In a list of commands, what each does follows a gap, a dash or an arrow as often as a `#`.
const remark = /(?:^|\s)#.*|\s(?:[-=]>|[-–—→←⇒:]\s|\/\/).*|(?<=\w\s\S{1,80})(?:\s{2,}|\t)[\p{L}(].*/u;
/** Follows `cd` from one line to the next. */
class ShellReader {
    folder;
    read(line) {
        if (line.length > 2000)
            return [];
        // Quoted text and comments are blanked so that offsets hold.
        const bare = line.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, (quoted) => '"'.repeat(quoted.length)).replace(remark, '');
        return [...bare.matchAll(/[^;&|()]+/g)].flatMap((part) => {
            const words = [...part[0].matchAll(/\S+/g)].map((word) => ({ text: word[0], offset: part.index + word.index }));
            const start = words.findIndex(({ text }) => !/^(?:[$>%]|sudo|time|env|[A-Z_][A-Z\d_]*=.*)$/.test(text));
            return start < 0 ? [] : this.readCommand(words[start], words.slice(start + 1));
        });
    }
    readCommand(program, rest) {
        if (program.text === 'cd')
            this.folder = [this.folder, rest[0]?.text ?? '~'].filter(Boolean).join('/');
        if (program.text === 'git' && rest[0]?.text === 'clone')
            this.folder = '~';
        if (program.text === 'npx' && rest[0] && interpreters.test(rest[0].text))
            return this.readCommand(rest[0], rest.slice(1));
        const file = interpreters.test(program.text) ? rest[0] : program.text.startsWith('./') ? program : undefined;
        if (file)
            return (0,file_kinds/* isFileName */.oV)(file.text) && file.text.includes('/') && !this.folder ? [{ ...file, kind: 'file' }] : [];
        const runner = program.text;
        const isPackageRunner = packageRunners.includes(runner);
        if (!isPackageRunner && runner !== 'make' && runner !== 'just')
            return [];
        let { folder } = this;
        const names = [];
        for (let index = 0; index < rest.length && rest[index]?.text !== '--'; index += 1) {
            const word = rest[index];
            const [option = '', attached] = word.text.split('=');
            if (openOptions.test(word.text))
                return [];
            if (/^\d*[<>]/.test(word.text))
                break;
            const takesValue = valueOptions.includes(option) || (option === '-w' && runner === 'npm');
            const value = attached ?? (takesValue ? rest[++index]?.text : undefined);
            if (folderOptions.includes(option))
                folder = [folder, value].filter(Boolean).join('/');
            if (!word.text.startsWith('-') && attached === undefined && !/^\d+$/.test(word.text))
                names.push(word);
        }
        const run = names[0]?.text === 'workspace' ? 2 : 0;
        const tasks = isPackageRunner
            ? /^run(?:-script)?$/.test(names[run]?.text ?? '')
                ? names.slice(run + 1, run + 2)
                : []
            : names;
        // "make sure that…" and "just run it" are English.
        if (!isPackageRunner && tasks.some(({ text }) => /^(?:sure|it|the|an?|this|that|to|your)$/.test(text)))
            return [];
        return (runner === 'just' ? tasks.slice(0, 1) : tasks)
            .filter(({ text }) => taskName.test(text) && !standIn.test(text))
            .map((word) => ({ ...word, kind: 'task', runner, folder }));
    }
}
function isShellLanguage(language) {
    return /^(?:|sh|bash|zsh|fish|shell|console|terminal|shell-?session|powershell|pwsh|ps1|cmd|bat)$/.test(language);
}

// EXTERNAL MODULE: ./build/facts/claims/path-shape.js
var path_shape = __webpack_require__(4989);
// EXTERNAL MODULE: ./build/facts/claims/tone.js
var claims_tone = __webpack_require__(986);
;// CONCATENATED MODULE: ./build/facts/claims/context.js






// Frames nest as headings (1 to 6), then a lead-in line, then list items.
const leadInDepth = 7;
// A prompt's `<example>` holds made-up text. It opens on a line of its own, and may close after text.
const sampleName = '(?:[\\w-]{1,30}[-_])?(?:examples?|templates?|samples?|output|good|bad)(?:[-_]?\\d+)?|(?:example|sample)[-_][\\w-]{1,30}';
const sampleTag = new RegExp(`^\\s*<(?:${sampleName})(?: [^<>]{0,200})?(?<!/)>\\s*$|(</)(?:${sampleName})>`, 'gi');
function* blocksInContext({ blocks }) {
    const frames = [];
    const closeFrom = (depth) => {
        while ((frames.at(-1)?.depth ?? 0) >= depth)
            frames.pop();
    };
    let sampleTags = 0;
    for (const [index, block] of blocks.entries()) {
        const tags = [...(block.kind === 'html' ? block.text : (block.cells[0]?.raw ?? '')).matchAll(sampleTag)];
        const isSample = sampleTags > 0;
        sampleTags = tags.reduce((open, [, closes]) => Math.max(0, open + (closes ? -1 : 1)), sampleTags);
        const isLead = block.kind === 'paragraph' && block.listDepth === 0;
        const depth = block.kind === 'heading' ? block.rank : leadInDepth + block.listDepth;
        closeFrom(block.kind === 'heading' || block.opensItem || isLead ? depth : depth + 1);
        // "It lives in `apps/till`." says as much about its section as the heading could.
        if (isLead && blocks[index - 1]?.kind === 'heading')
            frames.at(-1)?.folders.push(...firstFolderIn(block));
        const frame = block.kind === 'heading' || block.opensItem || isLead ? frameOf(block, depth) : undefined;
        const own = isSample || isTask(block) ? 'excused' : block.kind === 'row' ? rowTone(block) : 'claim';
        const folders = (0,collections/* unique */.Am)(frames.flatMap((open) => open.folders).reverse()).slice(0, 6);
        yield [block, { tone: (0,claims_tone/* weakest */.hB)(own, ...frames.map(({ tone }) => tone)), under: folders.length ? folders : undefined }];
        if (frame)
            frames.push(frame);
    }
}
function frameOf(block, depth) {
    const text = (0,markdown_outline/* plainText */.wh)(block.cells[0]).trim();
    // A document's title says what it is about, not what tense it is in.
    if (block.kind === 'heading')
        return { depth, tone: block.rank === 1 ? 'claim' : (0,claims_tone/* toneOfTitle */.et)(text), folders: (0,path_shape/* foldersIn */.XL)(text) };
    if (isTask(block))
        return { depth, tone: 'excused', folders: [] };
    const leadsIn = /[:：]$/.test(text);
    const tone = leadsIn ? (0,claims_tone/* toneOfLeadIn */.ZU)(text) : 'claim';
    const first = block.cells[0]?.pieces.find(({ kind }) => kind === 'code');
    return { depth, tone, folders: (leadsIn || block.opensItem) && first?.kind === 'code' ? (0,path_shape/* foldersIn */.XL)(first.text) : [] };
}
function firstFolderIn({ cells: [cell] }) {
    const isFolder = (text) => /^[\w.-]+\/[\w./-]*$/.test(text) && !(0,file_kinds/* isFileName */.oV)(text);
    return (cell?.pieces ?? [])
        .flatMap((piece) => (piece.kind === 'code' && isFolder(piece.text) ? (0,path_shape/* foldersIn */.XL)(piece.text) : []))
        .slice(0, 1);
}
function rowTone({ cells }) {
    // A row that opens with a date is an entry in a log.
    const excused = /^\d{4}-\d\d-\d\d$/.test(cells[0]?.raw ?? '') ||
        cells.some((cell) => cell.raw.length < 60 && (0,claims_tone/* toneOfRemark */.sD)((0,markdown_outline/* plainText */.wh)(cell)) === 'excused');
    return excused ? 'excused' : 'claim';
}
/** A column of former names or of mistakes asserts nothing. */
function columnTone({ header }, column) {
    const title = (0,markdown_outline/* plainText */.wh)(header?.cells[column]).trim().toLowerCase();
    if (/^(?:old|former|ancien(?:ne)?) \w+$|^(?:old|former|previous|before|ancien(?:ne)?|avant|旧|原)(?:$| ?(?:path|name|location|file|command|chemin|nom|路径))/.test(title))
        return 'excused';
    return title ? (0,claims_tone/* toneOfTitle */.et)(title) : 'claim';
}

;// CONCATENATED MODULE: ./build/facts/claims/sentences.js

const sentenceEnd = /(?<!\b(?:e\.g|i\.e|etc|cf|vs|ex|z\.B))[.!?;](?=\s)|[。！？；]/g;
// Nothing further than this from a reference says anything about it.
const reach = 240;
function mentionsIn({ pieces }) {
    let text = '';
    const placed = [];
    for (const piece of pieces) {
        if (piece.kind === 'text')
            text += piece.text;
        else if (piece.kind !== 'html') {
            placed.push({ piece, at: text.length });
            text += claims_tone/* reference */.ir;
        }
    }
    if (placed.length === 0)
        return [];
    const ends = Array.from(text.matchAll(sentenceEnd), ({ index }) => index + 1);
    let sentence = 0;
    return placed.map(({ piece, at }) => {
        while ((ends[sentence] ?? Infinity) <= at)
            sentence += 1;
        const start = Math.max(ends[sentence - 1] ?? 0, at - reach);
        const end = Math.min(ends[sentence] ?? text.length, at + reach);
        return {
            piece,
            sentence,
            tone: () => (piece.struck ? 'excused' : (0,claims_tone/* toneOf */.YV)(text.slice(start, at).trimStart(), text.slice(at + 1, end)))
        };
    });
}

;// CONCATENATED MODULE: ./build/facts/claims/trees.js


const branch = /^[\s│┃|]*?(?:[├└┣┗╰][─━-]*|[|+`\\]-{1,4})[─━┬ \u00a0]*(?=[^\s>─━-])/;
const comment = /\s(?:#|\/\/|<-|←|→|->|[-–—]{1,2}\s|[(（])|:\s|：|\s{2,}|\t/;
const icons = /^(?:[\p{Extended_Pictographic}\uFE0F]+\s*)+/u;
const trees_name = /^[\p{L}\p{N}_.@$+*[({<][^\s|]*$|^\/\S*$/u;
const isNamed = (word) => word.endsWith('/') || (0,file_kinds/* isFileName */.oV)(word) || /^\.\w/.test(word);
/** The names on a line: one, one with spaces, or several side by side. What is left is its comment. */
function readLine(content, start) {
    const rest = content.slice(start);
    const untilHash = rest.split(/\s(?:#|\/\/|<-|←)/, 1)[0] ?? '';
    const untilComment = rest.split(comment, 1)[0] ?? '';
    const wordsOf = (text) => [...text.matchAll(/(?:\{[^{}]{0,200}\}|[^\s,])+/g)]
        .filter(([word]) => !/^[/+·|&]$/.test(word))
        .map((word) => ({ text: word[0], offset: start + word.index }));
    for (const text of [untilHash, untilComment]) {
        const words = wordsOf(text);
        if (words.every((word) => isNamed(word.text)))
            return { names: words, remark: rest.slice(text.length) };
    }
    const words = wordsOf(untilComment);
    const isSpaced = isNamed(untilComment) && words.length <= 5 && !words.slice(0, -1).some((word) => isNamed(word.text));
    const text = isSpaced ? untilComment : (words[0]?.text ?? '');
    return { names: [{ text, offset: start }], remark: rest.slice(text.length) };
}
/** Reads a fence as a tree drawn with boxes, ASCII or indentation. `firstLine` is that of its content. */
function readTree(lines, firstLine, tone) {
    const branches = lines.map((content) => (content.length < 1000 ? branch.exec(content)?.[0].length : undefined));
    const isDrawn = branches.some(Boolean);
    const entries = [];
    const open = [];
    let filled = 0;
    for (const [index, content] of lines.entries()) {
        const lead = branches[index] ?? /^[\s>│┃|]*(?:[-*] )?/.exec(content)?.[0].length ?? 0;
        if (content.length >= 1000 || !content.slice(lead).trim() || /^(?:#|\/\/|\.\.\.|…)/.test(content.slice(lead)))
            continue;
        filled += 1;
        const { names, remark } = readLine(content, lead + (icons.exec(content.slice(lead))?.[0].length ?? 0));
        const depth = branches[index] === undefined ? lead : content.search(/[├└┣┗╰]|[|+`\\]-/) + 1;
        // Between drawn branches, a bare line is a wrapped comment unless it starts a tree of its own.
        const isEntry = branches[index] !== undefined ||
            (names.length > 0 && names.every(({ text }) => isNamed(text)) && (!isDrawn || remark.trim() === '' || lead < 8));
        if (!isEntry && !(isDrawn && filled === 1 && !remark.trim()))
            continue;
        while ((open.at(-1)?.depth ?? -1) >= depth)
            open.pop();
        const own = (0,claims_tone/* weakest */.hB)(open.at(-1)?.tone ?? tone, (0,claims_tone/* toneOfRemark */.sD)(remark));
        const parent = open.at(-1)?.index;
        for (const { text, offset } of names) {
            const flags = {
                ...(0,claims_tone/* doubtsOf */.Pi)(own),
                excused: own === 'excused' || !trees_name.test(text.replaceAll(' ', '_')) || undefined
            };
            entries.push({ text, line: firstLine + index, column: offset + 1, parent, ...flags });
        }
        if (names.length && open.length < 40)
            open.push({ depth, index: entries.length - 1, tone: own });
    }
    const drawnLines = new Set(entries.map(({ line }) => line)).size;
    const looksLikeFiles = entries.filter(({ text }) => isNamed(text)).length * 2 >= entries.length;
    const isIndented = drawnLines >= filled * 0.8 && entries.some(({ text }) => text.endsWith('/'));
    if (entries.length < 2 || !(isDrawn ? looksLikeFiles || entries.some(({ text }) => text.endsWith('/')) : isIndented))
        return undefined;
    return { entries, rooted: entries.slice(1).every(({ parent }) => parent !== undefined) };
}
function isTreeLanguage(language) {
    return /^(?:|text|txt|tree|plain|plaintext|ascii|none|sh|bash|shell|console)$/.test(language);
}

;// CONCATENATED MODULE: ./build/facts/claims/read.js











function readClaims(outline) {
    const claims = { paths: [], links: [], trees: [], symbols: [], commands: [], imports: [] };
    for (const [block, context] of blocksInContext(outline)) {
        if (context.tone === 'excused')
            continue;
        if (block.kind === 'fence')
            readFence(block, context, outline.lines, claims);
        else
            readProse(block, context, outline.lines, claims);
    }
    const { paths, links, ...rare } = claims;
    return { paths, links, ...Object.fromEntries(Object.entries(rare).filter(([, found]) => found.length)) };
}
function readFence(block, { tone, under }, source, claims) {
    const lines = source.slice(block.line, block.line + block.text.split('\n').length - 1);
    const tree = isTreeLanguage(block.language) ? readTree(lines, block.line + 1, tone) : undefined;
    if (tree)
        claims.trees.push({ ...tree, under });
    if (tree || !isShellLanguage(block.language))
        return;
    const shell = new ShellReader();
    const prompt = /^\s*\$ /;
    const hasPrompts = lines.some((content) => prompt.test(content));
    let hereDocument;
    lines.forEach((content, index) => {
        if (hereDocument) {
            if (content.trim() === hereDocument)
                hereDocument = undefined;
            return;
        }
        hereDocument = /<<-?\s?['"]?([A-Z]\w*)/.exec(content)?.[1];
        // Beside prompts the other lines are output, and after a backslash come further arguments.
        const above = lines[index - 1]?.slice(-200) ?? '';
        const isContinued = /[^&|;\s]\s*\\$/.test(above) && !/^\s*[A-Z_]+=\S* \\$/.test(above) && !/^\s*[&|]/.test(content);
        if (isContinued || (hasPrompts && !prompt.test(content)))
            return;
        for (const found of shell.read(content))
            addInvocation(found, { line: block.line + 1 + index, column: found.offset + 1 }, tone, claims);
    });
}
function addInvocation(found, point, tone, claims) {
    if (found.kind === 'task')
        claims.commands.push({ ...point, runner: found.runner, name: found.text, folder: found.folder, ...(0,claims_tone/* doubtsOf */.Pi)(tone) });
    else if ((0,path_shape/* pathShapeOf */.k8)(found.text))
        claims.paths.push({ ...point, text: found.text, ...(0,claims_tone/* doubtsOf */.Pi)((0,claims_tone/* weakest */.hB)(tone, 'soft')) });
}
function readProse(block, context, source, claims) {
    // A symbol goes with the files of its sentence, or of its whole row in a table.
    const files = new Map();
    const symbols = [];
    const linkTones = new Map();
    // "`old/` holds `a/` and `b/`": the first folder of a sentence or a row is one more place to look.
    const holders = new Map();
    block.cells.forEach((cell, column) => {
        const cellTone = (0,claims_tone/* weakest */.hB)(context.tone, columnTone(block, column));
        readImports(cell, claims);
        for (const { piece, sentence, tone: ownTone } of mentionsIn(cell)) {
            const tone = () => (0,claims_tone/* weakest */.hB)(cellTone, ownTone());
            if (piece.kind === 'link') {
                if ((0,link_target/* splitTarget */.G)(piece.target))
                    linkTones.set(piece.target, tone());
                continue;
            }
            const group = block.kind === 'row' ? 0 : sentence;
            const point = cell.locate(piece.offset);
            const shape = (0,path_shape/* pathShapeOf */.k8)(piece.text);
            const name = shape && (0,file_kinds/* isFileName */.oV)(shape.text) ? (0,path_shape/* symbolIn */.uB)(`${shape.symbol ?? ''}()`) : (0,path_shape/* symbolIn */.uB)(piece.text);
            const invocations = shape ? [] : new ShellReader().read(piece.text);
            const own = shape || name || invocations.length ? tone() : 'excused';
            if (own === 'excused')
                continue;
            if (name)
                symbols.push({ ...point, name, group });
            // A link's label is judged through its target.
            if (shape && !piece.inLink) {
                const holder = holders.get(group);
                const under = holder === undefined ? context.under : [...placesIn(holder, shape.text), ...(context.under ?? [])];
                if (holder === undefined && /^[^*?{]+\/$/.test(shape.text))
                    holders.set(group, shape.text.normalize('NFC').slice(0, -1));
                (0,collections/* addTo */.DN)(files, group, claims.paths.push({ ...point, text: shape.text, lines: shape.lines, under, ...(0,claims_tone/* doubtsOf */.Pi)(own) }) - 1);
            }
            for (const found of invocations)
                addInvocation(found, cell.locate(piece.offset + found.offset), own, claims);
        }
    });
    for (const { group, ...symbol } of symbols) {
        const paths = files
            .get(group)
            ?.slice(0, 12)
            .filter((index) => (0,file_kinds/* isFileName */.oV)(claims.paths[index]?.text ?? ''));
        if (paths?.length)
            claims.symbols.push({ ...symbol, paths });
    }
    for (const link of (0,links/* linksIn */.L)(block, source)) {
        const tone = linkTones.get(link.target) ?? context.tone;
        if ((0,link_target/* splitTarget */.G)(link.target) && tone !== 'excused')
            claims.links.push({ ...link, ...(0,claims_tone/* doubtsOf */.Pi)(tone) });
    }
}
/** Beside `api/src/`, the path `src/main.ts` starts one folder higher. */
function placesIn(holder, path) {
    return (0,paths/* parentOf */.gN)(holder) && path.startsWith(`${(0,paths/* nameOf */.Vb)(holder)}/`) ? [holder, (0,paths/* parentOf */.gN)(holder)] : [holder];
}
function readImports(cell, claims) {
    if (!cell.raw.includes('@'))
        return;
    const prose = cell.raw.replace(/(`+)[^`]*\1|<!--[^>]*-->/g, (span) => '`'.repeat(span.length));
    for (const match of prose.matchAll(/(?<=(?:^|\s)\*{0,2})@([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./-]{0,300})/gu)) {
        claims.imports.push({
            ...cell.locate(match.index + 1),
            text: (match[1] ?? '').replace(/\.+$|(?<=\.md)[\u3040-\ud7af].*/, '')
        });
    }
}

;// CONCATENATED MODULE: ./build/facts/raw-text.js


// A black flag, a short region code in tags and a cancel tag spell flags such as Scotland's.
const regionFlag = /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/u;
const raw_text_hidden = new RegExp(`${regionFlag.source}|(?<tag>[\\u{E0000}-\\u{E007F}]+)|(?<override>[\\u202A-\\u202E\\u2066-\\u2069])`, 'gu');
const rightToLeft = /[\u0590-\u08FF]/;
/** At most one a line. */
function findHiddenText(text) {
    if (!/[\u202A-\u202E\u2066-\u2069\uDB40]/.test(text))
        return [];
    return text.split('\n').flatMap((content, index) => {
        // Embeddings and isolates are how Arabic or Hebrew is mixed with Latin; an override never is.
        const isSuspect = ({ groups }) => Boolean(groups?.tag) || /[\u202D\u202E]/.test(groups?.override ?? '') || (Boolean(groups?.override) && !mixed);
        const mixed = rightToLeft.test(content);
        const match = [...content.matchAll(raw_text_hidden)].find(isSuspect);
        if (!match)
            return [];
        return {
            line: index + 1,
            column: match.index + 1,
            kind: match.groups?.tag ? 'Unicode tag characters' : 'a direction override'
        };
    });
}
const homePath = /(?:(?<![\w.~/-])(?:file:\/\/)?(?:\/mnt\/[a-z]|\/[a-z])?\/(?:home|Users)\/|\b[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))([\p{L}][\p{L}\p{N}._-]{0,40})(?![\p{L}\p{N}>}])/gu;
const standIns = new Set(('user users username user1 name me you myuser myname myusername someone somebody person foo bar example test testuser demo dev developer ' +
    'admin administrator root shared public default guest runner runneradmin ubuntu debian ec2-user centos vagrant pi node app appuser ' +
    'vscode codespace gitpod jovyan linuxbrew circleci travis jenkins git docker deploy www www-data site sandbox claude agent coder ' +
    'azureuser opc oracle postgres nonroot alice bob carol john jane johndoe janedoe jdoe john.doe jane.doe utilisateur moi toi nom ' +
    'x xx xxx index page search 用户名 사용자 about dashboard assets images components').split(' '));
/** At most one a line. */
function findHomePaths(text) {
    const locate = (0,support_text/* locator */.fl)(text);
    const found = new Map();
    for (const match of text.matchAll(homePath)) {
        const name = (match[1] ?? '').replace(/\.+$/, '').toLowerCase();
        if (standIns.has(name) ||
            /^(?:your|votre|ton[-_]|my[-_]|user[-_\d])|user$/.test(name) ||
            (/\.\w{2,}$/.test(name) && (0,file_kinds/* isFileName */.oV)(name)))
            continue;
        const point = locate(match.index);
        if (!found.has(point.line))
            found.set(point.line, { ...point, home: match[0].replace(/\.+$/, '') });
    }
    return [...found.values()];
}

;// CONCATENATED MODULE: ./build/facts/read.js

















const orNothing = (items) => (items.length ? items : undefined);
/** With no aspects, the file is taken for plain text or binary and is not parsed. */
async function readFacts(bytes, aspects) {
    const text = (0,encoding/* readableText */.Gh)(bytes);
    // A few NUL bytes must not hide a secret, so binary content is searched too.
    const { secrets, spans, masked } = await (0,scan/* scanSecrets */.L)(text ?? bytes.toString('latin1'));
    const found = { secrets: orNothing(secrets), secretSpans: orNothing(spans) };
    if (text === undefined) {
        const refusal = aspects.length ? binaryRefusal(bytes) : undefined;
        return { lines: 0, characters: 0, binary: true, refusal, ...found };
    }
    const facts = { lines: (0,support_text/* countLines */.lt)(text), characters: (0,support_text/* codePoints */.BH)(text.normalize('NFC')), ...found };
    if (!text.trim())
        facts.blank = true;
    facts.refusal = aspects.length ? refusalOf(masked) : undefined;
    if (facts.refusal)
        return facts;
    facts.hiddenText = orNothing(findHiddenText(masked));
    facts.homePaths = orNothing(findHomePaths(masked));
    if (aspects.length === 0)
        return facts;
    const outline = parseMarkdown(masked);
    facts.controls = orNothing((0,controls/* readControls */.T)(outline));
    facts.anchors = (0,links/* readAnchors */.D)(outline);
    if (aspects.includes('claims'))
        facts.claims = readClaims(outline);
    if (aspects.includes('pillar'))
        facts.pillar = readPillar(outline, masked);
    if (aspects.includes('page'))
        facts.page = (0,headers/* readPageHeader */.BF)(outline);
    if (aspects.includes('adr'))
        facts.adr = (0,adr/* readAdrStatus */.o)(outline);
    if (aspects.includes('archive'))
        facts.archive = readArchive(outline);
    if (aspects.includes('tables'))
        facts.tables = (0,tables/* readTables */.gb)(outline);
    if (aspects.includes('skill'))
        facts.skill = (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(957)]).then(__webpack_require__.bind(__webpack_require__, 8957))).readSkill(outline, (0,encoding/* decode */.D4)(bytes)?.bom ?? false);
    return facts;
}
function binaryRefusal(bytes) {
    const line = (0,support_text/* countLines */.lt)(bytes.toString('latin1', 0, bytes.indexOf(0) + 1)) || 1;
    return { reason: 'it holds binary data', remedy: 'Remove its NUL bytes, and save it as text', line };
}
function readPillar(outline, text) {
    const resumes = readResumeBlocks(outline);
    return {
        language: (0,labels/* languageOfLabels */.zj)(text),
        resumes,
        tasks: readTasks(outline),
        entries: (0,changelog/* readChangelog */.Tn)(outline, resumes.map(({ line }) => line)),
        placeholders: (0,placeholders/* readPlaceholders */.X)(outline)
    };
}
function readArchive(outline) {
    return { header: (0,headers/* readArchiveHeader */.Qz)(outline), entryDigests: orNothing((0,changelog/* readChangelog */.Tn)(outline).map(({ digest }) => digest)) };
}
async function readMaskedBlock(text) {
    return (0,block/* readBlock */.Gr)((await (0,scan/* scanSecrets */.L)(text)).masked);
}


/***/ })

};
