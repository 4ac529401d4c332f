// Passes calls to the WebAssembly module, and keeps track of the documents inside it.
//
// A garbage collector cannot see that memory, so only the documents used last stay there. Each
// handle knows the calls that made its document, and since those always give the same result, it
// repeats them when it is needed again. That also lets every document outlive a panic.

import { UnderdelveError } from "./error.js";

/** @typedef {(string | Uint8Array)[]} Call JSON, then any saves or files. */
/** @typedef {{head: any, parts: Uint8Array<ArrayBuffer>[]}} Answer */
/** @typedef {{steps: Call[], slot?: number}} Handle */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} start
 * @property {(length: number) => number} input
 * @property {(slot: number) => number} call
 * @property {(index: number) => number} output
 * @property {(index: number) => number} output_length
 */

const SLOTS = 64;
const MOST_STEPS = 256;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Exports} */
let wasm;
/** @type {Set<Handle>} Least recently used first. */
const resident = new Set();
/** A slot that no handle holds. It stays spare until `settle` gives it to one. */
let spare = 0;

/** @param {WebAssembly.Module} module */
export function start(module) {
  compiled = module;
  wasm = /** @type {Exports} */ (new WebAssembly.Instance(module).exports);
  wasm.start();
  for (const handle of resident) handle.slot = undefined;
  resident.clear();
  spare = 0;
}

/** @param {Uint8Array} bytes */
export const text = (bytes) => decoder.decode(bytes);

/** @param {number} index */
function output(index) {
  const [place, length] = [wasm.output(index) >>> 0, wasm.output_length(index) >>> 0];
  return new Uint8Array(wasm.memory.buffer, place, length);
}

/**
 * @param {number} slot
 * @param {Call} call
 * @returns {Answer}
 */
function exchange(slot, call) {
  let count;
  try {
    for (const part of call) {
      const bytes = typeof part === "string" ? encoder.encode(part) : part;
      const place = wasm.input(bytes.length) >>> 0;
      new Uint8Array(wasm.memory.buffer).set(bytes, place);
    }
    count = wasm.call(slot);
  } catch (trap) {
    const { error } = JSON.parse(text(output(0)) || "{}");
    start(compiled);
    const message = error?.kind === "internal" ? error.message : `Underdelve stopped: ${trap}`;
    throw new UnderdelveError("internal", message);
  }
  const head = JSON.parse(text(output(0)));
  if (head.error) throw new UnderdelveError(head.error.kind, head.error.message);
  const parts = [];
  for (let index = 1; index < count; index++) parts.push(output(index).slice());
  return { head, parts };
}

/** @param {string | Uint8Array} save */
export const loading = (save) => ['{"verb":"load"}', save];
export const SAVING = ['{"verb":"save"}'];

/** @param {Handle} handle A resident one. */
function condense(handle) {
  handle.steps = [loading(exchange(handle.slot ?? 0, SAVING).parts[0])];
}

/** @param {Handle} handle Its document has just been made in the spare slot. */
function settle(handle) {
  handle.slot = spare;
  resident.add(handle);
  spare = resident.size;
  if (resident.size < SLOTS) return;
  const [oldest] = resident;
  if (oldest.steps.length > 1) condense(oldest);
  spare = oldest.slot ?? 0;
  oldest.slot = undefined;
  resident.delete(oldest);
}

/**
 * Makes a call that needs no document. If it makes one, the answer has its handle.
 * @param {Call} call
 * @returns {Answer & {handle?: Handle}}
 */
export function run(call) {
  const answer = exchange(spare, call);
  if (!answer.head.kind) return answer;
  const handle = { steps: [call] };
  settle(handle);
  return { ...answer, handle };
}

/**
 * Makes a call that reads a document.
 * @param {Handle} handle
 * @param {Call} call
 */
export function read(handle, call) {
  if (resident.delete(handle)) {
    resident.add(handle);
  } else {
    for (const step of handle.steps) exchange(spare, step);
    settle(handle);
  }
  return exchange(handle.slot ?? 0, call);
}

/**
 * Makes a call that changes a document.
 * @param {Handle} handle
 * @param {Call} call
 */
export function change(handle, call) {
  const answer = read(handle, call);
  if (handle.steps.push(call) > MOST_STEPS) condense(handle);
  return answer;
}
