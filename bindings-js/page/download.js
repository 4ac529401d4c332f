// Downloading saves, maps and exports. The view is chosen first, and settles which formats there are.

import { paintOnCanvas } from "../src/paint.js";
import { OUTPUTS } from "../ui/catalogue.js";
import { element, inWords, labelled } from "../ui/dom.js";
import { download, fileStem } from "../ui/files.js";
import { draftOf, optionsForm } from "../ui/form.js";
import { named } from "../ui/operations.js";
import { zip } from "../ui/zip.js";
import { proxy } from "../vendor/comlink.js";
import { busyWith } from "./busy.js";
import { levelsShown } from "./desk.js";
import { ask, part } from "./shell.js";
import { system } from "./system.js";
import { viewOf } from "./view.js";
import { work } from "./work.js";

/** Offered like a format within a region's site. */
const REGION = "region";

/** @type {Record<string, string>} */
const TITLES = {
  [REGION]: "Save of the whole region (.json)",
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
    lacks: ["level", "style", "layout", "system"],
  },
  cat: {
    views: ["gm", "player"],
    formats: ["json", "html", "md", "text", "lua"],
    lacks: ["level", "style", "cell_size", "replay", "layout", "system"],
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

/** @type {(kind: string, view: string, format: string) => import("../ui/operations.js").Field[]} */
function fieldsFor(kind, view, format) {
  if (["json", "lua", REGION].includes(format)) return [];
  const hidden = ["format", "view", "hide_doors", ...KINDS[kind].lacks];
  if (view !== "gm") hidden.push("show_dice", "replay", "layout", "system");
  if (format !== "html") hidden.push("replay", "layout");
  if (format === "png" || format === "svg") hidden.push("show_dice", "system");
  return operationFor(format).fields.filter(({ name }) => !hidden.includes(name));
}

/** @param {import("./campaign.js").Open} open */
export function askDownload({ play, kind, site }) {
  const [shown, name] = [viewOf(kind), part("name").textContent];
  const views = KINDS[kind].views.filter((view) => shown === "gm" || view === shown);
  const viewMenu = element(
    "select",
    { id: "view" },
    ...views.map((value) => element("option", { value }, inWords(value))),
  );
  const formatMenu = element("select", { id: "format" });
  const details = element("div");
  // Players are told of only the levels that their view shows.
  const level = levelsShown();
  const titles = site ? { ...TITLES, json: "Save of this site alone (.json)" } : TITLES;
  let form = optionsForm([]);

  const chooseFormat = async () => {
    const values = { system: system(), ...(await draftOf(form)) };
    const format = formatMenu.value;
    form = optionsForm(fieldsFor(kind, viewMenu.value, format), values, {
      menus: () => ({ level }),
    });
    const about = ABOUT[format] ?? "The campaign: the region, with this site and all the others.";
    details.replaceChildren(element("p", {}, about.replaceAll("`", "")), form.node);
  };
  const chooseView = () => {
    const offered = formatsFor(kind, viewMenu.value);
    if (site && viewMenu.value === "gm") offered.unshift(REGION);
    const options = offered.map((value) =>
      element("option", { value, selected: value === formatMenu.value }, titles[value] ?? value),
    );
    formatMenu.replaceChildren(...options);
    chooseFormat();
  };
  viewMenu.onchange = chooseView;
  formatMenu.onchange = chooseFormat;
  chooseView();

  const body = [labelled("View", viewMenu), labelled("Format", formatMenu), details];
  ask("Download", body, "Download", async () => {
    const [view, isWhole] = [viewMenu.value, formatMenu.value === REGION];
    const format = isWhole ? "json" : formatMenu.value;
    const options = { ...(await form.read()), format, ...(!isExport(format) && { view }) };
    const place = { save: await play.latest(), site: isWhole ? undefined : site };
    const output = await busyWith("Making the file", () =>
      work("output", place, operationFor(format), options, proxy(paintOnCanvas)),
    );
    // So that the players' copy is never mistaken for the game master's.
    const stem = fileStem(isWhole ? play.kept.name : name) + (view === "gm" ? "" : `-${view}`);
    if (Array.isArray(output)) download(`${stem}-${format}.zip`, zip(output));
    else download(`${stem}.${format === "text" ? "txt" : format}`, output);
  });
}
