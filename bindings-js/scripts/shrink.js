// Makes a module smaller once it is gzipped: `node shrink.js FROM TO`.

import binaryen from "binaryen";
import { readFileSync, writeFileSync } from "node:fs";
import { namedByLikeness } from "./order.js";

/**
 * @param {string[]} passes
 * @param {Uint8Array} bytes
 */
function after(passes, bytes) {
  const module = binaryen.readBinary(bytes);
  module.runPasses([...passes, "strip-debug", "strip-producers"]);
  if (!module.validate()) throw new Error(`the module is not valid after ${passes}`);
  return new Uint8Array(module.emitBinary());
}

// Binaryen's usual passes inline, which makes the file smaller but its gzip larger.
const TIDYING = [
  ...["precompute-propagate", "rse", "vacuum", "code-folding", "merge-blocks"],
  ...["remove-unused-brs", "remove-unused-names", "vacuum"],
];

const [from, to] = process.argv.slice(2);
const tidy = after(TIDYING, readFileSync(from));
const imported = WebAssembly.Module.imports(new WebAssembly.Module(tidy)).length;
writeFileSync(to, after(["reorder-functions-by-name"], namedByLikeness(tidy, imported)));
