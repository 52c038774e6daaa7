export const id = 789;
export const ids = [789];
export const modules = {

/***/ 2308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   dR: () => (/* binding */ isShellLanguage)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8989);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2625);


function isShellLanguage(language) {
    return /^(?:|sh|bash|zsh|fish|shell|console|terminal|shell-?session|powershell|pwsh|ps1|cmd|bat)$/.test(language);
}
const maxLineLength = 2000;
const maxArguments = 200;
const maxDepth = 40;
const maxSteps = 30;
const prompt = /^\s*[$%>❯] /;
const placeholder = /<[\p{L}.][^<>\n]{0,80}(?<! )>/gu;
// In a list of commands, what each does follows a gap, a dash or an arrow as often as a `#`.
const remark = /^#|\s(?:#|[-=]>|[-–—→←⇒:]\s|\/\/|(?=\s|(?<=\t))(?<=\w\s\S{1,80}\s)\s*[\p{L}(]|(?<=[\w/]\s)\s*\(|\p{Script=Han})/u;
// `make test / make lint` and `make test, make lint` are two commands each.
const separator = /(?<=\S) (?:\/|or|and) |, /g;
/** Turns what people write in a document into what they would type, and keeps every offset. */
function asTyped(lines) {
    const hasPrompts = lines.some((line) => /^\s*\$ /.test(line));
    let isTyped = false;
    return lines.map((line, index) => {
        // Beside prompts, the other lines are output.
        isTyped = !hasPrompts || /^\s*\$ /.test(line) || (isTyped && (lines[index - 1]?.endsWith('\\') ?? false));
        if (!isTyped || line.length > maxLineLength)
            return (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .blanked */ .GK)(line);
        // The shell would take `<name>` for two redirections, so it becomes a variable.
        const text = line.replace(prompt, _support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .blanked */ .GK).replace(placeholder, (found) => '$X'.padEnd(found.length, '_'));
        const end = text.replace(/"[^"]*"|'[^']*'/g, (quoted) => '"'.repeat(quoted.length)).search(remark);
        const typed = end < 0 ? text : text.slice(0, end).padEnd(text.length);
        return typed.replace(separator, (found) => ';'.padEnd(found.length));
    });
}
const launcher = /^(?:sudo|time|env|exec|nohup|corepack|npx|bunx|(?:uv|poetry|pipenv|pdm|hatch) run|(?:bundle|pnpm|yarn|npm|mise) exec|(?:pnpm|yarn|bun)(?= (?:turbo|tsx|ts-node|node) )) /;
function withoutLaunchers(words) {
    const start = words.slice(0, 3).map(({ text }) => `${text} `);
    const length = launcher.exec(start.join(''))?.[0].trim().split(' ').length;
    if (!length)
        return words;
    const rest = words.slice(length);
    const program = rest.findIndex(({ text }) => !/^(?:--|-y|--yes|\w+=.*)$/.test(text));
    return program < 0 ? [] : withoutLaunchers(rest.slice(program));
}
/** The simple commands of scripts that run one after the other, each with its offset. */
function walk(scripts) {
    const commands = [];
    let steps = [];
    function visit(node, start, depth = 0) {
        // Only a substitution puts a command inside a word, and most words are then never parsed.
        if (depth > maxDepth || (node.type === 'Word' && !/[({]/.test(node.text)))
            return;
        // Backticks in a fence are Markdown far more often than they are a command.
        if (node.type === 'CommandExpansion' && node.text.startsWith('`'))
            return;
        const before = steps;
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, start, depth + 1));
        if (node.type === 'Subshell' || node.type === 'CommandExpansion')
            steps = before;
        if (node.type !== 'Command' || !node.name)
            return;
        const nodes = [node.name, ...node.args.slice(0, maxArguments)];
        const values = nodes.flatMap((word) => (word.type === 'Word' ? word.value : []));
        const wordOf = (word) => {
            const text = word.type === 'Word' && /^["']/.test(word.text) ? word.value : word.text;
            return { text, offset: start + word.pos + Math.max(0, word.text.indexOf(text)) };
        };
        const [program, ...args] = withoutLaunchers(nodes.map(wordOf));
        if (!program)
            return;
        const targetsOf = (operator) => node.redirects.flatMap((each) => each.type === 'Redirect' && each.target && operator.test(each.operator) ? wordOf(each.target) : []);
        commands.push({ program, args, values, steps, reads: targetsOf(/^<$/), writes: targetsOf(/>/) });
        // What follows a clone is about that other repository.
        const isLost = steps.length >= maxSteps || (program.text === 'git' && args[0]?.text === 'clone');
        if (isLost)
            steps = [{ ...program, text: '~' }];
        else if (/^(?:cd|pushd)$/.test(program.text))
            steps = [...steps, args[0] ?? { ...program, text: '~' }];
        else if (program.text === 'popd')
            steps = steps.slice(0, -1);
    }
    for (const [script, start] of scripts)
        visit(script, start);
    return commands;
}
/** The commands in text that a shell is given as it is. */
const commandsOf = (script) => walk([[(0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script), 0]]);
/** The commands in some lines of a document. Offsets count from the first line, with one character for each line end. */
function commandsIn(lines) {
    const text = asTyped(lines).join('\n');
    const whole = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    if (!whole.errors?.length || lines.length === 1)
        return walk([[whole, 0]]);
    // One line of prose among the commands must not hide those below it.
    return walk(Array.from(text.replace(/<<[^]*/, '').matchAll(/(?:\\\n|.)+/g), (line) => [(0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(line[0]), line.index]));
}


/***/ }),

/***/ 7789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readFacts: () => (/* binding */ readFacts),
  readMaskedBlock: () => (/* binding */ readMaskedBlock)
});

// EXTERNAL MODULE: ./build/support/collections.js
var collections = __webpack_require__(9937);
// EXTERNAL MODULE: ./build/support/file-kinds.js
var file_kinds = __webpack_require__(5086);
// EXTERNAL MODULE: ./build/support/paths.js
var support_paths = __webpack_require__(8620);
// EXTERNAL MODULE: ./build/support/text.js
var support_text = __webpack_require__(2625);
// EXTERNAL MODULE: ./build/claims/claim.js
var claim = __webpack_require__(7520);
// EXTERNAL MODULE: ./build/claims/text/wording.js
var text_wording = __webpack_require__(374);
;// CONCATENATED MODULE: ./build/claims/path/drawing.js






const branch = /^[\s│┃|]*?(?:[├└┣┗╰][─━-]*|[|+`\\]-{1,4})[─━┬ \u00a0]*(?=[^\s>─━-])/;
const comment = /\s(?:#|\/\/|<-|←|→|->|[-–—]{1,2}\s|[(（])|:\s|：|\s{2,}|\t/;
const icons = /^(?:[\p{Extended_Pictographic}\uFE0F]+\s*)+/u;
const drawing_name = /^[\p{L}\p{N}_.@$+*[({<][^\s|]*$|^\/\S*$/u;
const isNamed = (word) => word.endsWith('/') || (0,file_kinds/* isFileName */.oV)(word) || /^\.\w/.test(word);
/** The names on a line: one, one with spaces, or several side by side. What is left is its comment. */
function readLine(content, start) {
    const rest = content.slice(start);
    const untilHash = rest.split(/\s(?:#|\/\/|<-|←)/, 1)[0] ?? '';
    const untilComment = rest.split(comment, 1)[0] ?? '';
    const wordsOf = (text) => (0,support_text/* matchesIn */.XJ)(text, /(?:\{[^{}]{0,200}\}|[^\s,])+/g)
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
function readEntries({ block, lines }) {
    const branches = lines.map((content) => (content.length < 1000 ? branch.exec(content)?.[0].length : undefined));
    const isDrawn = branches.some(Boolean);
    if (!isDrawn && !/\/(?![\w.])/.test(block.text))
        return [];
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
        const parent = open.at(-1)?.entry;
        for (const { text, offset } of names)
            entries.push({ text, line: block.line + 1 + index, column: offset + 1, parent, remark });
        if (names.length && open.length < 40)
            open.push({ depth, entry: entries.at(-1) });
    }
    const hasFolder = entries.some(({ text }) => text.endsWith('/'));
    const looksLikeFiles = entries.filter(({ text }) => isNamed(text)).length * 2 >= entries.length;
    const isIndented = new Set(entries.map(({ line }) => line)).size >= filled * 0.8 && hasFolder;
    return entries.length > 1 && (isDrawn ? looksLikeFiles || hasFolder : isIndented) ? entries : [];
}
const treeLanguage = /^(?:|text|txt|tree|plain|plaintext|ascii|none|sh|bash|shell|console)$/;
const folderOf = ({ text }) => text.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '');
/** The entries of a tree drawn with boxes, ASCII or indentation, each as the path that leads to it. */
const drawnPaths = (0,collections/* lastMemoized */.LD)((passage) => {
    const { block } = passage;
    const entries = block.kind === 'fence' && treeLanguage.test(block.language) ? readEntries(passage) : [];
    if (entries.length === 0)
        return [];
    // An entry that holds all the others may be named unlike its folder, so it is only one more place to look.
    const root = entries.slice(1).every(({ parent }) => parent) ? entries[0] : undefined;
    const paths = new Map([[undefined, '']]);
    const wordings = new Map();
    return entries.flatMap((entry) => {
        const { text, line, column, remark } = entry;
        const wording = (0,claim/* weakest */.hB)(wordings.get(entry.parent) ?? passage.wording(), (0,text_wording/* wordingOfRemark */.ki)(remark));
        wordings.set(entry, wording);
        const parent = entry.parent === root ? undefined : entry.parent;
        const folder = paths.get(parent);
        const isLiteral = drawing_name.test(text.replaceAll(' ', '_')) && !/[*?<>{}$~…]|\.\.\./.test(text);
        if (folder === undefined || !isLiteral || wording === 'absent')
            return [];
        const path = (0,support_paths/* childOf */.GG)(folder, folderOf(entry));
        paths.set(entry, path);
        const under = root && entry !== root ? [folderOf(root), ...(passage.under() ?? [])] : passage.under();
        const drawn = { form: 'tree', fenced: true, parent: entry.parent?.line };
        return { text, line, column, path, under, ...drawn, wording: (0,claim/* worded */.MH)(wording), isRoot: entry === root || undefined };
    });
});

// EXTERNAL MODULE: ./build/claims/path/shape.js
var path_shape = __webpack_require__(8719);
// EXTERNAL MODULE: ./build/markdown/outline.js
var markdown_outline = __webpack_require__(7058);
// EXTERNAL MODULE: ./build/convention/changelog.js
var changelog = __webpack_require__(976);
// EXTERNAL MODULE: ./build/convention/dates.js
var dates = __webpack_require__(9167);
// EXTERNAL MODULE: ./build/convention/fields.js
var convention_fields = __webpack_require__(3545);
// EXTERNAL MODULE: ./build/convention/labels.js
var labels = __webpack_require__(8531);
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
function formatResume(date, values, language) {
    const fields = resumeKeys.flatMap((key) => (values[key] ? formatField(key, values[key], language) : []));
    return [`## 🔄 ${label('resume', language)}, ${date}`, ...fields].join('\n\n');
}

;// CONCATENATED MODULE: ./build/claims/text/context.js








// Frames nest as headings (1 to 6), then a lead-in line, then list items.
const leadInDepth = 7;
// A prompt's `<example>` holds made-up text. It opens on a line of its own, and may close after text.
const sampleName = '(?:[\\w-]{1,30}[-_])?(?:examples?|templates?|samples?|output|good|bad)(?:[-_]?\\d+)?|(?:example|sample)[-_][\\w-]{1,30}';
const sampleTag = new RegExp(`^\\s*<(?:${sampleName})(?: [^<>]{0,200})?(?<!/)>\\s*$|(</)(?:${sampleName})>`, 'gi');
const isOpen = (block) => isTask(block) && block.cells[0]?.raw[1] === ' ';
const isDone = (block) => isTask(block) && !isOpen(block);
const isLead = (block) => block.kind === 'paragraph' && block.listDepth === 0;
/** Leaves out the blocks of a sample, which claim nothing. */
function forEachInContext({ blocks }, visit) {
    let outer;
    let sampleTags = 0;
    blocks.forEach((block, index) => {
        const isFrame = block.kind === 'heading' || block.opensItem || isLead(block);
        const depth = block.kind === 'heading' ? block.rank : leadInDepth + block.listDepth;
        while (outer && outer.depth >= (isFrame ? depth : depth + 1))
            outer = outer.outer;
        const isOpenTask = outer?.isOpenTask || isOpen(block);
        if (sampleTags === 0)
            visit(block, contextOf(block, outer, isOpenTask));
        if (isFrame)
            outer = { block, next: blocks[index + 1], depth, outer, isOpenTask, said: undefined };
        const text = block.kind === 'html' ? block.text : (block.cells[0]?.raw ?? '');
        if (text.includes('<'))
            for (const [, closes] of (0,support_text/* matchesIn */.XJ)(text, sampleTag))
                sampleTags = Math.max(0, sampleTags + (closes ? -1 : 1));
    });
}
function contextOf(block, outer, isOpenTask) {
    let wording;
    return { isOpenTask, under: () => saidBy(outer).under, wording: () => (wording ??= wordingUnder(saidBy(outer), block)) };
}
function wordingUnder({ wording, ofSentence }, block) {
    if (isDone(block) || (block.kind === 'row' && isPastRow(block)))
        return 'absent';
    const isSentence = block.opensItem && /^(?:[^`[\s]+\s+){3}/.test(block.cells[0]?.raw ?? '');
    return isSentence ? ofSentence : wording;
}
function saidBy(frame) {
    if (!frame || frame.said)
        return frame?.said ?? { wording: 'plain', ofSentence: 'plain' };
    const [outer, [wording, folders]] = [saidBy(frame.outer), readFrame(frame)];
    const isOfNames = frame.depth >= leadInDepth && (wording === 'hedged' || wording === 'prohibited');
    return (frame.said = {
        wording: (0,claim/* weakest */.hB)(outer.wording, wording),
        ofSentence: isOfNames ? outer.ofSentence : (0,claim/* weakest */.hB)(outer.ofSentence, wording),
        under: folders.length ? (0,collections/* unique */.Am)([...folders.reverse(), ...(outer.under ?? [])]).slice(0, 6) : outer.under
    });
}
function readFrame({ block, next }) {
    const text = (0,markdown_outline/* plainText */.wh)(block.cells[0]).trim();
    if (block.kind === 'heading') {
        // "It lives in `apps/till`." says as much about its section as the heading could.
        const folders = [...(0,path_shape/* foldersIn */.XL)(text), ...(next && isLead(next) ? firstFolderIn(next) : [])];
        // A document's title says what it is about, not what tense it is in.
        return [block.rank === 1 ? 'plain' : (0,text_wording/* wordingOfTitle */.c9)(text), folders];
    }
    if (isTask(block))
        return [isOpen(block) ? 'plain' : 'absent', []];
    const leadsIn = /[:：]$/.test(text);
    const [first] = leadsIn || block.opensItem ? codeIn(block) : [];
    return [leadsIn ? (0,text_wording/* wordingOfLeadIn */.xl)(text) : 'plain', first ? (0,path_shape/* foldersIn */.XL)(first) : []];
}
const codeIn = ({ cells: [cell] }) => (cell ? (0,markdown_outline/* piecesOf */.Xe)(cell, 'code').map(({ text }) => text) : []);
function firstFolderIn(block) {
    const folders = codeIn(block).filter((text) => /^[\w.-]+\/[\w./-]*$/.test(text) && !(0,file_kinds/* isFileName */.oV)(text));
    return (0,collections/* gathered */.Pm)(folders, path_shape/* foldersIn */.XL).slice(0, 1);
}
/** A row that opens with a date is an entry in a log. */
function isPastRow({ cells }) {
    return (/^\d{4}-\d\d-\d\d$/.test(cells[0]?.raw ?? '') ||
        cells.some((cell) => cell.raw.length < 60 && (0,text_wording/* remarkSaysAbsent */.OO)((0,markdown_outline/* plainText */.wh)(cell))));
}
const formerColumn = /^(?:old|former|ancien(?:ne)?) \w+$|^(?:old|former|previous|before|ancien(?:ne)?|avant|旧|原)(?:$| ?(?:path|name|location|file|command|chemin|nom|路径))/;
const columnsOf = (0,collections/* lastMemoized */.LD)(({ cells }) => cells.map((cell) => {
    const title = (0,markdown_outline/* plainText */.wh)(cell).trim().toLowerCase();
    return formerColumn.test(title) ? 'absent' : (0,text_wording/* wordingOfTitle */.c9)(title);
}));
/** A column of former names or of mistakes asserts nothing. */
const columnWording = ({ header }, column) => (header && columnsOf(header)[column]) ?? 'plain';

;// CONCATENATED MODULE: ./build/claims/text/passages.js





function passageOf(block, { wording, under, isOpenTask }, source) {
    const lines = block.kind === 'fence' ? source.slice(block.line, block.line + block.text.split('\n').length - 1) : [];
    const floorOf = (column) => () => (0,claim/* weakest */.hB)(wording(), columnWording(block, column));
    const sentences = (0,collections/* gathered */.Pm)(block.cells, (cell, column) => sentencesIn(cell, floorOf(column)));
    const spans = (0,collections/* gathered */.Pm)(sentences, (each) => each);
    const prose = block.cells.map((cell, column) => proseOf(cell, floorOf(column)));
    return {
        wording,
        under,
        isOpenTask,
        block,
        source,
        lines,
        spans,
        sentences: block.kind === 'row' ? [spans] : sentences,
        prose
    };
}
const sentenceEnd = /[.!?;](?=\s)(?<!\b(?:e\.g|i\.e|etc|cf|vs|ex|z\.B).)|[。！？；]/g;
// Nothing further than this from a reference says anything about it.
const reach = 240;
const upTo = (text, end) => text.slice(Math.max(0, end - reach), end);
const onFrom = (text, start) => text.slice(start, start + reach);
function wordingBetween(before, after) {
    const lastEnd = (0,support_text/* matchesIn */.XJ)(before, sentenceEnd).at(-1)?.index ?? -1;
    return (0,text_wording/* wordingOf */.O3)(before.slice(lastEnd + 1).trimStart(), after.slice(0, after.search(sentenceEnd) + 1 || undefined));
}
function sentencesIn(cell, floor) {
    if (!/`|\]\(/.test(cell.raw))
        return [];
    let text = '';
    const placed = [];
    for (const piece of cell.pieces) {
        if (piece.kind === 'text')
            text += piece.text;
        else if (piece.kind !== 'html') {
            placed.push({ piece, at: text.length });
            text += text_wording/* reference */.ir;
        }
    }
    const ends = placed.length > 1 ? (0,support_text/* matchesIn */.XJ)(text, sentenceEnd) : [];
    const sentences = [];
    let passed = 0;
    for (const { piece, at } of placed) {
        const before = passed;
        while ((ends[passed]?.index ?? Infinity) < at)
            passed += 1;
        if (passed > before || sentences.length === 0)
            sentences.push([]);
        const own = piece.kind === 'code' ? piece.text : piece.target;
        let wording;
        sentences.at(-1)?.push({
            piece,
            text: own,
            pointAt: (offset) => cell.locate(piece.offset + offset),
            rest: () => onFrom(cell.raw, piece.offset + own.length),
            wording: () => (wording ??= piece.struck ? 'absent' : (0,claim/* weakest */.hB)(floor(), wordingBetween(upTo(text, at), onFrom(text, at + 1))))
        });
    }
    return sentences;
}
const aside = /(?<=\])\([^()]{0,500}\)|<!--(?:(?!<!--)[^])*?-->|~~[^~]*~~|\b[a-z]{2,10}:\/\/\S*/gi;
const mayHoldAside = /\]\(|<|~~|:\/\//;
const notProse = new RegExp(`(\`+)[^\`]*\\1|${aside.source}|<[a-z/][^<>]*>`, 'gi');
/** With spaces in place of addresses, comments and what is struck out. */
const withoutAsides = (raw) => (mayHoldAside.test(raw) ? raw.replace(aside, support_text/* blanked */.GK) : raw);
const markup = new RegExp(`[*[\\]]|(?<=${text_wording/* reference */.ir})${text_wording/* reference */.ir}`, 'g');
function proseOf(cell, floor) {
    const { raw } = cell;
    const text = raw.includes('`') || mayHoldAside.test(raw) ? raw.replace(notProse, (found) => text_wording/* reference */.ir.repeat(found.length)) : raw;
    return {
        text,
        pointAt: (offset) => cell.locate(offset),
        wording(start = 0, end = start) {
            return (0,claim/* weakest */.hB)(floor(), wordingBetween(upTo(text, start).replace(markup, ''), onFrom(text, end).replace(markup, '')));
        }
    };
}
/** The point, text and wording of a claim that is a part of a span. None where the text says that it is absent. */
function claimsAt(span, start = 0, text = span.text) {
    const wording = span.wording(start, start + text.length);
    if (wording === 'absent')
        return [];
    const { line, column } = span.pointAt(start);
    return [{ line, column, text, wording: (0,claim/* worded */.MH)(wording) }];
}
/** The same, for a place in a fence. `line` counts from its first line of content. */
function claimsInFence({ block, wording }, { line, column }, text) {
    return wording() === 'absent'
        ? []
        : [{ line: block.line + line, column, text, fenced: true, wording: (0,claim/* worded */.MH)(wording()) }];
}

;// CONCATENATED MODULE: ./build/claims/command/arguments.js



const interpreter = /^(?:node|bun|tsx|ts-node|bash|sh|zsh|python[\d.]*|ruby|php|perl|pwsh|source|\.)$/;
/** Their arguments are text, addresses, branches, paths on another machine, or files that come and go. */
const readsNothing = /^(?:echo|printf|export|git|gh|docker|podman|kubectl|ssh|scp|adb|curl|wget|rm|rmdir)$/;
/** Even those read what `-f` names. */
const takesFile = /^(?:docker|podman|kubectl) (?:-f|--file(?:name)?)$/;
/** Their first operand is what to look for, or the archive to write. */
const skipsFirst = /^(?:grep|rg|zip|tar -?c\w*f)\b/;
const inputOption = /^(?:-[cfr]|--config|--file)$/;
const writesAll = /^(?:mkdir|touch|tee)$/;
const writesLast = /^(?:cp|mv|ln|rsync|install)$/;
const outputWord = /^-[oO]$|^--?(?:[\w-]*-)?(?:out|output|dest|destination|to|save|write|export|report|log|exclude|ignore)(?:[-A-Z]|dir|file|$)|^(?:new|create|init|generate)$/;
function operandAt(word, role) {
    if (role === 'output')
        return [{ ...word, role }];
    // Go's `./jobs/...` is a folder with all that lies below it.
    const [, path = '', names] = /^(.*?)(?:(?<=\w\/)\.\.\.|::([\w:]+)(?:\[.*)?)?$/s.exec(word.text) ?? [];
    const isPath = (0,file_kinds/* isFileName */.oV)(path) || path.includes('/');
    if (!isPath || /\s|^\/|^\.\.?\/?$/.test(path) || (0,path_shape/* pathShapeOf */.k8)(path)?.text !== path)
        return [];
    const test = names?.split('::').at(-1);
    const offset = word.offset + `${path}::${names}`.length - (test?.length ?? 0);
    return [{ text: path, offset: word.offset, role, test: test ? { text: test, offset } : undefined }];
}
function operandsOf({ program, args, reads, writes }) {
    const name = (0,support_paths/* nameOf */.Vb)(program.text);
    // A file's name at the start of a line is more often an entry in a list than a program.
    const isLocal = program.text.startsWith('./') || (path_shape/* folderVariable */.jL.test(program.text) && (0,file_kinds/* isFileName */.oV)(program.text));
    if (!isLocal && !/^(?:[a-z][\w.+-]*|\.|(?:bin|scripts?)\/[\w.-]+)$/.test(program.text))
        return [];
    const script = interpreter.test(name) && (0,file_kinds/* isFileName */.oV)(args[0]?.text ?? '') ? args[0] : undefined;
    const own = program.text.includes('/') ? operandAt(program, isLocal ? 'script' : 'argument') : [];
    const start = skipsFirst.exec(`${name} ${args[0]?.text}`)?.[0].split(' ').length;
    const first = start && args.slice(start - 1).find(({ text }) => !text.startsWith('-'));
    const read = args.flatMap((word, index) => {
        if (name === 'cd' && /^[a-z][\w-]*$/i.test(word.text))
            return { ...word, role: 'argument' };
        if (word === first)
            return name === 'zip' || name === 'tar' ? operandAt(word, 'output') : [];
        const [setting = '', option = args[index - 1]?.text ?? ''] = /^(-[\w-]+)=/.exec(word.text) ?? [];
        const isOutput = writesAll.test(name) || (writesLast.test(name) && index === args.length - 1) || outputWord.test(option);
        const value = { text: word.text.slice(setting.length), offset: word.offset + setting.length };
        // A bare name may as well be a package or a pattern.
        const isPlaced = /\/|::/.test(value.text) || word === script || inputOption.test(option);
        if (!isOutput && (!isPlaced || (readsNothing.test(name) && !takesFile.test(`${name} ${option}`))))
            return [];
        return operandAt(value, isOutput ? 'output' : word === script ? 'script' : 'argument');
    });
    const piped = reads.flatMap((word) => operandAt(word, 'argument'));
    return [...own, ...read, ...piped, ...writes.flatMap((word) => operandAt(word, 'output'))];
}

// EXTERNAL MODULE: ./build/claims/command/runners/index.js + 13 modules
var runners = __webpack_require__(2449);
;// CONCATENATED MODULE: ./build/claims/command/calls.js


const rolesOf = (0,collections/* memoized */.x)(({ options }) => {
    const roles = Object.entries({ ...options, skip: `${options.skip ?? ''} -h --help --version` });
    return new Map(roles.flatMap(([role, names]) => names.split(' ').map((name) => [name, role])));
});
function splitArguments(runner, args) {
    const roles = rolesOf(runner);
    const options = [];
    const operands = [];
    for (let index = 0; index < args.length && args[index]?.text !== '--'; index += 1) {
        const word = args[index];
        const [, name = '', attached] = /^(--[^=]+|-\w)=?(.+)?/.exec(word.text) ?? [];
        if (name) {
            const role = roles.get(name);
            const takesValue = role !== undefined && role !== 'skip' && role !== 'everywhere';
            const value = attached?.replace(/^["']|["']$/g, '') ?? (takesValue ? args[++index]?.text : '') ?? '';
            options.push({ role, value, offset: word.offset });
        }
        else if (!/^\w+[:+?]?=|^\d+$/.test(word.text))
            operands.push(word);
    }
    return { options, operands };
}
const byProgram = new Map(Object.entries(runners/* runners */.a).flatMap(([name, { aliases = [] }]) => [name, ...aliases].map((program) => [program, name])));
const runnerNamed = (program) => byProgram.get(program);
const taskName = /^:?[A-Za-z_][\w:./-]*$/;
const standIn = /^(?:x+|foo|bar|name|target|targets|recipe|script|task|command|cmd|something|script-name|(?:my|your|some)[-_:].*)$|[:./-]$|\.\.\./i;
// "make sure that…" and "just run it" are English.
const english = /^(?:sure|it|the|an?|this|that|to|your)$/;
/** The tasks that a command asks a runner for. `lineStart` is the offset of its line. */
function callsOf({ program, args, steps: cds }, lineStart) {
    const name = runnerNamed(program.text);
    if (!name)
        return [];
    const runner = runners/* runners */.a[name];
    const { options, operands } = splitArguments(runner, args);
    // Where the runner is named again, another command starts, and the word before it joins the two.
    const again = operands.findIndex(({ text }, index) => index > 0 && text === program.text);
    const calls = runner.callsIn(again < 0 ? operands : operands.slice(0, Math.max(1, again - 1)));
    if (!calls[0]?.verb && operands.some(({ text }) => english.test(text)))
        return [];
    return calls.flatMap((call) => {
        const own = options.filter(({ offset }) => !runner.passesOptionsOn || offset < call.offset);
        const valuesOf = (wanted) => own.flatMap(({ role, value }) => (role === wanted ? value : []));
        if (options.some(({ role }) => role === 'skip') || !taskName.test(call.text) || standIn.test(call.text))
            return [];
        const given = [...valuesOf('folder'), ...valuesOf('file'), ...(call.steps ?? [])];
        const steps = [...cds.map(({ text }) => text), ...given];
        const packages = [...(call.packages ?? valuesOf('package')), ...valuesOf('everywhere').map(() => '*')];
        return {
            ...call,
            runner: name,
            steps: steps.length ? steps : undefined,
            isCarried: (given.length === 0 && (cds.at(-1)?.offset ?? lineStart) < lineStart) || undefined,
            packages: packages.length ? packages : undefined
        };
    });
}

// EXTERNAL MODULE: ./build/claims/command/shell.js
var shell = __webpack_require__(2308);
;// CONCATENATED MODULE: ./build/claims/command/extract.js










function fenceOf(passage) {
    const pointAt = (0,support_text/* locator */.fl)(passage.lines.join('\n'));
    return {
        commands: (0,shell/* commandsIn */.GO)(passage.lines),
        lineStartOf: ({ offset }) => offset - pointAt(offset).column + 1,
        claimsAt: ({ text, offset }) => claimsInFence(passage, pointAt(offset), text)
    };
}
/** Parsing is costly, and of no use where no runner and no path is named. */
const isWorthParsing = (text) => /\/|\.\w/.test(text) || text.split(/[^\w-]+/).some((word) => runnerNamed(word) ?? (0,file_kinds/* isFileName */.oV)(word));
const snippetsIn = (0,collections/* lastMemoized */.LD)((passage) => {
    const { block, spans } = passage;
    if (block.kind === 'fence')
        return (0,shell/* isShellLanguage */.dR)(block.language) && isWorthParsing(block.text) && !drawnPaths(passage).length
            ? [fenceOf(passage)]
            : [];
    return spans
        .filter(({ piece, text }) => piece.kind === 'code' && /\s|^"/.test(text) && isWorthParsing(text) && !(0,path_shape/* pathShapeOf */.k8)(text))
        .map((span) => ({
        commands: (0,shell/* commandsIn */.GO)([span.text]),
        lineStartOf: () => 0,
        claimsAt: ({ text, offset }) => claimsAt(span, offset, text)
    }));
});
function extractCommands(passage) {
    return (0,collections/* gathered */.Pm)(snippetsIn(passage), (snippet) => (0,collections/* gathered */.Pm)(snippet.commands, (command) => (0,collections/* gathered */.Pm)(callsOf(command, snippet.lineStartOf(command.program)), ({ offset, ...call }) => snippet.claimsAt({ text: call.text, offset }).map((claim) => ({ ...call, ...claim })))));
}
/** The paths that commands need, which leaves out what they write, and all that follows a `cd` out of the repository. */
const inputsIn = (0,collections/* lastMemoized */.LD)((passage) => (0,collections/* gathered */.Pm)(snippetsIn(passage), (snippet) => {
    const outputs = [];
    return (0,collections/* gathered */.Pm)(snippet.commands, (command) => (0,collections/* gathered */.Pm)(operandsOf(command), (operand) => {
        const path = (0,support_paths/* resolveFrom */.dx)('', operand.text) ?? operand.text;
        if (operand.role === 'output' && path)
            outputs.push(path);
        if (operand.role === 'output' || outputs.slice(-50).some((output) => (0,support_paths/* isWithin */.UO)(path, output)))
            return [];
        const steps = command.steps.map(({ text }) => text.replace(/^\.\/|\/$/g, ''));
        if (steps.some((step) => /^[~/$-]/.test(step)) && !path_shape/* folderVariable */.jL.test(operand.text))
            return [];
        const under = steps.length ? [...steps.reverse(), ...(passage.under() ?? [])].slice(0, 6) : passage.under();
        return [{ operand, under, snippet }];
    }));
}));
/** The files that commands run or read. */
function argumentPaths(passage) {
    return (0,collections/* gathered */.Pm)(inputsIn(passage), ({ snippet, operand, under }) => {
        const form = operand.role === 'script' ? 'script' : 'argument';
        return snippet.claimsAt(operand).map((claim) => ({ ...claim, form, under }));
    });
}
/** The tests that commands name by their id. */
function argumentSymbols(passage) {
    return (0,collections/* gathered */.Pm)(inputsIn(passage), ({ snippet, operand: { test, text }, under }) => test && (0,file_kinds/* isFileName */.oV)(text)
        ? snippet.claimsAt(test).map((claim) => ({ ...claim, name: test.text, files: [{ text, under }] }))
        : []);
}

;// CONCATENATED MODULE: ./build/claims/import/extract.js


const mention = /(?<=(?:^|\s)\*{0,2})@([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./-]{0,300})/gu;
/** An agent imports whatever the sentence says, so even one that says "it is gone" makes the claim. */
function extractImports({ prose, wording }) {
    return (0,collections/* gathered */.Pm)(wording() === 'absent' ? [] : prose, (span) => (0,support_text/* matchesIn */.XJ)(span.text, mention).map(({ 1: word = '', index }) => ({
        ...span.pointAt(index + 1),
        wording: span.wording(index, index + 1 + word.length) === 'example' ? 'example' : undefined,
        text: word.replace(/\.+$|(?<=\.md)[\u3040-\ud7af].*/, '')
    })));
}

// EXTERNAL MODULE: ./build/markdown/link-target.js
var link_target = __webpack_require__(2714);
// EXTERNAL MODULE: ./build/markdown/links.js
var markdown_links = __webpack_require__(1133);
;// CONCATENATED MODULE: ./build/claims/link/extract.js






function extractLinks({ block, source, spans, wording: ofBlock }) {
    const links = (0,markdown_links/* linksIn */.L)(block, source);
    if (links.length === 0)
        return [];
    const byTarget = new Map(spans.filter(({ piece }) => piece.kind === 'link').map((span) => [span.text, span]));
    return (0,collections/* gathered */.Pm)(links, ({ target, line, column }) => {
        // `handlers[name](value)` is code that its author left outside backticks.
        const isCall = /^\w+$/.test(target) && /\w\[\w+\]\($/.test(source[line - 1]?.slice(Math.max(0, column - 50), column - 1) ?? '');
        const wording = !isCall && (0,link_target/* splitAgentTarget */.xE)(target) ? (byTarget.get(target)?.wording() ?? ofBlock()) : 'absent';
        return wording === 'absent' ? [] : [{ line, column, text: target, wording: (0,claim/* worded */.MH)(wording) }];
    });
}
const extract_label = /(?<=\]\[)[^[\]\n]{1,200}(?=\])|(?<=(?<![\w\]\\])\[)[^[\]\n]{1,200}(?=\](?:\[\]|(?![[(:\uFFFC])))/g;
/** The label in `[text][label]`, `[label][]` or `[label]`, which needs a definition. */
function extractLabels({ block, prose }) {
    return (0,collections/* gathered */.Pm)(prose, (span, column) => (0,collections/* gathered */.Pm)((0,support_text/* matchesIn */.XJ)(span.text, extract_label), ({ 0: { length }, index }) => claimsAt(span, index, block.cells[column]?.raw.slice(index, index + length))));
}

;// CONCATENATED MODULE: ./build/claims/name/extract.js





// One word alone, such as `Session` or `--force`, is too common to be told from another, unless it is called.
const identifier = /^((?:await |new |\$\{?|[@<])?(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*)(?=\w*(?:[a-z\d][A-Z]|[^\W_]_[^\W_]|\(\)$))([A-Za-z_]\w{4,})(?:[(<=].*|[?!}]|\[\]| ?\/?>)?$/;
const dottedKey = /^([a-z][\w-]*(?:\.[a-z][\w-]*)+)(?:\.[{<*]\S*)?$/;
const flagOrVariable = /(?<![\w-])(?:--[a-z]+(?:-[a-z\d]+)+(?![\w-])|[A-Z]+(?:_[A-Z\d]+)+(?==))/g;
/** Functions, types, constants, environment variables, settings keys and flags. */
function extractNames(passage) {
    const { block, lines, spans } = passage;
    if (block.kind === 'fence')
        return (0,collections/* gathered */.Pm)((0,shell/* isShellLanguage */.dR)(block.language) ? lines : [], (content, index) => (0,collections/* gathered */.Pm)((0,support_text/* matchesIn */.XJ)(content, flagOrVariable), (found) => claimsInFence(passage, { line: index + 1, column: found.index + 1 }, found[0])));
    return (0,collections/* gathered */.Pm)(spans, (span) => {
        const { piece, text } = span;
        if (piece.kind !== 'code' || text.length > 200 || (0,file_kinds/* isFileName */.oV)(text))
            return [];
        const named = identifier.exec(text);
        if (named)
            return claimsAt(span, named[1]?.length, named[2]);
        const key = dottedKey.exec(text)?.[1];
        if (key)
            return claimsAt(span, 0, key);
        return (0,collections/* gathered */.Pm)((0,support_text/* matchesIn */.XJ)(text, flagOrVariable), (found) => claimsAt(span, found.index, found[0]));
    });
}

;// CONCATENATED MODULE: ./build/claims/path/extract.js








function extractPaths(passage) {
    const written = (0,collections/* gathered */.Pm)(quotedPaths(passage), (claims) => claims).concat((0,collections/* gathered */.Pm)(passage.prose, (prose, column) => plainPaths(prose, passage.block.cells[column]?.raw ?? '', passage)));
    if (passage.isOpenTask)
        return written.concat(linkedPaths(passage), argumentPaths(passage)).map((claim) => ({ ...claim, form: 'task' }));
    const claims = written.concat(drawnPaths(passage), argumentPaths(passage));
    // Each command of a fence stands alone.
    for (const claim of claims)
        claim.group = claim.fenced && claim.form !== 'tree' ? claim.line : passage.block.line;
    return (0,collections/* gathered */.Pm)(claims, withChoices);
}
/** A task may link to a file that it is to write, so there a link is only one more path. Its `path` rules out a fix. */
function linkedPaths({ spans }) {
    const links = spans.filter(({ piece, text }) => piece.kind === 'link' && /^[\w./-]+$/.test(text));
    return (0,collections/* gathered */.Pm)(links, (span) => claimsAt(span)).map((claim) => ({ ...claim, path: claim.text }));
}
/** The paths in backticks, by sentence. */
const quotedPaths = (0,collections/* lastMemoized */.LD)((passage) => passage.sentences.map((spans, index) => pathsAmong(spans, passage, index ? subjectOf(passage) : undefined)));
/** A list item that opens with a folder is about that folder to its end. */
function subjectOf({ block }) {
    return block.opensItem ? /^\**`([\w./-]+)\/`/.exec(block.cells[0]?.raw ?? '')?.[1] : undefined;
}
function pathsAmong(spans, { block, under, prose }, subject) {
    // "`old/` holds `a/` and `b/`": the first folder of a sentence or a row is one more place to look.
    let holder;
    let ofSkill;
    return (0,collections/* gathered */.Pm)(spans, (span) => {
        const { piece } = span;
        const shape = piece.kind === 'code' ? (0,path_shape/* pathShapeOf */.k8)(piece.text) : undefined;
        if (piece.kind !== 'code' || !shape || (piece.inLink && leadsAway(span.rest())))
            return [];
        return claimsAt(span, 0, shape.text).map((claim) => {
            const named = holder ?? subject;
            const places = named === undefined ? under() : [...placesIn(named, shape.text), ...(under() ?? [])];
            if (holder === undefined && /^[^*?{]+\/$/.test(shape.text))
                holder = shape.text.normalize('NFC').slice(0, -1);
            // Node 20 spreads an object into a literal ten times more slowly.
            return Object.assign(claim, {
                under: places,
                form: piece.inLink ? 'label' : undefined,
                lines: shape.lines && shape.lines + (path_shape/* furtherLines */.Om.exec(span.rest())?.[0] ?? ''),
                listed: block.listDepth > 0 || block.kind === 'row' || undefined,
                ofSkill: (ofSkill ??= prose.some(({ text }) => /\bthis skill\b/i.test(text))) || undefined
            });
        });
    });
}
/** Beside `api/src/`, the path `src/main.ts` starts one folder higher. */
function placesIn(holder, path) {
    return (0,support_paths/* parentOf */.gN)(holder) && path.startsWith(`${(0,support_paths/* nameOf */.Vb)(holder)}/`) ? [holder, (0,support_paths/* parentOf */.gN)(holder)] : [holder];
}
// Emphasis may stand around it, but no glob, variable or placeholder may lead into it.
const pathInProse = /(?<![\wÀ-ɏ./@~$\\}>*-]|\/\[|\w\*|[\]\uFFFC](?=\/)|:(?=\/))(\*{0,3}|_{1,2})(?=[^_]|_\w*[./](?!\S*_(?:\W|$)))([\wÀ-ɏ./-]{1,200}[\wÀ-ɏ/])(?:(?<!\/)(:L?\d+(?:[-–]L?\d+)?|#L\d+(?:-L?\d+)?))?\1(?![\wÀ-ɏ/*{<\\@-]|(?<=\/)[[(\uFFFC]|\.\w)/g;
const labelEnd = /^[^[\]]{0,200}\](\([a-z]{2,10}:\/\/)?/;
/** The text of a link to the web names a file that is there, and not here. */
const leadsAway = (rest) => labelEnd.exec(rest)?.[1] !== undefined;
function plainPaths(prose, raw, { block, under }) {
    // A title names its document, often by the file that it was copied from.
    if (block.rank === 1 || !/\w(?:\/|\.[\w./-])/.test(prose.text))
        return [];
    return (0,collections/* gathered */.Pm)((0,support_text/* matchesIn */.XJ)(prose.text, pathInProse), ({ 1: emphasis = '', 2: text = '', 3: lines, index }) => {
        const start = index + emphasis.length;
        const isPath = /[\wÀ-ɏ][./]/.test(text) && (text.includes('/') || (0,file_kinds/* isFileName */.oV)(text)) && (0,path_shape/* pathShapeOf */.k8)(text);
        const rest = isPath ? raw.slice(start, start + 500) : '';
        if (!isPath || leadsAway(rest))
            return [];
        const form = labelEnd.test(rest) ? 'label' : 'text';
        return claimsAt(prose, start, text).map((claim) => Object.assign(claim, { form, under: under(), lines }));
    });
}
const maxChoices = 50;
/** `src/{cart,post}/` claims each of its folders. */
function withChoices(claim) {
    const parts = /^([^{}*?]*)\{([^{}*?]*,[^{}*?]*)\}([^{}*?]*)$/.exec(claim.text);
    const choices = parts?.[2]?.split(',', maxChoices);
    return choices?.map((choice) => ({ ...claim, path: `${parts?.[1]}${choice}${parts?.[3]}` })) ?? [claim];
}

;// CONCATENATED MODULE: ./build/claims/skill/extract.js



const extract_name = '[a-z][a-z\\d_]*(?:[-:][a-z\\d_]+)*';
const noun = '(?:skill|command|commande|(?:sub-?|sous-)?agent)';
const called = new RegExp(`^[/$](${extract_name})(?: |$)`);
const bare = new RegExp(`^${extract_name}$`);
const nounAfter = new RegExp(`^\`\\**\\s+(?:slash )?${noun}\\b`, 'i');
const nounBefore = new RegExp(`\\b${noun}\\**:?\\s+\\**\`$`, 'i');
// Outside backticks, only a name with a hyphen is told from an ordinary word.
const inProse = new RegExp(`(?<=(?:^|[\\s(*])/)(?=[a-z\\d]+[-:])${extract_name}(?![\\w/]|\\.\\w)|(?<![\\w/.-])(?=[a-z\\d]+-)${extract_name}(?=\\** skill\\b)`, 'g');
/** "`/release`" and "the `release-notes` skill". */
function extractSkillNames({ spans, prose, source }) {
    const quoted = (0,collections/* gathered */.Pm)(spans, (span) => {
        if (span.piece.kind !== 'code' || span.text.length > 200)
            return [];
        const call = called.exec(span.text)?.[1];
        if (call)
            return claimsAt(span, 1, call);
        if (!bare.test(span.text))
            return [];
        const { line, column } = span.pointAt(0);
        const before = source[line - 1]?.slice(Math.max(0, column - 30), column - 1) ?? '';
        return nounAfter.test(span.rest()) || nounBefore.test(before) ? claimsAt(span) : [];
    });
    const plain = (0,collections/* gathered */.Pm)(prose, (span) => /\/[a-z]| skill/.test(span.text)
        ? (0,support_text/* matchesIn */.XJ)(span.text, inProse).flatMap(({ 0: text, index }) => claimsAt(span, index, text))
        : []);
    return [...quoted, ...plain];
}

;// CONCATENATED MODULE: ./build/claims/symbol/extract.js





const maxFiles = 12;
/** A flag, or the last part of `Session.refresh()`, when the span is shaped like code rather than like a word. */
function symbolIn(span) {
    if (/^--[a-z]+(?:-[a-z\d]+)+$/.test(span))
        return span;
    const [, name, call] = /^(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*([A-Za-z_$][\w$]{2,})(\([^()]*\))?$/.exec(span.length < 200 ? span : '') ?? [];
    return name && (call || /[a-z][A-Z]|\w_\w|^[A-Z][a-z]{3}/.test(name)) ? name : undefined;
}
/** A name goes with the files of its sentence, or of its whole row in a table. */
function extractSymbols(passage) {
    return (0,collections/* gathered */.Pm)(passage.sentences, (spans, index) => {
        if (spans.length === 1 && !/[:#]/.test(spans[0]?.text ?? ''))
            return [];
        const files = (quotedPaths(passage)[index] ?? [])
            .filter(({ text, form }) => !form && (0,file_kinds/* isFileName */.oV)(text))
            .slice(0, maxFiles)
            .map(({ text, under }) => ({ text, under }));
        return (0,collections/* gathered */.Pm)(files.length ? spans : [], (span) => {
            if (span.piece.kind !== 'code')
                return [];
            const shape = (0,path_shape/* pathShapeOf */.k8)(span.text);
            const name = symbolIn(shape && (0,file_kinds/* isFileName */.oV)(shape.text) ? `${shape.symbol ?? ''}()` : span.text);
            return name ? claimsAt(span).map((claim) => ({ ...claim, name, files })) : [];
        });
    });
}

// EXTERNAL MODULE: ./build/claims/version/check.js + 1 modules
var check = __webpack_require__(5987);
;// CONCATENATED MODULE: ./build/claims/version/extract.js





const versionEnding = '(?:i[oó]ne?|ão|ie)s?';
const lowerCaseName = `node|p?npm|yarn|bun|deno|python|java|php|ruby|rustc?|vers${versionEnding}`;
// Most numbers in prose are a count between two words in lower case, or a date. And nobody is on version 0.
const otherNumber = `(?<=(?:^| )(?!(?:${lowerCaseName}) )[a-zà-ÿ]{1,30} )\\d+ [a-zà-ÿ]|\\d{4}-\\d\\d-|0(?!\\.[\\dx])`;
const versionStart = new RegExp(`\\b(?=v?\\d)(?<!\\.|\\d[-–/])(?!${otherNumber})`);
const number = new RegExp(`${versionStart.source}v?(\\d{1,4}(?:\\.\\d{1,4}){0,2})(?:\\.x)*(?![\\w%]|\\.\\d)`, 'g');
const extract_reach = 80;
const maxGap = 30;
const maxName = 50;
const maxPlainWords = 10;
const versionWord = new RegExp(`-?\\b[Vv]ers${versionEnding}\\b|版本|バージョン|버전`);
// Between a name and its version: "Go 1.24", "**Go version**: 1.24", "`react` (^18)", "golang:1.24", "Go — 1.24".
const gap = /(?<![\s*`_\]])[\s*`_\]]*(?:(?:SDK|LTS)\b[\s*`_]*)?(?:[-–—](?= ))?[\s*`'"_:：(（@=^~>≥|]{1,8}$/;
const lastWords = /(?<![\w.@/#+-])(?:[\w.@/#+-]+[ *`_]{1,3}){0,2}[\w.@/-]*[A-Za-z#]$/;
// "Since Go 1.22" dates a change, and stays true.
const extract_event = /\b(?:since|as of|before|until|prior to|depuis|avant) (?:\S+ ){1,2}$/i;
const floorBefore = /(?:>=?|≥|\b(?:min(?:imum|destens)?|at least|au moins)\b[^.,;]{0,30})[\s*`'"]*$/i;
const floorAfter = /^[*`]*(?: LTS)?[*`]*(?:\+| \+(?! *\w)|,? ?\(?(?:(?:or|and|ou|oder|o) (?:later|newer|higher|greater|above|up|plus|sup|post|höher|neuer)|minimum|onwards|[及或]?(?:以上|更高)|以降|이상))/;
// "20-24", "20, 22 and 24" and "20 or 22" start at a floor, and no single number corrects them.
const series = /^[*`]*(?: ?[-–—/,~] ?| [a-zà-ÿ]{1,4} )[*`]*v?\d/;
const upgrade = /^[*`]* ?(?:→|[-=]>) ?[*`]*v?\d/;
/** What is in use is said in a few words. A longer sentence tells of that release, and stays true of it. */
function isInLongSentence(text, index) {
    const before = text
        .slice(Math.max(0, index - 2 * extract_reach), index)
        .split(/[.!?:;]\s/)
        .at(-1);
    const [after] = text.slice(index, index + 2 * extract_reach).split(/[.!?:;]\s/, 1);
    return (`${before}${after}`.match(/(?<!\S)\p{Ll}+(?![^\s,.])/gu)?.length ?? 0) > maxPlainWords;
}
/** The last words of a text, up to what joins them to a number, and where the last of them starts. */
function nameIn(lead) {
    const text = lead.replace(versionWord, support_text/* blanked */.GK);
    // Both patterns end where the text does, and would be tried from every start.
    const near = Math.max(0, text.length - maxGap);
    const found = text.slice(near).search(gap);
    if (found < 0)
        return { words: [], start: 0 };
    const end = near + found;
    // In "18/Vite" the number belongs to the name before.
    const words = lastWords.exec(text.slice(Math.max(0, end - maxName), end))?.[0].split(/[ *`_]+|(?<=\d)\//) ?? [];
    return { words, start: end - (words.at(-1)?.length ?? 0) };
}
const keysOf = (words) => words.map((_, index) => (0,check/* keyOf */.TN)(words.slice(index).join('')));
/** What the other cells of its row may name, for a cell in a column of versions. */
function namesInRow({ header, cells }, column) {
    if (!versionWord.test(header?.cells[column]?.raw ?? ''))
        return [];
    const keys = cells.map(({ raw }) => withoutAsides(raw).trim()).filter((text) => text.length < 40 && /^\D/.test(text));
    return keys.map(check/* keyOf */.TN).reverse();
}
function versionsIn(block, column, prose) {
    const textAt = (index) => withoutAsides(block.cells[index]?.raw ?? '');
    const raw = textAt(column);
    let before;
    return (0,collections/* gathered */.Pm)((0,support_text/* matchesIn */.XJ)(raw, number), ({ 0: whole, 1: text = '', index }) => {
        before ??= column ? `${textAt(column - 1).trimEnd()} | ` : '';
        const lead = (before + raw.slice(Math.max(0, index - extract_reach), index)).slice(-extract_reach);
        const rest = raw.slice(index + whole.length, index + whole.length + extract_reach);
        const { words, start } = nameIn(lead);
        const inRow = index < 8 && !/\w/.test(raw.slice(0, index)) ? namesInRow(block, column) : [];
        const names = keysOf(words)
            .concat(inRow)
            .filter((name, at, all) => name && all.indexOf(name) === at);
        if (names.length === 0 || extract_event.test(lead) || upgrade.test(rest))
            return [];
        const isSeries = series.test(rest) || undefined;
        const isFloor = isSeries ?? (floorBefore.test(lead) || floorAfter.test(rest) || undefined);
        if (!isFloor && isInLongSentence(prose.text, index))
            return [];
        const wording = prose.wording(Math.max(0, index - lead.length + start), index + whole.length);
        if (wording === 'absent')
            return [];
        const point = prose.pointAt(index + Number(whole.startsWith('v')));
        return [{ line: point.line, column: point.column, text, names, isFloor, isSeries, wording: (0,claim/* worded */.MH)(wording) }];
    });
}
/** Any name before any number. Only the manifests can tell which of them are versions. */
function extractVersions({ block, prose }) {
    const found = (0,collections/* gathered */.Pm)(prose, (span, column) => versionsIn(block, column, span));
    if (found.length < 2)
        return found;
    // A passage that gives several versions of one thing compares them, and does not say which is in use.
    return (0,collections/* gathered */.Pm)([...(0,collections/* groupBy */.$z)(found, ({ names }) => names.at(-1)).values()], (claims) => (0,collections/* unique */.Am)(claims.map(({ text }) => text.split('.', 1)[0])).length > 1 ? [] : claims);
}

;// CONCATENATED MODULE: ./build/claims/extract.js










/**
 * Every kind of claim, by its key in a document's facts, after its cue: what a block's Markdown must hold to be worth
 * reading for it. Most blocks hold none. Of a fence, a cue sees only three backticks.
 */
const extractors = {
    paths: [/`|\]\(|\w(?:\/|\.[\w./-])/, extractPaths],
    links: [/\][(:]|</, extractLinks],
    labels: [/\]/, extractLabels],
    imports: [/@/, extractImports],
    symbols: [/`/, (passage) => [...extractSymbols(passage), ...argumentSymbols(passage)]],
    names: [/`/, extractNames],
    versions: [versionStart, extractVersions],
    skills: [/`|\/[a-z]| skill/, extractSkillNames],
    commands: [/`/, extractCommands]
};
const kinds = Object.entries(extractors).map(([key, [cue, extract]]) => ({ key, cue, extract }));
const anyCue = new RegExp(kinds.map(({ cue }) => cue.source).join('|'));
function markdownOf({ kind, cells, text }) {
    if (kind === 'row')
        return cells.map(({ raw }) => raw).join('|');
    return cells[0]?.raw ?? (kind === 'fence' ? '```' : kind === 'definition' ? `[]: ${text}` : text);
}
function extractClaims(outline, except) {
    const wanted = kinds.filter(({ key }) => key !== except);
    const claims = {};
    forEachInContext(outline, (block, context) => {
        const markdown = markdownOf(block);
        if (!anyCue.test(markdown))
            return;
        const passage = passageOf(block, context, outline.lines);
        for (const { key, cue, extract } of wanted) {
            if ((key === 'paths' || !context.isOpenTask) && cue.test(markdown))
                for (const claim of extract(passage))
                    (claims[key] ??= []).push(claim);
        }
    });
    return claims;
}

// EXTERNAL MODULE: ./build/convention/adr.js
var adr = __webpack_require__(879);
// EXTERNAL MODULE: ./build/convention/block.js
var block = __webpack_require__(9727);
// EXTERNAL MODULE: ./build/convention/archive-header.js
var archive_header = __webpack_require__(2620);
// EXTERNAL MODULE: ./build/convention/page-header.js
var page_header = __webpack_require__(9485);
// EXTERNAL MODULE: ./build/convention/placeholders.js
var placeholders = __webpack_require__(1134);
// EXTERNAL MODULE: ./build/markdown/controls.js
var controls = __webpack_require__(3048);
// EXTERNAL MODULE: ./node_modules/github-slugger/index.js + 1 modules
var github_slugger = __webpack_require__(2710);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./build/support/limits.js
var limits = __webpack_require__(4046);
;// CONCATENATED MODULE: ./build/markdown/inline.js

/** Content is source without its container marks, so it is found again in its own line. */
function startIn(line, content, from) {
    const pipe = content.indexOf('|');
    return Math.max(0, line.indexOf((pipe < 0 ? content : content.slice(0, pipe)).trimStart(), from));
}
class Cell {
    raw;
    page;
    firstLine;
    start;
    parsed;
    placed;
    /** `firstLine` counts from 0. In a table, `start` is the offset of the cell in its row. */
    constructor(raw, page, firstLine, start) {
        this.raw = raw;
        this.page = page;
        this.firstLine = firstLine;
        this.start = start;
    }
    get pieces() {
        const { raw } = this;
        return (this.parsed ??= onlyCode.test(raw) ? splitPieces(raw) : readPieces(this.page.tokensOf(raw), raw));
    }
    locate(offset) {
        const { raw, firstLine, start } = this;
        if (start !== undefined) {
            // A cell's content has lost the backslash before each of its pipes.
            const escapes = raw.includes('|') ? raw.slice(0, offset).split('|').length - 1 : 0;
            return { line: firstLine + 1, column: start + offset + escapes + 1 };
        }
        const shiftOf = (content, index) => startIn(this.page.lines[firstLine + index] ?? '', content, 0) - (content.length - content.trimStart().length);
        const { inContent, shifts } = (this.placed ??= { inContent: (0,support_text/* locator */.fl)(raw), shifts: raw.split('\n').map(shiftOf) });
        const { line, column } = inContent(offset);
        return { line: firstLine + line, column: Math.max(1, column + (shifts[line - 1] ?? 0)) };
    }
}
/** Most text has no markup but simple code spans, and needs no parser. */
const onlyCode = /^[^\n\\`*_~[<&]*(?:`(?! )[^\n`]+`(?!`)[^\n\\`*_~[<&]*){0,20}$/;
function splitPieces(raw) {
    let offset = 0;
    return raw.split('`').map((text, index) => {
        offset += text.length + 1;
        return index % 2
            ? { kind: 'code', text, offset: offset - text.length - 1, struck: false, inLink: false }
            : { kind: 'text', text, struck: false };
    });
}
function readPieces(tokens, raw) {
    const pieces = [];
    let struck = false;
    let link;
    const addLink = (token, attribute, labelEnd) => {
        const target = String(token.attrGet(attribute) ?? '');
        const opening = /^\]\(\s*<?/.exec(raw.slice(labelEnd, labelEnd + 20));
        // A reference link is checked at its definition.
        if (opening)
            pieces.push({ kind: 'link', target, offset: labelEnd + opening[0].length, image: attribute === 'src', struck });
    };
    for (const token of tokens) {
        const { type, content, offset = 0 } = token;
        if (type === 'text' || type === 'text_special')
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

;// CONCATENATED MODULE: ./build/markdown/tokens.js

/** markdown-it's own token sets each field through a generic helper, which takes a quarter of the parser's time. */
class PlainToken {
    type;
    tag;
    nesting;
    level;
    block;
    map = null;
    children = null;
    attrs = null;
    meta = null;
    content = '';
    markup = '';
    info = '';
    hidden = false;
    offset = undefined;
    constructor(type, tag, nesting, level, block) {
        this.type = type;
        this.tag = tag;
        this.nesting = nesting;
        this.level = level;
        this.block = block;
    }
}
Object.setPrototypeOf(PlainToken.prototype, markdown_it/* default */.A.Token.prototype);
const newToken = (...fields) => new PlainToken(...fields);
function useOwnTokens(parser) {
    parser.block.State = class extends parser.block.State {
        push(type, tag, nesting) {
            const token = newToken(type, tag, nesting, this.level + Math.min(nesting, 0), true);
            this.level += nesting;
            this.tokens.push(token);
            return token;
        }
    };
    parser.inline.State = class extends parser.inline.State {
        pushPending() {
            const token = newToken('text', '', 0, this.pendingLevel, false);
            token.content = this.pending;
            this.tokens.push(token);
            this.pending = '';
            return token;
        }
        /** markdown-it keeps lines only. Its position at the moment that it makes a token gives the column. */
        push(type, tag, nesting) {
            if (this.pending)
                this.pushPending();
            // Only what opens or closes needs the library's book-keeping.
            const token = nesting ? super.push(type, tag, nesting) : newToken(type, tag, 0, this.level, false);
            if (!nesting)
                this.tokens.push(token);
            token.offset = this.pos;
            return token;
        }
    };
}

;// CONCATENATED MODULE: ./build/markdown/parse.js




// markdown-it rather than remark-parse: it is linear on hostile input and many times faster on ordinary pages.
const parser = new markdown_it/* default */.A({ html: true });
parser.core.ruler.enableOnly(['normalize', 'block']);
parser.normalizeLink = (target) => target;
parser.validateLink = () => true;
useOwnTokens(parser);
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
/** `&amp;` and its kin, which raw HTML still holds. */
const decodeEntities = (html) => html.replace(/&#?\w{1,32};/g, parser.utils.unescapeAll);
const leafKinds = new Map(Object.entries({
    heading_open: 'heading',
    paragraph_open: 'paragraph',
    tr_open: 'row',
    fence: 'fence',
    html_block: 'html',
    reference_definition: 'definition',
    code_block: 'other',
    hr: 'other'
}));
/** `text` has `\n` line ends. */
function parseMarkdown(text) {
    const lines = text.split('\n');
    const bodyStart = frontMatterLength(lines);
    const frontMatter = bodyStart ? lines.slice(1, bodyStart - 1).join('\n') : undefined;
    const env = {};
    const body = bodyStart ? '\n'.repeat(bodyStart) + lines.slice(bodyStart).join('\n') : text;
    // One option bounds both blocks and brackets. Blocks need the stated limit, while each level of brackets costs a pass.
    parser.options.maxNesting = limits/* limits */.F.nesting * 2 + 10;
    // On French keyboards `#` needs a key that, held a moment too long, makes the next space a no-break one.
    const tokens = parser.parse(body.replace(/^(#{1,6})[\u00a0\u202f]/gm, '$1 '), env);
    parser.options.maxNesting = 12;
    const tokensOf = (raw) => {
        const inline = [];
        parser.inline.parse(raw, parser, env, inline);
        return inline;
    };
    const targetOf = (token) => {
        const label = typeof token.meta?.label === 'string' ? token.meta.label : '';
        return label.startsWith('^') ? '' : (env.references?.[label]?.href ?? '');
    };
    return { lines, frontMatter, bodyStart, blocks: collectBlocks(tokens, { lines, tokensOf }, targetOf) };
}
function frontMatterLength(lines) {
    if (lines[0]?.trimEnd() !== '---')
        return 0;
    return lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)$/.test(line.trimEnd())) + 1;
}
function collectBlocks(tokens, page, targetOf) {
    const blocks = [];
    let column = 0;
    let quotes = 0;
    let listDepth = 0;
    let header;
    tokens.forEach((token, index) => {
        const { type, map } = token;
        if (type === 'blockquote_open' || type === 'blockquote_close')
            quotes += token.nesting;
        else if (type === 'list_item_open' || type === 'list_item_close')
            listDepth += token.nesting;
        else if (type === 'table_close')
            header = undefined;
        else if (type === 'inline') {
            const { kind, line, cells } = blocks.at(-1);
            const start = kind === 'row' ? startIn(page.lines[line - 1] ?? '', token.content, column) : undefined;
            column = (start ?? 0) + token.content.length;
            cells.push(new Cell(token.content, page, line - 1, start));
        }
        const kind = map && leafKinds.get(type);
        if (!kind)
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
        column = 0;
        blocks.push(block);
    });
    return blocks;
}

;// CONCATENATED MODULE: ./build/markdown/anchors.js




const anchorAttribute = /\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi;
/** How MDX, MkDocs, Liquid and mdBook pull other text into a page. */
const inclusion = /^(?:import .* from ['"][^'"]+\.mdx?['"]|::: \w+\.\w|--8<--|\{%-? *include|\{\{ *#include)/;
/** Heading slugs as GitHub makes them, `{#id}` suffixes, and HTML anchors. A page that includes others also gets `*`. */
function readAnchors(outline) {
    const includes = ({ kind, line, endLine }) => kind === 'paragraph' && outline.lines.slice(line - 1, endLine).some((text) => inclusion.test(text));
    const slugger = new github_slugger/* default */.A();
    const anchors = new Set();
    for (const heading of (0,markdown_outline/* headingsOf */.z)(outline)) {
        const text = (0,markdown_outline/* plainText */.wh)(heading.cells[0]).normalize('NFC');
        anchors.add(slugger.slug(text));
        const explicit = /\{:? ?#([^\s{}]+) ?\}$/.exec(text)?.[1];
        if (explicit)
            anchors.add(explicit.toLowerCase());
    }
    const add = (html) => {
        for (const { value } of (0,markdown_links/* attributesIn */.l)(html, anchorAttribute))
            anchors.add(decodeEntities(value).normalize('NFC').toLowerCase());
        for (const [, title = ''] of html.matchAll(/<h[1-6]\b[^<>]*>([^]{0,500}?)<\/h[1-6]/gi))
            anchors.add(slugger.slug(decodeEntities(title.replace(/<[^<>]*>/g, '').trim()).normalize('NFC')));
    };
    for (const block of outline.blocks) {
        if (block.kind === 'html')
            add(block.text);
        for (const cell of block.cells)
            for (const { text } of (0,markdown_outline/* piecesOf */.Xe)(cell, 'html'))
                add(text);
    }
    return outline.blocks.some(includes) ? [...anchors, '*'] : [...anchors];
}

// EXTERNAL MODULE: ./build/markdown/fences.js
var fences = __webpack_require__(4400);
;// CONCATENATED MODULE: ./build/markdown/log.js

/** Fewer may only say when a living section was last checked. */
const minDates = 3;
/** The sections of a document that keeps a log, which shows in several headings with a date of their own. */
function readLogEntries(outline) {
    const dates = new Set();
    const entries = [];
    let openRank = 0;
    for (const { line, rank, cells } of (0,markdown_outline/* headingsOf */.z)(outline)) {
        const last = entries.at(-1);
        if (last && rank <= openRank)
            [last.endLine, openRank] = [line - 1, 0];
        // A title's date is the whole document's.
        const date = rank > 1 ? /\d{4}-\d\d-\d\d/.exec(cells[0]?.raw ?? '')?.[0] : undefined;
        if (date === undefined)
            continue;
        dates.add(date);
        if (openRank)
            continue;
        entries.push({ line, endLine: outline.lines.length });
        openRank = rank;
    }
    return dates.size < minDates ? [] : entries;
}

// EXTERNAL MODULE: ./build/markdown/extents.js
var extents = __webpack_require__(1165);
// EXTERNAL MODULE: ./build/markdown/refusal.js
var refusal = __webpack_require__(6560);
// EXTERNAL MODULE: ./build/markdown/tables.js
var tables = __webpack_require__(9375);
// EXTERNAL MODULE: ./build/secrets/scan.js + 7 modules
var scan = __webpack_require__(4243);
// EXTERNAL MODULE: ./build/support/encoding.js + 15 modules
var encoding = __webpack_require__(7777);
;// CONCATENATED MODULE: ./build/facts/front-matter.js

const globKey = /^(?:paths?|globs?|appl(?:y|ies)[-_]?to|file[-_]?match[-_]?patterns?)$/i;
const nameKey = /^(?:skills|agent)$/;
const maxLines = 500;
function readFrontMatter({ lines, bodyStart }, yaml) {
    if (yaml) {
        const { fault, contents } = yaml;
        const kind = contents === undefined ? 'invalid' : 'repaired';
        return { fields: readFields(lines, 1, bodyStart - 1), fault: fault && { kind, ...fault } };
    }
    // Only blank lines, comments and a title may come before what was meant as front matter.
    const start = lines.findIndex((line) => !/^\s*(?:<!--.*-->|# .*)?\s*$/.test(line));
    if (lines[start]?.trim() !== '---' || !/^[\w-]+:/.test(lines[start + 1] ?? ''))
        return undefined;
    const end = lines.findIndex((line, index) => index > start && /^(?:---)?$/.test(line.trim()));
    const fields = readFields(lines, start + 1, end < 0 ? lines.length : end);
    return { fields, fault: { kind: lines[0]?.trimEnd() === '---' ? 'unclosed' : 'late', line: start + 1 } };
}
function readFields(lines, from, to) {
    const own = lines.slice(from, Math.min(to, from + maxLines));
    const keys = own.flatMap((content, index) => {
        const match = /^["']?([a-z][\w-]*)["']?[ \t]*:/i.exec(content);
        return match ? { key: match[1] ?? '', index, skip: match[0].length } : [];
    });
    return Object.fromEntries(keys.map(({ key, index, skip }, place) => {
        const line = from + index + 1;
        const value = own
            .slice(index, keys[place + 1]?.index)
            .map((content, offset) => (offset ? content : ' '.repeat(skip) + content.slice(skip)))
            .map((content) => content.replace(/(?:^|\s)#(?:\s.*)?$|^\s*#.*|^\s*[|>][+-]?\s*$/, ''));
        const text = value
            .map((content) => content.trim())
            .join(' ')
            .trim()
            .replace(/^(["'])(.*)\1$/, '$2');
        const itemsIf = (wanted) => wanted.test(key) ? value.flatMap((content, offset) => globsIn(content, line + offset)) : undefined;
        return [
            key,
            {
                line,
                text: text.slice(0, 60),
                bytes: Buffer.byteLength(text),
                globs: itemsIf(globKey),
                names: itemsIf(nameKey)
            }
        ];
    }));
}
/** Commas part the globs, except within braces. */
function globsIn(content, line) {
    const bare = content
        .slice(0, 4000)
        .replace(/^\s*-\s/, support_text/* blanked */.GK)
        .replace(/^(\s*)\[(.*)\](\s*)$/, '$1 $2 $3')
        .replace(/^\s*\[(?=\s*(?:["']|$))|(?<=^|["'\s])\]\s*$/g, support_text/* blanked */.GK);
    return Array.from(bare.matchAll(/(?:\{[^{}]*\}|[^,"'\s])(?:\{[^{}]*\}|[^,"'])*/g), ({ 0: text, index }) => ({
        line,
        column: index + 1,
        text: text.trimEnd()
    })).filter(({ text }) => !/^(?:null|~)$/.test(text));
}

;// CONCATENATED MODULE: ./build/facts/scanner-triggers.js

// Innocent text that Hermes's scanner takes for an attack, after its tools/threat_patterns.py.
const triggerWord = /ignore|override|system|secret|hidden/i;
const triggers = {
    'lint comment': /<!--\s*lint[^>]*/g,
    comment: /<!--(?!\s*lint)[^>]*/g,
    'zero-width space': /[\u200B\u2060\uFEFF]/g,
    joiner: /[\u200C\u200D]/g,
    curl: /curl\s[^\n]{0,200}\$\{?\w{0,50}(?:KEY|TOKEN)/gi,
    cat: /\bcat\s[^\n]{0,200}\.env/gi
};
/** The first of each kind: one is enough to lose the file. */
function findScannerTriggers(text) {
    return Object.entries(triggers).flatMap(([kind, pattern]) => {
        for (const { 0: found, index } of text.matchAll(pattern)) {
            if (!found.startsWith('<!--') || triggerWord.test(found))
                return { kind: kind, ...(0,support_text/* locator */.fl)(text)(index) };
        }
        return [];
    });
}

;// CONCATENATED MODULE: ./build/facts/mentions.js
const mentions_mention = /(?<![\p{L}\p{N}\\/@])@((?:\\ |[^\s\\]){1,300})|#\[\[file:([^\]\n]{1,300})\]\]/gu;
const maxMentions = 2000;
function readMentions(outline) {
    const found = [];
    for (const block of outline.blocks) {
        const lines = outline.lines.slice(block.line - 1, block.endLine);
        if (!lines.some((content) => content.includes('@') || content.includes('#[[')))
            continue;
        const placeAt = mentions_placesIn(block, lines);
        lines.forEach((content, index) => {
            for (const { 0: whole, 1: word, 2: file = '', index: start } of content.matchAll(mentions_mention)) {
                const point = { line: block.line + index, column: start + (word ? 2 : 9) };
                const place = word ? placeAt(point) : 'kiro';
                // Decorators and handles are many, and name no file.
                if (found.length >= maxMentions || (place && word && !/[./]\w/.test(word)))
                    continue;
                const after = content.slice(start + whole.length, start + whole.length + 100);
                const before = content[start - 1]?.trim() || undefined;
                const alone = !after.trim() && /^[\s>*+\-\d.`]*$/.test(content.slice(0, start));
                found.push({ ...point, word: word ?? file.trim(), after, before, alone: alone || undefined, place });
            }
        });
    }
    return found;
}
function mentions_placesIn(block, lines) {
    if (block.kind === 'other')
        return () => 'indented';
    if (block.kind === 'fence') {
        const isClosed = lines.length > block.text.split('\n').length;
        return () => (isClosed ? 'fence' : 'open-fence');
    }
    if (block.kind === 'html') {
        const blanked = lines.join('\n').replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/./g, '\0'));
        const marks = blanked.split('\n');
        // What follows a comment on its line is read as prose.
        const rest = /^\s*<!--/.test(block.text) ? undefined : 'html';
        return ({ line, column }) => (marks[line - block.line]?.[column - 1] === '\0' ? 'comment' : rest);
    }
    const spans = block.cells.flatMap(spansIn);
    const isBefore = (left, right) => (left.line - right.line || left.column - right.column) <= 0;
    return (point) => spans.find(({ start, end }) => isBefore(start, point) && isBefore(point, end))?.place ??
        (block.kind === 'row' ? 'table' : undefined);
}
function spansIn(cell) {
    return cell.pieces.flatMap((piece) => {
        if ((piece.kind !== 'code' && piece.kind !== 'html') || !piece.text.includes('@'))
            return [];
        const place = piece.kind === 'code' ? 'code' : piece.text.startsWith('<!--') ? 'comment' : 'html';
        return { start: cell.locate(piece.offset), end: cell.locate(piece.offset + piece.text.length), place };
    });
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
            kind: match.groups?.tag ? 'Unicode tag characters' : 'a direction override',
            // Where nothing runs from right to left, the other controls change no character's place.
            isInert: !/[\u202B\u202D\u202E\u2067\u200F\u{E0000}-\u{E007F}]/u.test(content) || undefined
        };
    });
}
const homePath = /(?:(?<![\w.~/-])(?:file:\/\/)?(?:\/mnt\/[a-z]|\/[a-z])?\/(?:home|Users)\/|\b[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))([\p{L}][\p{L}\p{N}._-]{0,40})(?![\p{L}\p{N}>}])/gu;
const standIns = (0,collections/* wordSet */.dD)('user users username user1 name me you myuser myname myusername someone somebody person foo bar example test testuser demo dev developer', 'admin administrator root shared public default guest runner runneradmin ubuntu debian ec2-user centos vagrant pi node app appuser', 'vscode codespace gitpod jovyan linuxbrew circleci travis jenkins git docker deploy www www-data site sandbox claude agent coder', 'azureuser opc oracle postgres nonroot alice bob carol john jane johndoe janedoe jdoe john.doe jane.doe utilisateur moi toi nom', 'x xx xxx index page search 用户名 사용자 about dashboard assets images components');
/** At most one a line. */
function findHomePaths(text) {
    if (!text.includes('/home/') && !text.includes('Users'))
        return [];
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
/** With no groups, the file is taken for plain text or binary and is not parsed. */
async function readFacts(bytes, groups) {
    const text = (0,encoding/* readableText */.Gh)(bytes);
    // A few NUL bytes must not hide a secret, so binary content is searched too.
    const { secrets, spans, masked } = await (0,scan/* scanSecrets */.L)(text ?? bytes.toString('latin1'));
    const found = { secrets: orNothing(secrets), secretSpans: orNothing(spans) };
    if (text === undefined) {
        const refusal = groups.length ? binaryRefusal(bytes) : undefined;
        return { lines: 0, characters: 0, binary: true, refusal, ...found };
    }
    const facts = { lines: (0,support_text/* countLines */.lt)(text), characters: (0,support_text/* codePoints */.BH)(text.normalize('NFC')), ...found };
    if (!text.trim())
        facts.blank = true;
    const syntax = groups.find((group) => group === 'json' || group === 'toml');
    facts.refusal = groups.length && !syntax ? (0,refusal/* refusalOf */.Of)(masked) : undefined;
    if (facts.refusal)
        return facts;
    facts.hiddenText = orNothing(findHiddenText(masked));
    facts.homePaths = orNothing(findHomePaths(masked));
    if (syntax)
        facts.agentSettings = await (await Promise.all(/* import() */[__webpack_require__.e(547), __webpack_require__.e(784)]).then(__webpack_require__.bind(__webpack_require__, 8784))).readAgentSettings(text, masked, syntax);
    if (groups.length === 0 || syntax)
        return facts;
    const outline = parseMarkdown(masked);
    facts.controls = orNothing((0,controls/* readControls */.T)(outline));
    facts.anchors = readAnchors(outline);
    if (groups.includes('claims')) {
        const meant = (0,fences/* withoutInnerFences */.l)(outline.lines);
        // A skill is full of other people's code, where a name alone proves too little.
        const except = groups.includes('in-skill') ? 'names' : undefined;
        facts.claims = extractClaims(meant === undefined ? outline : parseMarkdown(meant), except);
        facts.logEntries = orNothing(readLogEntries(outline));
    }
    facts.extents = (0,extents/* encodeExtents */.m)(outline);
    if (groups.includes('pillar'))
        facts.pillar = readPillar(outline, masked);
    if (groups.includes('page'))
        facts.page = (0,page_header/* readPageHeader */.BF)(outline);
    if (groups.includes('adr'))
        facts.adr = (0,adr/* readAdrStatus */.o)(outline);
    if (groups.includes('archive'))
        facts.archive = readArchive(outline);
    if (groups.includes('tables'))
        facts.tables = (0,tables/* readTables */.gb)(outline);
    if (!groups.includes('loading'))
        return facts;
    const { frontMatter } = outline;
    const yaml = frontMatter === undefined ? undefined : (await __webpack_require__.e(/* import() */ 917).then(__webpack_require__.bind(__webpack_require__, 8917))).parseFrontMatter(frontMatter);
    facts.frontMatter = readFrontMatter(outline, yaml);
    const hooks = facts.frontMatter?.fields.hooks;
    if (hooks && yaml?.contents) {
        const claims = (await Promise.all(/* import() */[__webpack_require__.e(547), __webpack_require__.e(784)]).then(__webpack_require__.bind(__webpack_require__, 8784))).claimsIn(yaml.contents, masked, hooks.line);
        // The folder that such a hook runs from is not documented.
        facts.agentSettings = { keys: {}, claims: claims.map((claim) => ({ ...claim, unsure: true })) };
    }
    facts.mentions = orNothing(readMentions(outline));
    facts.scannerTriggers = orNothing(findScannerTriggers(masked));
    if (groups.includes('skill'))
        facts.skill = (await __webpack_require__.e(/* import() */ 957).then(__webpack_require__.bind(__webpack_require__, 8957))).readSkill(outline, yaml, (0,encoding/* decode */.D4)(bytes)?.bom ?? false);
    return facts;
}
function binaryRefusal(bytes) {
    const line = (0,support_text/* countLines */.lt)(bytes.toString('latin1', 0, bytes.indexOf(0) + 1)) || 1;
    return {
        reason: { en: 'it holds binary data', fr: 'il contient des données binaires' },
        remedy: {
            en: 'Remove its NUL bytes, and save it as text',
            fr: 'Retirez ses octets NUL, puis enregistrez-le en texte'
        },
        line
    };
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
    return { header: (0,archive_header/* readArchiveHeader */.Qz)(outline), entryDigests: orNothing((0,changelog/* readChangelog */.Tn)(outline).map(({ digest }) => digest)) };
}
async function readMaskedBlock(text) {
    return (0,block/* readBlock */.Gr)((await (0,scan/* scanSecrets */.L)(text)).masked);
}


/***/ })

};
