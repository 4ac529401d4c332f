// Gathers the web page into dist/web and the Foundry module into dist/underdelve-foundry.zip.

import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { zip } from "../ui/zip.js";

const here = fileURLToPath(new URL("..", import.meta.url));
const dist = join(here, "../dist");

/** @type {(name: string, from?: string) => {name: string, bytes: Uint8Array<ArrayBuffer>}} */
const file = (name, from = name) => ({
  name,
  bytes: new Uint8Array(fs.readFileSync(join(here, from))),
});

/** @param {string} folder */
const filesIn = (folder) =>
  fs
    .readdirSync(join(here, folder))
    .filter((name) => !/\.d\.ts$|^node\.js$|^module\.json$/.test(name))
    .sort()
    .map((name) => file(`${folder}/${name}`));

/** @type {(folder: string, files: ReturnType<typeof file>[]) => void} */
function write(folder, files) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const { name, bytes } of files) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), bytes);
  }
}

write(join(here, "licences"), [
  file("LICENSE-APACHE", "../LICENSE-APACHE"),
  file("LICENSE-MIT", "../LICENSE-MIT"),
  file("OFL.txt", "../render/font/OFL.txt"),
]);

/** @type {(name: string, module: string) => ReturnType<typeof file>[]} */
const library = (name, module) => [
  file(`vendor/${name}.js`, `node_modules/${name}/${module}`),
  file(`licences/${name}.txt`, `node_modules/${name}/LICENSE`),
];

const shared = [
  ...["src", "ui", "licences"].flatMap(filesIn),
  ...library("fflate", "esm/browser.js"),
];

const font = file("page/map.woff2", "../render/font/map.woff2");
const page = [
  file("index.html"),
  file("screen.html"),
  ...filesIn("page"),
  font,
  ...library("comlink", "dist/esm/comlink.mjs"),
  ...library("idb", "build/index.js"),
  ...library("morphdom", "dist/morphdom-esm.js"),
];
write(join(dist, "web"), [...page, ...shared]);

// Foundry installs a module from an address, and updates it, only if its manifest has these two.
const { FOUNDRY_MANIFEST: manifest, FOUNDRY_DOWNLOAD: download } = process.env;
const described = JSON.parse(fs.readFileSync(join(here, "foundry/module.json"), "utf8"));
const json = `${JSON.stringify({ ...described, manifest, download }, null, 2)}\n`;
fs.writeFileSync(join(dist, "underdelve-foundry.json"), json);

const module = [
  { name: "module.json", bytes: new TextEncoder().encode(json) },
  ...filesIn("foundry"),
  ...shared,
];
const archive = zip(module.map(({ name, bytes }) => ({ name: `underdelve/${name}`, bytes })));
fs.writeFileSync(join(dist, "underdelve-foundry.zip"), new Uint8Array(await archive.arrayBuffer()));
console.log("wrote dist/web and dist/underdelve-foundry.zip");
