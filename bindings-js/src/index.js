// The entry point for browsers and bundlers.

import { start } from "./engine.js";

export * from "./api.js";
export { Document, loads } from "./document.js";
export { UnderdelveError as Error } from "./error.js";
export { Tables } from "./values.js";

const response = await fetch(new URL("underdelve.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
// Not compileStreaming, which fails on servers that send no application/wasm type.
start(await WebAssembly.compile(await response.arrayBuffer()));
