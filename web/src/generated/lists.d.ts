/* tslint:disable */
/* eslint-disable */

/**
 * A list with the files that judge it. After any change, call `judge` and then `filter`.
 */
export class ManyUrls {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Gives another origin its file.
     */
    addFile(origin: string, report: string, bytes: Uint8Array | number[]): void;
    /**
     * Adds the pages of a [`SitemapListing`](whybot_report::SitemapListing), and gives its [`ListAccount`].
     */
    addSitemap(listing: string, is_guess: boolean, lang: string): string;
    /**
     * Empties the list, and keeps the files.
     */
    clear(): void;
    /**
     * The kept rows as CSV.
     */
    csv(): Uint8Array;
    /**
     * Keeps the rows that fit a [`ListFilter`], and says how many they are.
     */
    filter(filter: string): number;
    /**
     * Judges every URL, and gives the [`ListTotals`]. Unless `reading` is a reading's code, the crawler has its own.
     */
    judge(agent: string, reading: string, lang: string): string;
    constructor();
    /**
     * Adds the URLs of a text or an export, and gives its [`ListAccount`].
     */
    read(bytes: Uint8Array | number[], column: string | null | undefined, lang: string): string;
    /**
     * A stretch of the kept rows, as [`ListRow`]s.
     */
    rows(first: number, count: number): string;
    /**
     * Sets the open file. With no origin, it judges every URL.
     */
    setOpenFile(origin: string | null | undefined, report: string, bytes: Uint8Array | number[]): void;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_manyurls_free: (a: number, b: number) => void;
    readonly manyurls_addFile: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly manyurls_addSitemap: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly manyurls_clear: (a: number) => void;
    readonly manyurls_csv: (a: number) => [number, number, number, number];
    readonly manyurls_filter: (a: number, b: number, c: number) => [number, number, number];
    readonly manyurls_judge: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly manyurls_new: () => number;
    readonly manyurls_read: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly manyurls_rows: (a: number, b: number, c: number) => [number, number, number, number];
    readonly manyurls_setOpenFile: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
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
