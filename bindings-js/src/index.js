// The entry point for browsers and bundlers.

import init from "./wasm.js";

export * from "./api.js";
export { Document, loads } from "./document.js";
export { UnderdelveError as Error } from "./error.js";
export { Tables } from "./values.js";

const response = await fetch(new URL("underdelve.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
// As bytes, since streaming fails on servers that send no application/wasm type.
await init({ module_or_path: await response.arrayBuffer() });
