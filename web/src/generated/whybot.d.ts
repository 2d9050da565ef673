/* tslint:disable */
/* eslint-disable */

/**
 * An [`Audit`] of one page, for one crawler.
 */
export class PageCheck {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Gives an origin its file.
     */
    addFile(origin: string, file: RobotsFile): void;
    /**
     * `reading` is a reading's code; anything else leaves the crawler its own.
     */
    constructor(agent: string, reading: string, lang: string);
    /**
     * The origins whose files a page's [`PageFacts`](whybot_report::PageFacts) still need.
     */
    originsNeeded(page: string): string;
    /**
     * The page's [`AuditReport`](whybot_report::AuditReport).
     */
    report(page: string): string;
}

/**
 * The rules that one crawler reads.
 */
export class Reader {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * For URLs that stand one a line: 1 for each that is allowed, and 0 for any other.
     */
    allowsEach(urls: string): Uint8Array;
    /**
     * Its [`Groups`].
     */
    groups(lang: string): string;
    /**
     * `reading` is a reading's code; anything else leaves the crawler its own.
     */
    constructor(file: RobotsFile, agent: string, reading: string);
    /**
     * The [`Story`] of a URL.
     */
    story(url: string, lang: string): string;
}

/**
 * A robots.txt, or the lack of one, with the facts of its fetch.
 */
export class RobotsFile {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The file of a made-up site that answers with this status.
     */
    static answered(url: string, status: number, bytes: Uint8Array | number[]): RobotsFile;
    /**
     * The [`DiffReport`] from this file to another.
     */
    changes(after: RobotsFile, lang: string): string;
    /**
     * The [`CrawlerTable`]. `reading` is a reading's code; anything else leaves each crawler its own.
     */
    crawlers(reading: string, lang: string): string;
    /**
     * The bytes after a list of [`TextEdit`]s.
     */
    edited(edits: string): Uint8Array;
    /**
     * A file that the server fetched, with its [`FileReport`].
     */
    static fetched(report: string, bytes: Uint8Array | number[]): RobotsFile;
    /**
     * The [`DiffReport`](whybot_report::DiffReport) of the fix of the issue at this place in the list.
     */
    fixEffect(index: number, lang: string): string;
    /**
     * The bytes after a fix's [`Edit`]s.
     */
    fixed(edits: string): Uint8Array;
    /**
     * The [`Generation`] for some [`Choices`]: a new file, or this one with the choices added.
     */
    generate(choices: string, adds: boolean, lang: string): string;
    /**
     * A file that the user supplied.
     */
    static given(name: string, bytes: Uint8Array | number[]): RobotsFile;
    /**
     * Its [`Issue`]s.
     */
    issues(lang: string): string;
    /**
     * Its [`Overview`]. `bare` says that the user typed no scheme.
     */
    overview(bare: boolean, lang: string): string;
    /**
     * The addresses on its Sitemap lines.
     */
    sitemaps(): string;
    /**
     * The text for an editor.
     */
    text(): string;
    /**
     * The [`Token`](crate::Token)s of a stretch of lines.
     */
    tokens(first: number, last: number): string;
    /**
     * The [`CrawlerVerdicts`](whybot_report::CrawlerVerdicts) for a URL.
     */
    verdicts(url: string, reading: string): string;
}

/**
 * The [`Address`] that a text names.
 */
export function address(url: string, lang: string): string;

/**
 * The sentence for a host that the browser could not normalise.
 */
export function badHost(url: string, lang: string): string;

/**
 * The name of a coded value, such as the `reason` `no-group`.
 */
export function term(kind: string, code: string, lang: string): string;

/**
 * The [`Vocabulary`].
 */
export function vocabulary(): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_pagecheck_free: (a: number, b: number) => void;
    readonly __wbg_reader_free: (a: number, b: number) => void;
    readonly __wbg_robotsfile_free: (a: number, b: number) => void;
    readonly address: (a: number, b: number, c: number, d: number) => [number, number];
    readonly badHost: (a: number, b: number, c: number, d: number) => [number, number];
    readonly pagecheck_addFile: (a: number, b: number, c: number, d: number) => [number, number];
    readonly pagecheck_new: (a: number, b: number, c: number, d: number, e: number, f: number) => number;
    readonly pagecheck_originsNeeded: (a: number, b: number, c: number) => [number, number, number, number];
    readonly pagecheck_report: (a: number, b: number, c: number) => [number, number, number, number];
    readonly reader_allowsEach: (a: number, b: number, c: number) => [number, number];
    readonly reader_groups: (a: number, b: number, c: number) => [number, number];
    readonly reader_new: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly reader_story: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly robotsfile_answered: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly robotsfile_changes: (a: number, b: number, c: number, d: number) => [number, number];
    readonly robotsfile_crawlers: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly robotsfile_edited: (a: number, b: number, c: number) => [number, number, number, number];
    readonly robotsfile_fetched: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly robotsfile_fixEffect: (a: number, b: number, c: number, d: number) => [number, number];
    readonly robotsfile_fixed: (a: number, b: number, c: number) => [number, number, number, number];
    readonly robotsfile_generate: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly robotsfile_given: (a: number, b: number, c: number, d: number) => number;
    readonly robotsfile_issues: (a: number, b: number, c: number) => [number, number];
    readonly robotsfile_overview: (a: number, b: number, c: number, d: number) => [number, number];
    readonly robotsfile_sitemaps: (a: number) => [number, number];
    readonly robotsfile_text: (a: number) => [number, number];
    readonly robotsfile_tokens: (a: number, b: number, c: number) => [number, number];
    readonly robotsfile_verdicts: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly term: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly vocabulary: () => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
