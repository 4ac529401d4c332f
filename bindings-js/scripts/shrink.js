// Sorts a module's functions by name, and drops the names: `node shrink.js FROM TO`.
// Copies of one generic function then lie within gzip's reach of each other, which saves a tenth.

import binaryen from "binaryen";
import { readFileSync, writeFileSync } from "node:fs";

const [from, to] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(from));
// Binaryen's usual passes inline, which makes the file smaller but its gzip larger.
module.runPasses(["precompute-propagate", "rse", "vacuum", "code-folding", "merge-blocks"]);
module.runPasses(["remove-unused-brs", "remove-unused-names", "vacuum"]);
module.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers"]);
if (!module.validate()) throw new Error(`${from} is not valid once it is sorted`);
writeFileSync(to, module.emitBinary());
