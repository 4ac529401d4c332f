// The entry point for Node, which adds files.

import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { Document, loads as parse } from "./document.js";
import { UnderdelveError } from "./error.js";
import { host } from "./values.js";
import { initSync } from "./wasm.js";

export * from "./api.js";
export { Tables } from "./values.js";
export { Document, UnderdelveError as Error };

const MOST_BYTES = 256 << 20;
/** After this many milliseconds, a draft was left by a program that was killed. */
const DRAFT_LIFE = 60_000;

initSync({ module: fs.readFileSync(new URL("underdelve.wasm", import.meta.url)) });

/**
 * @template T
 * @param {string} path
 * @param {(bytes: Uint8Array) => T} convert
 */
function read(path, convert) {
  try {
    const status = fs.statSync(path);
    if (!status.isFile()) throw new Error("it is not a file");
    if (status.size > MOST_BYTES) throw new Error(`it is over the limit of ${MOST_BYTES} bytes`);
    return convert(fs.readFileSync(path));
  } catch (fault) {
    throw new UnderdelveError("io", `cannot read ${path}: ${/** @type {Error} */ (fault).message}`);
  }
}

host.readFiles = (given) => {
  if (Array.isArray(given)) return given.map(host.readFiles);
  const isPath = typeof given === "string" && !/[\r\n]/.test(given);
  return isPath ? read(given, (bytes) => ({ name: basename(given), bytes })) : given;
};

/**
 * The states that each document continues: what it was last saved as at each path, and under ""
 * what it was loaded from.
 * @type {WeakMap<object, Map<string, string>>}
 */
const ancestors = new WeakMap();

/** @param {string} json */
const fingerprint = (json) => createHash("sha256").update(json.trim()).digest("hex");

/** @param {string} text */
export function loads(text) {
  const document = parse(text);
  ancestors.set(document, new Map([["", fingerprint(text)]]));
  return document;
}

/** @param {string} path */
export const load = (path) =>
  loads(read(path, (bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes)));

let swept = "";

/**
 * Removes abandoned drafts. A loop that fills a folder lists it only once.
 * @param {string} folder
 */
function sweep(folder) {
  if (swept === folder) return;
  swept = folder;
  try {
    for (const name of fs.readdirSync(folder).filter((it) => /^\.underdelve-.+\.tmp$/.test(it))) {
      const draft = join(folder, name);
      if (Date.now() - fs.lstatSync(draft).mtimeMs > DRAFT_LIFE) fs.rmSync(draft);
    }
  } catch {
    // A draft that stays does no harm, and must not stop a save.
  }
}

/**
 * Replaces a file in one step, so that a crash leaves either the old one or the new one.
 * @param {string} target
 * @param {string} text
 * @param {number} [mode]
 */
function writeByDraft(target, text, mode) {
  sweep(dirname(target));
  const draft = join(dirname(target), `.underdelve-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, text, { mode, flag: "wx", flush: true });
    if (mode) fs.chmodSync(draft, mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

Object.defineProperty(Document.prototype, "save", {
  /**
   * Node keeps no steps to undo, so it replaces only an earlier state of this same document.
   * @this {Document}
   * @param {string} path
   * @param {{force?: boolean}} [options]
   */
  value(path, options) {
    const json = this.toJson();
    const [now, known] = [fingerprint(json), ancestors.get(this) ?? new Map()];
    try {
      const old = fs.statSync(path, { throwIfNoEntry: false });
      if (old && !old.isFile()) throw new Error("it is not a file");
      if (old && !(old.mode & 0o222)) throw new Error("it is read-only");
      const isKnown = () =>
        [now, ...known.values()].includes(fingerprint(fs.readFileSync(path, "utf8")));
      if (old?.size && !options?.force && !isKnown()) {
        const advice = "choose another name, or pass { force: true } to write over it";
        throw new Error(`it holds something that this document does not continue; ${advice}`);
      }
      writeByDraft(old ? fs.realpathSync(path) : path, json, old?.mode);
      ancestors.set(this, known.set(fs.realpathSync(path), now));
    } catch (fault) {
      throw new UnderdelveError(
        "io",
        `cannot write ${path}: ${/** @type {Error} */ (fault).message}`,
      );
    }
  },
});
