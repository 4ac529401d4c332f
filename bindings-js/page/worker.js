// The worker, which alone holds the WebAssembly.

import { expose } from "../vendor/comlink.js";

// Not a plain import, since a message that came while the WebAssembly loaded would be lost.
const jobs = import("./jobs.js");

expose(async (/** @type {string} */ name, /** @type {unknown[]} */ ...given) =>
  Reflect.get(await jobs, name)(...given),
);
