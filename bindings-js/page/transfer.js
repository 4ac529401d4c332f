// Opening saves, and downloading saves and exports.

import * as ud from "../src/index.js";
import { OUTPUTS } from "../ui/catalogue.js";
import { button, element } from "../ui/dom.js";
import { download, fileStem, textOf } from "../ui/files.js";
import { named, optionsForm, perform } from "../ui/form.js";
import { zip } from "../ui/zip.js";
import { adopt } from "./play.js";
import { ask, attempt } from "./shell.js";
import * as store from "./store.js";

/** @typedef {import("./play.js").Play} Play */

/** @type {Record<string, string>} */
const TITLES = {
  json: "Save (.json)",
  html: "Handout (.html)",
  png: "Map image (.png)",
  svg: "Map drawing (.svg)",
  md: "Markdown (.md)",
  text: "Plain text (.txt)",
  csv: "Spreadsheet (.csv)",
  lua: "Lua table (.lua)",
  uvtt: "Universal VTT (.zip)",
  foundry: "Foundry VTT files (.zip)",
  tiled: "Tiled (.zip)",
};

/** @param {string} operation */
const formats = (operation) => named(OUTPUTS, operation).fields[0].choices ?? [];

/** @param {string} format */
const isExport = (format) => formats("export").some(([each]) => each === format);

/**
 * @param {Play} play
 * @param {string} view
 */
export function askDownload({ made, name }, view) {
  // A format that both have is exported, which makes a file for every level.
  const about = Object.fromEntries([...formats("render"), ...formats("export")]);
  const offered = [...new Set([...Object.keys(TITLES), ...Object.keys(about)])].filter(
    (each) => each in about && (made instanceof ud.Site || !isExport(each)),
  );
  const menu = element(
    "select",
    { id: "format" },
    ...offered.map((value) => element("option", { value }, TITLES[value] ?? value)),
  );
  const details = element("div");
  const operation = () => named(OUTPUTS, isExport(menu.value) ? "export" : "render");
  /** @type {ReturnType<typeof optionsForm>} */
  let form;
  const choose = () => {
    const isWhole = menu.value === "json" || menu.value === "lua";
    const levels = made instanceof ud.Site ? made.levels : [];
    const fields = operation()
      .fields.slice(1)
      .filter((field) => field.name !== (made instanceof ud.Site ? "replay" : "level"));
    form = optionsForm(
      isWhole ? [] : fields,
      { view },
      { level: levels.map(({ id, name }) => [id, `${id}. ${name}`]) },
    );
    details.replaceChildren(element("p", {}, about[menu.value].replaceAll("`", "")), form.node);
  };
  menu.onchange = choose;
  choose();
  const row = element(
    "div",
    { className: "option" },
    element("label", { htmlFor: "format" }, "Format"),
    menu,
  );
  ask("Download", [row, details], "Download", async () => {
    const [format, stem] = [menu.value, fileStem(name)];
    const output = await perform(made, operation(), { ...(await form.read()), format });
    if (Array.isArray(output)) download(`${stem}-${format}.zip`, zip(output));
    else download(`${stem}.${format === "text" ? "txt" : format}`, output);
  });
}

/** @param {store.Kept} kept */
function keptRow({ address, name, time }) {
  const forget = () => {
    if (!confirm(`Forget all play in ${name}? This cannot be undone.`)) return;
    attempt(() => store.forget(address).then(() => row.remove()));
  };
  const row = element(
    "li",
    {},
    element("a", { href: `?${address}` }, name),
    element("small", {}, new Date(time).toLocaleDateString()),
    button("Forget", forget, { ariaLabel: `Forget ${name}` }),
  );
  return row;
}

/** @param {(play: Play) => void} show */
export async function askSave(show) {
  const picker = element("input", { type: "file", id: "save", accept: ".json", required: true });
  const kept = (await store.all()).sort((one, other) => other.time - one.time);
  const body = [
    element("p", {}, "A save from this page, the command line or any other Underdelve host."),
    element(
      "div",
      { className: "option" },
      element("label", { htmlFor: "save" }, "Save file"),
      picker,
    ),
  ];
  const list = [
    element("h3", {}, "Played in this browser"),
    element("ul", { className: "kept" }, ...kept.map(keptRow)),
  ];
  ask("Open", kept.length ? [...body, ...list] : body, "Open", async () => {
    const [file] = picker.files ?? [];
    show(await adopt(ud.loads(await textOf(file))));
  });
}
