/* tslint:disable */
/* eslint-disable */

/**
 * A document in the WebAssembly's memory.
 */
export class Held {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Runs an action, a question, a rendering or an export.
     */
    call(call: string, tables?: string | null, painter?: { paint(svg: string, width: number, height: number): Uint8Array } | null, watcher?: { progress(done: number, total: number): void } | null): any;
    /**
     * The JSON of one field, if that can be read without the rest.
     */
    field(name: string): string | undefined;
    /**
     * Whether it is a site, a region or a cat.
     */
    kind(): string;
    /**
     * Reads a save.
     */
    constructor(save: string);
    /**
     * Writes its save.
     */
    save(): string;
}

export function __wbg_reset_state(): void;

/**
 * Checks a JSON list of table files, and gives them as the JSON that calls take.
 */
export function checkTables(files: string): string;

/**
 * Runs a request, which needs no document.
 */
export function run(call: string, tables?: string | null): any;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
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
