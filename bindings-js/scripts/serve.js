// Serves dist/web to this machine only: `node scripts/serve.js [PORT]`.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const root = new URL("../../dist/web/", import.meta.url);

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

const server = createServer(async (request, response) => {
  try {
    // Parsing it as a URL resolves every "..", so the path cannot leave the root.
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname === "/" ? "/index.html" : pathname;
    const bytes = await readFile(new URL(`.${name}`, root));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(bytes);
  } catch {
    response.writeHead(404).end("not found");
  }
});

server.on("error", (fault) => {
  console.error(
    `cannot serve the page: ${fault.message}; give another port, as in \`npm start -- 8001\``,
  );
  process.exitCode = 1;
});
server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Underdelve is at http://127.0.0.1:${port}/`);
});
