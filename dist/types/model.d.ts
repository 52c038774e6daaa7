export type Severity = 'error' | 'warning' | 'notice';
export type ConventionMode = 'auto' | 'required' | 'off';
/** A place in a file. Both count from 1; a column counts UTF-16 units and leaves out a byte-order mark. */
export interface Point {
    line: number;
    column: number;
}
/** Replaces the text `remove`, which starts at this point and stays on its line, with `insert`. */
export interface Edit extends Point {
    path: string;
    remove: string;
    insert: string;
}
export interface Finding {
    rule: string;
    severity: Severity;
    /** From the repository's root, with `/`. Absolute for an agent's home. */
    path: string;
    line?: number;
    column?: number;
    /** Where it ends. The column is the one after its last character. */
    endLine?: number;
    endColumn?: number;
    /** What the finding is about. With the rule and the path it identifies the finding, whatever its line. */
    subject: string;
    /** What the `allow` setting takes. */
    fingerprint: string;
    message: string;
    /** The level that owns the file; `.` is the root. */
    level: string;
    fixable: boolean;
    fix?: Edit;
    size?: Size;
    evidence?: Evidence;
}
/** The proof of a claim, as full commit ids. */
export interface Evidence {
    /** A commit in which the same words stood, and held. */
    heldIn: string;
    /** The commit that broke it. Absent for work that is not committed. */
    brokenIn?: string;
}
/** For a finding that is new whenever it grows: the file's measures, and which of them is at fault. */
export interface Size {
    unit: string;
    amounts: Record<string, number>;
}
export interface Skipped {
    rule: string;
    reason: string;
    /** The number of files past which it stopped. Without it, what is missing is history. */
    limit?: number;
}
export interface Summary {
    errors: number;
    warnings: number;
    notices: number;
    /** Findings left out because the base or the baseline already had them. */
    preexisting: number;
    /** How many files were read. */
    files: number;
}
export interface LevelInfo {
    path: string;
    kind: 'level' | 'zone';
    adopted: boolean;
    map: string;
    parent?: string;
    /** The command that checks this level alone, from the repository's root. */
    command: string;
}
export interface Report {
    version: 1;
    findings: Finding[];
    skipped: Skipped[];
    summary: Summary;
    levels: LevelInfo[];
    /** Things worth knowing that are no findings, such as a convention that is not adopted. */
    notes: string[];
}
export interface CheckOptions {
    /** Where to start looking for the repository. Default: the current folder. */
    cwd?: string;
    /** Check only this folder, relative to `cwd`. */
    root?: string;
    /** Report on these files and folders only, relative to `cwd`. */
    files?: readonly string[];
    /** With `false`, leave out the levels nested under `root`. Default: true. */
    nested?: boolean;
    /** Check the index, and report only what committing it would introduce. */
    staged?: boolean;
    /** Report only what is new since the merge base with this ref. */
    base?: string;
    convention?: ConventionMode;
    /** The days after which `doc-age` speaks. Default: 120. */
    staleness?: number;
    /** Run only these rules. */
    rules?: string[];
    /** Read and write the cache in the git directory. Default: true. */
    cache?: boolean;
    /** Called while files that the cache does not know are being read. */
    onProgress?: (done: number, total: number) => void;
}
/** A remark-lint rule. It takes a severity, as any other does. Spelt out so that users need no type packages. */
export type LintPlugin = (severity?: boolean | 0 | 1 | 2 | 'off' | 'on' | 'warn' | 'error' | unknown[]) => undefined;
export interface LintPreset {
    plugins: LintPlugin[];
}
