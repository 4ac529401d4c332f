// The entry point for Node, which adds files.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { Document, loads } from "./document.js";
import { start } from "./engine.js";
import { UnderdelveError } from "./error.js";
import { host } from "./values.js";

export * from "./api.js";
export { Tables } from "./values.js";
export { Document, loads, UnderdelveError as Error };

const MOST_BYTES = 256 << 20;

start(new WebAssembly.Module(fs.readFileSync(new URL("underdelve.wasm", import.meta.url))));

/** @param {string} path */
function read(path) {
  try {
    const status = fs.statSync(path);
    if (!status.isFile()) throw new Error("it is not a file");
    if (status.size > MOST_BYTES) throw new Error(`it is over the limit of ${MOST_BYTES} bytes`);
    return new TextDecoder("utf-8", { fatal: true }).decode(fs.readFileSync(path));
  } catch (fault) {
    throw new UnderdelveError("io", `cannot read ${path}: ${/** @type {Error} */ (fault).message}`);
  }
}

host.readFiles = (given) => {
  if (Array.isArray(given)) return given.map(host.readFiles);
  const isPath = typeof given === "string" && !/[\r\n]/.test(given);
  return isPath ? { name: basename(given), text: read(given) } : given;
};

/** @param {string} path */
export const load = (path) => loads(read(path));

Object.defineProperty(Document.prototype, "save", {
  /**
   * Replaces the file in one step, so that a crash leaves either the old save or the new one.
   * @this {Document}
   * @param {string} path
   */
  value(path) {
    const json = this.toJson();
    let draft;
    try {
      const old = fs.statSync(path, { throwIfNoEntry: false });
      if (old && !old.isFile()) throw new Error("it is not a file");
      const target = old ? fs.realpathSync(path) : path;
      draft = join(dirname(target), `.underdelve-${randomUUID()}.tmp`);
      fs.writeFileSync(draft, json, { mode: old?.mode, flush: true });
      fs.renameSync(draft, target);
    } catch (fault) {
      if (draft) fs.rmSync(draft, { force: true });
      throw new UnderdelveError(
        "io",
        `cannot write ${path}: ${/** @type {Error} */ (fault).message}`,
      );
    }
  },
});
