#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// The installed command. It loads the bundle beside it through V8's code cache, which saves compiling it on every run.
const crypto = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
function attempt(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
// An agent's hook writes nothing outside the git directory, so it only reads what other runs have left.
const isReadOnly = process.argv[2] === 'hook';
/** Cached code gets executed, so it is kept only in a folder that nobody else can write to, and never in a repository. */
function cacheFolder() {
    const user = process.getuid?.();
    const temporary = user === undefined ? process.env.TEMP : (process.env.TMPDIR ?? '/tmp');
    if (!temporary || !path.isAbsolute(temporary))
        return undefined;
    const folder = path.join(temporary, `cloture-code-${user ?? 'cache'}`);
    const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    // The first run only makes the folder. On a build machine it is also the last, and saving code would be time lost.
    if (!stats && !isReadOnly)
        fs.mkdirSync(folder, { mode: 0o700 });
    const isPrivate = stats?.isDirectory() && (user === undefined || (stats.uid === user && !(stats.mode & 0o077)));
    return isPrivate ? folder : undefined;
}
const isOff = process.argv.includes('--no-cache') || process.execArgv.length > 0;
const folder = isOff ? undefined : attempt(cacheFolder);
// The cache holds the functions that ran, and each costs time to load. So the git hook has one of its own.
const kinds = isReadOnly ? ['hook', 'other'] : [process.argv.includes('--staged') ? 'hook' : 'other'];
const sealLength = 20;
/** The first runs take different ways through the code, and each adds what it compiled. */
const maxSaves = 8;
const savers = [];
let hasNewCode = false;
/** A file holds a seal, how often it was saved, and V8's data. */
function compile(name) {
    const filename = path.join(__dirname, name);
    const bytes = fs.readFileSync(filename);
    const source = `(function (require, module, exports, __dirname) {${bytes.toString()}\n})`;
    if (folder === undefined)
        return new vm.Script(source, { filename });
    // V8 checks neither that the data is whole nor that it belongs to this source.
    const sealOf = (data) => crypto.createHash('sha1').update(bytes).update(data).digest();
    const files = kinds.map((kind) => path.join(folder, [process.version, process.arch, kind, path.basename(name)].join('-')));
    const soundPart = (file) => {
        const stored = fs.readFileSync(file);
        const data = stored.subarray(sealLength);
        return sealOf(data).equals(stored.subarray(0, sealLength)) ? data : undefined;
    };
    const known = files.reduce((found, file) => found ?? attempt(() => soundPart(file)), undefined);
    const script = new vm.Script(source, { filename, cachedData: known?.subarray(1) });
    const saves = script.cachedDataRejected ? 0 : (known?.[0] ?? 0);
    savers.push(() => {
        const data = Buffer.concat([Buffer.of(Math.min(saves + 1, maxSaves)), script.createCachedData()]);
        const [file = ''] = files;
        fs.writeFileSync(`${file}.${process.pid}`, Buffer.concat([sealOf(data), data]));
        fs.renameSync(`${file}.${process.pid}`, file);
    });
    hasNewCode ||= saves < maxSaves;
    return script;
}
/** Stands in for `require`, so that the bundle's lazy chunks are cached too. */
function load(name) {
    if (!name.startsWith('./'))
        return module.require(name);
    const loaded = { exports: {} };
    compile(name).runInThisContext()(load, loaded, loaded.exports, __dirname);
    return loaded.exports;
}
// After the run, so that the cache holds the functions that were compiled on the way. A run that needed a new chunk also
// went further in the others.
process.on('exit', () => hasNewCode && !isReadOnly && savers.forEach(attempt));
load('./main.js');
// A first run is over before V8's inlining pays for itself. Cached code is refused once a flag differs, so only here.
if (folder === undefined)
    module.require('node:v8').setFlagsFromString('--no-turbo-inlining');
