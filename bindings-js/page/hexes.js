// A region's map as a thing to click on, and the chapter that holds the chosen hex's key.

import { ACTIONS } from "../ui/catalogue.js";
import { button, element } from "../ui/dom.js";
import { centreOf, cornersOf, hexAt, hexLabel, isSameHex } from "../ui/hex.js";
import { named } from "../ui/operations.js";
import { askAction } from "./actions.js";
import { marked } from "./changes.js";
import { showExtra } from "./desk.js";
import { centreOn } from "./map.js";
import { attempt, notify, part, withMapAlone } from "./shell.js";
import { view } from "./view.js";
import { work } from "./work.js";

/** @typedef {import("../ui/hex.js").Hex} Hex */
/** @typedef {import("./campaign.js").Open} Open */

/** @type {Record<string, Hex>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Open | undefined} The region that was last on the desk. */
let region;
/** @type {Hex | undefined} With none, the party's is shown. */
let chosen;
/** @type {{hex: Hex, route: Hex[]} | undefined} */
let mark;
/** @type {((hex?: Hex) => void) | undefined} Takes the next hex, for a form that is waiting. */
let picked;

export function forgetHex() {
  region = chosen = mark = undefined;
  picked?.();
}

/** Whether the game master has that region's map before them. */
const isShown = () => view === "gm" && part("drawing").querySelector(".hex-mark") !== null;

/** @param {Hex} hex */
function isOnMap([column, row]) {
  const { origin = [0, 0], width = 0, height = 0 } = region?.land ?? {};
  const [x, y] = [column - origin[0], row - origin[1]];
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** @type {(open: Open, hex: Hex) => Promise<void>} */
export function travel({ act }, hex) {
  chosen = hex;
  return act(named(ACTIONS.region, "travel"), { hex }, `Travel to ${hexLabel(hex)}`, 0);
}

/** @type {(open: Open, hex: Hex, key: Awaited<ReturnType<typeof import("./handout.js").hexKey>>) => Node} */
function hexTools(open, hex, key) {
  const site = open.land?.sites.find((each) => isSameHex(each.hex, hex));
  const isHere = isSameHex(open.land?.party, hex);
  /** @type {(name: string, label: string, work: () => unknown, className?: string) => Node} */
  const tool = (name, label, work, className = "") =>
    button(label, () => attempt(work), { name, className });
  const first = key.key.village ? "Edit village" : site ? "Remove site" : "Place village";
  return element(
    "div",
    { className: "tools", role: "group", ariaLabel: `Hex ${hexLabel(hex)}` },
    !isHere && "route" in key && tool("travel", "Travel here", () => travel(open, hex), "primary"),
    site && tool("open", "Open the site", () => open.go(site.id), isHere ? "primary" : ""),
    !isHere && tool("party", "Show the party", () => choose(undefined)),
    tool("more", "More…", () => askAction(open, { hex, first })),
  );
}

/** @param {Open} open */
const siteList = ({ land, go }) =>
  (land?.sites ?? []).map(({ id, name, kind, hex }) =>
    element(
      "li",
      {},
      button(name, () => attempt(() => go(id)), { className: "link" }),
      `, ${kind === "imported" ? "your own site" : `a ${kind}`} at `,
      element("a", { href: `#hex:${hex}` }, hexLabel(hex)),
    ),
  );

/**
 * @param {Open} open A region.
 * @returns {Promise<import("./desk.js").Chapter>}
 */
export async function hexChapter(open) {
  region = open;
  const { party, origin } = /** @type {NonNullable<Open["land"]>} */ (open.land);
  const hex = chosen ?? party ?? origin;
  const key = await work("hexKey", open.play.now.save, hex);
  const isHere = isSameHex(party, hex);
  mark = { hex, route: "route" in key && party && !isHere ? [party, ...key.route.hexes] : [] };

  /** @type {(title: string, items: Node[]) => Node[]} */
  const listed = (title, items) =>
    items.length ? [element("h3", {}, title), element("ul", {}, ...items)] : [];
  const way = "route" in key ? key.route.text : key.obstacle;
  const rumours = key.rumours.map((rumour) => element("li", {}, marked(rumour)));
  const text = element(
    "section",
    {},
    element("h2", {}, `Hex ${hexLabel(hex)}${isHere ? ", where the party is" : ""}`),
    hexTools(open, hex, key),
    !isHere && element("p", {}, element("i", {}, way)),
    ...key.key.text.split("\n").map((line) => element("p", {}, line)),
    ...listed("Rumours", rumours),
    ...listed("Sites to open", siteList(open)),
  );
  return { title: "Hex", text };
}

/** Outlines the chosen hex on the map, with the party's way to it. */
export function markHex() {
  const svg = part("drawing").querySelector("svg");
  if (!svg || !mark) return;
  for (const old of svg.querySelectorAll(".hex-mark")) old.remove();
  const shapes = { polyline: mark.route.map(centreOf), polygon: cornersOf(mark.hex) };
  for (const [tag, points] of Object.entries(shapes)) {
    const shape = document.createElementNS(svg.namespaceURI, tag);
    shape.setAttribute("class", "hex-mark");
    shape.setAttribute("points", points.join(" "));
    svg.append(shape);
  }
}

/** @param {Hex | undefined} hex */
async function choose(hex, isFar = true) {
  if (!region || !isShown()) return;
  chosen = hex;
  const chapter = await hexChapter(region);
  if (!isShown()) return;
  showExtra(chapter);
  markHex();
  const outline = part("drawing").querySelector("polygon.hex-mark");
  if (outline && isFar) centreOn(outline);
}

/** @param {Hex} hex */
function press(hex) {
  if (!region || !isOnMap(hex)) return;
  if (picked) return picked(hex);
  const { land, go } = region;
  const site = land?.sites.find((each) => isSameHex(each.hex, hex));
  if (site) chosen = hex;
  attempt(() => (site ? go(site.id) : choose(hex, false)));
}

/** Puts the open dialog aside until a hex is clicked, and gives its label. */
export const pickHex = () =>
  withMapAlone(async () => {
    /** @type {Promise<Hex | undefined>} */
    const click = new Promise((resolve) => (picked = resolve));
    notify(
      "Click a hex on the map. ",
      button("Cancel", () => picked?.()),
    );
    part("drawing").focus();
    const hex = await click;
    picked = undefined;
    notify();
    return hex && hexLabel(hex);
  });

// On the desk and not the drawing, which keeps the end of a drag from counting as a click.
part("desk").addEventListener("click", (event) => {
  if (!isShown()) return;
  const target = /** @type {Element} */ (event.target);
  const link = target.closest('a[href^="#hex:"]')?.getAttribute("href");
  if (link) attempt(() => choose(JSON.parse(`[${link.slice("#hex:".length)}]`)));
  const toScreen =
    target.closest("#drawing > svg") && part("drawing").querySelector("svg")?.getScreenCTM();
  if (toScreen)
    press(hexAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse())));
});

addEventListener("keydown", ({ key }) => key === "Escape" && picked?.());
part("drawing").addEventListener("keydown", (event) => {
  const [from, step] = [chosen ?? mark?.hex, ARROWS[event.key]];
  if (!from || !isShown() || (!step && event.key !== "Enter")) return;
  event.preventDefault();
  if (!step) return press(from);
  /** @type {Hex} */
  const next = [from[0] + step[0], from[1] + step[1]];
  if (!isOnMap(next)) return;
  chosen = next;
  // A held key outruns the worker, and only the last hex is wanted.
  attempt(() => chosen === next && choose(next));
});
