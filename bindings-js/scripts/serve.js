// Serves dist/web to this machine only: `node scripts/serve.js [PORT]`.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const root = fileURLToPath(new URL("../../dist/web/", import.meta.url));
// `dev` reads each file when it is asked for, so that a new build shows at once.
const server = createServer(sirv(root, { dev: true }));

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
