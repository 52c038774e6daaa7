"use strict";
exports.id = 649;
exports.ids = [649];
exports.modules = {

/***/ 1649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   folderSnapshot: () => (/* binding */ folderSnapshot)
/* harmony export */ });
/* harmony import */ var fast_glob__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5648);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9937);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5921);
/* harmony import */ var _support_path_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2982);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8620);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(632);
/* harmony import */ var _gitignore_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1631);









/** A folder outside git. Its `.gitignore` files still hold, and a repository inside it is left alone. */
function folderSnapshot(root) {
    const closed = new Map();
    const listFolder = ((folder, options) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder, options);
        }
        catch (error) {
            closed.set((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, folder).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep).join('/'), (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error));
            return [];
        }
    });
    const entries = fast_glob__WEBPACK_IMPORTED_MODULE_0__.sync('**', {
        cwd: root,
        dot: true,
        onlyFiles: false,
        objectMode: true,
        followSymbolicLinks: false,
        ignore: ['**/node_modules/**', '**/.git/*/**'],
        fs: { readdirSync: listFolder }
    });
    const nested = new Set(entries.filter(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(path) === '.git').map(({ path }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(path)));
    nested.delete('');
    const isOwn = (path) => !path.startsWith('.git/') && !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .ancestorsOf */ .Gw)(path).some((folder) => nested.has(folder));
    const special = new Map();
    const stored = new Map();
    for (const { path, dirent } of entries) {
        const kind = nested.has(path) ? 'submodule' : dirent.isSymbolicLink() ? 'symlink' : undefined;
        if (!(kind || dirent.isFile()) || !isOwn(path))
            continue;
        stored.set(path.normalize('NFC'), path);
        if (kind)
            special.set(path.normalize('NFC'), kind);
    }
    const readDisk = (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .diskReader */ .lJ)(root);
    const storedPath = (path) => stored.get(path) ?? path;
    const read = (path) => readDisk(storedPath(path)) ?? {
        reason: { en: 'it vanished during the run', fr: 'il a disparu pendant la vérification' },
        stamp: ''
    };
    const everything = {
        paths: new _support_path_list_js__WEBPACK_IMPORTED_MODULE_5__/* .PathList */ .i([...stored.keys()].sort()),
        special,
        closed,
        storedPath,
        idOf: (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((path) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .contentId */ .fm)(read(path))),
        read: (paths) => paths.map(read)
    };
    const isIgnored = (0,_gitignore_js__WEBPACK_IMPORTED_MODULE_7__/* .ignoreTest */ .R)(everything);
    return { ...everything, paths: new _support_path_list_js__WEBPACK_IMPORTED_MODULE_5__/* .PathList */ .i(everything.paths.all.filter((path) => !isIgnored(path))) };
}


/***/ })

};
;