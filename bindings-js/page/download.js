// Downloading saves, maps and exports. The view is chosen first, and settles which formats there are.

import * as ud from "../src/index.js";
import { OUTPUTS } from "../ui/catalogue.js";
import { element, inWords } from "../ui/dom.js";
import { download, fileStem } from "../ui/files.js";
import { draftOf, named, optionsForm, perform } from "../ui/form.js";
import { zip } from "../ui/zip.js";
import { ask, labelled } from "./shell.js";
import { drawingsOf } from "./sight.js";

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

/** The formats that can leave the secrets out. */
const VIEWED = ["html", "png", "svg", "md", "text"];

/** @type {Record<string, {views: string[], formats?: string[], lacks: string[]}>} */
const KINDS = {
  site: { views: ["gm", "player", "explored", "vtt"], lacks: ["replay"] },
  region: {
    views: ["gm", "player"],
    formats: [...VIEWED, "json", "lua", "csv"],
    lacks: ["level", "style"],
  },
  cat: {
    views: ["gm", "player"],
    formats: ["json", "html", "md", "text", "lua"],
    lacks: ["level", "style", "cell_size", "replay"],
  },
};

/** @param {string} operation */
const formats = (operation) => named(OUTPUTS, operation).fields[0].choices ?? [];

// A format that both have is exported, which makes a file for every level.
const ABOUT = Object.fromEntries([...formats("render"), ...formats("export")]);

/** @param {string} format */
const isExport = (format) => formats("export").some(([each]) => each === format);

/** @param {string} format */
const operationFor = (format) => named(OUTPUTS, isExport(format) ? "export" : "render");

/** @type {(kind: string, view: string) => string[]} */
const formatsFor = (kind, view) =>
  [...new Set([...Object.keys(TITLES), ...Object.keys(ABOUT)])].filter(
    (format) =>
      (KINDS[kind].formats ?? Object.keys(ABOUT)).includes(format) &&
      (view === "gm" || VIEWED.includes(format) || (view === "vtt" && format === "uvtt")),
  );

/** @type {(kind: string, view: string, format: string) => import("../ui/form.js").Field[]} */
function fieldsFor(kind, view, format) {
  if (format === "json" || format === "lua") return [];
  const hidden = ["format", "view", ...KINDS[kind].lacks];
  if (view !== "gm") hidden.push("show_dice", "replay");
  if (format !== "html") hidden.push("replay");
  return operationFor(format).fields.filter(({ name }) => !hidden.includes(name));
}

/**
 * The levels to choose from. Players are told of only those that their view shows.
 * @param {import("./play.js").Made} made
 * @param {import("./sight.js").View} view
 * @returns {import("../ui/form.js").Menu}
 */
function levelsIn(made, view) {
  if (!(made instanceof ud.Site)) return [];
  if (view === "gm") return made.levels.map(({ id, name }) => [id, `${id}. ${name}`]);
  return made.levels.flatMap(({ id }) => {
    const [drawing] = drawingsOf(made, view, id).drawings;
    return drawing ? [[id, drawing.heading]] : [];
  });
}

/**
 * @param {import("./play.js").Play} play
 * @param {import("./sight.js").View} shown The view on the page.
 */
export function askDownload(play, shown) {
  const { kind } = play;
  const views = KINDS[kind].views.filter((view) => shown === "gm" || view === shown);
  const viewMenu = element(
    "select",
    { id: "view" },
    ...views.map((value) => element("option", { value }, inWords(value))),
  );
  const formatMenu = element("select", { id: "format" });
  const details = element("div");
  const menus = { level: levelsIn(play.made, shown) };
  let form = optionsForm([]);

  const chooseFormat = async () => {
    const format = formatMenu.value;
    form = optionsForm(fieldsFor(kind, viewMenu.value, format), await draftOf(form), menus);
    details.replaceChildren(element("p", {}, ABOUT[format].replaceAll("`", "")), form.node);
  };
  const chooseView = () => {
    const options = formatsFor(kind, viewMenu.value).map((value) =>
      element("option", { value, selected: value === formatMenu.value }, TITLES[value] ?? value),
    );
    formatMenu.replaceChildren(...options);
    chooseFormat();
  };
  viewMenu.onchange = chooseView;
  formatMenu.onchange = chooseFormat;
  chooseView();

  const body = [labelled("View", viewMenu), labelled("Format", formatMenu), details];
  ask("Download", body, "Download", async () => {
    const [view, format, values] = [viewMenu.value, formatMenu.value, await form.read()];
    const made = await play.latest();
    const options = { ...values, format, ...(!isExport(format) && { view }) };
    const output = await perform(made, operationFor(format), options);
    // So that the players' copy is never mistaken for the game master's.
    const stem = fileStem(play.kept.name) + (view === "gm" ? "" : `-${view}`);
    if (Array.isArray(output)) download(`${stem}-${format}.zip`, zip(output));
    else download(`${stem}.${format === "text" ? "txt" : format}`, output);
  });
}
