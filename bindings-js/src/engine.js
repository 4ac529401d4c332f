// Passes calls to the WebAssembly module, and keeps track of the documents inside it.
//
// A garbage collector cannot see that memory, so only the documents used last stay there. Each
// handle knows the calls that made its document, and since those always give the same result, it
// repeats them when it is needed again. That also lets every document outlive a panic.

import { UnderdelveError } from "./error.js";
import * as wasm from "./wasm.js";

/** @typedef {{json: string, tables?: string}} Call */
/** @typedef {{kind: string, make: () => wasm.Held, actions: Call[], size?: number}} Handle */
/** @typedef {{value?: any, handle?: Handle}} Answer A new document comes as its handle. */

const MOST_RESIDENT = 64;
const MOST_ACTIONS = 256;
/** About what a remembered action takes in memory. */
const ACTION_BYTES = 100;

/** @type {Map<Handle, wasm.Held>} Least recently used first. */
const resident = new Map();

/**
 * Anything but a refusal may have left the module's memory half changed, so a fresh one replaces it.
 * @template T
 * @param {() => T} work
 */
function guarded(work) {
  try {
    return work();
  } catch (fault) {
    const isOurs = fault instanceof UnderdelveError;
    if (isOurs && fault.kind !== "internal") throw fault;
    resident.clear();
    wasm.__wbg_reset_state();
    throw isOurs ? fault : new UnderdelveError("internal", `Underdelve stopped: ${fault}`);
  }
}

/** @type {(held: wasm.Held) => Handle} A handle that remakes a document from its save. */
function saved(held) {
  const save = held.save();
  return { kind: held.kind(), make: () => new wasm.Held(save), actions: [], size: save.length };
}

/** @type {(handle: Handle, held: wasm.Held) => Handle} Marks a document as the one used last. */
function keep(handle, held) {
  resident.delete(handle);
  resident.set(handle, held);
  if (resident.size > MOST_RESIDENT) {
    const [[oldest, leaving]] = resident;
    if (oldest.actions.length) Object.assign(oldest, saved(leaving));
    resident.delete(oldest);
    leaving.free();
  }
  return handle;
}

/** @param {Handle} handle */
function documentOf(handle) {
  let held = resident.get(handle);
  if (!held) {
    held = handle.make();
    for (const { json, tables } of handle.actions) held.call(json, tables);
  }
  keep(handle, held);
  return held;
}

/** @type {(make: () => any) => Answer} */
const answerOf = (make) =>
  guarded(() => {
    const value = make();
    if (!(value instanceof wasm.Held)) return { value };
    return { handle: keep({ kind: value.kind(), make, actions: [] }, value) };
  });

/** @type {(call: Call) => Answer} Makes a call that needs no document. */
export const run = ({ json, tables }) => answerOf(() => wasm.run(json, tables));

/** @type {(save: string) => Answer} */
export const load = (save) => answerOf(() => new wasm.Held(save));

/** @type {(handle: Handle) => string} */
export const save = (handle) => guarded(() => documentOf(handle).save());

/** @type {(handle: Handle, name: string) => string | undefined} */
export const field = (handle, name) => guarded(() => documentOf(handle).field(name));

/** @type {(files: string) => string} */
export const checkTables = (files) => guarded(() => wasm.checkTables(files));

/** @type {Parameters<wasm.Held["call"]>[3]} */
let watcher;

/**
 * Does some work, and tells how far each long action in it has come.
 * @template T
 * @param {typeof watcher} listener
 * @param {() => T} work
 */
export function watching(listener, work) {
  watcher = listener;
  try {
    return work();
  } finally {
    watcher = undefined;
  }
}

/**
 * Makes a call that reads a document.
 * @type {(handle: Handle, call: Call, painter?: Parameters<wasm.Held["call"]>[2]) => Answer}
 */
export const read = (handle, { json, tables }, painter) =>
  guarded(() => {
    const value = documentOf(handle).call(json, tables, painter, watcher);
    return value instanceof wasm.Held ? { handle: keep(saved(value), value) } : { value };
  });

/**
 * Makes a call that changes a document.
 * @param {Handle} handle
 * @param {Call} call
 */
export function change(handle, call) {
  const answer = read(handle, call);
  // A larger document is saved less often, so that an action's share of the cost stays the same.
  if (handle.actions.push(call) > Math.max(MOST_ACTIONS, (handle.size ?? 0) / ACTION_BYTES))
    guarded(() => Object.assign(handle, saved(documentOf(handle))));
  return answer;
}

/** @type {(handle: Handle) => Handle} A copy that later actions leave as it is. */
export const copy = (handle) => ({ ...handle, actions: [...handle.actions] });
