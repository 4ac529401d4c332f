// Lays the handout out as a map beside its key, a chapter at a time. Of a site's levels, only the
// one in sight is written out, and a redrawing touches only what differs.

import { button, element } from "../ui/dom.js";
import { clearChanges } from "./changes.js";
import { centreOn, showMap } from "./map.js";
import { patch } from "./patch.js";
import { attempt, part } from "./shell.js";

/** @typedef {{title: string, text: HTMLElement, level?: number, map?: SVGSVGElement}} Chapter */
/**
 * @typedef {object} Layout
 * @property {Chapter} [extra] A first chapter of the page's own.
 * @property {boolean} isKeyed
 * @property {Record<string, string[]>} marks The entries that take each class.
 * @property {(entry: string) => Node | undefined} tools The controls for a chosen entry.
 */

const OVERVIEW = "Overview";

/** @type {Chapter[]} */
let chapters = [];
/** @type {{open: import("./campaign.js").Open, layout: Layout} | undefined} */
let laid;
/** What is wanted in sight, by names that outlast a redrawing. */
let wanted = { chapter: "", level: 0, entry: "", isSideView: false };
/** The titles of the chapters whose text and map are in sight. */
let shown = { text: "", map: "" };

/** The part of a site's handout that must be written out. */
export const wantedPart = () => ({ level: wanted.level, isOverview: wanted.isSideView });

/** Makes ready for another document. */
export function turnAfresh() {
  wanted = { chapter: "", level: 0, entry: "", isSideView: false };
  shown = { text: "", map: "" };
}

/** @returns {[number, string][]} The id and title of each level that the view knows. */
export const levelsShown = () =>
  chapters.flatMap(({ level, title }) => (level ? [[level, title]] : []));

/** @type {(section: HTMLElement) => Chapter} */
function chapterOf(section) {
  const figure = section.querySelector("figure");
  figure?.remove();
  for (const table of section.querySelectorAll("table")) {
    const wide = element("div", { className: "wide" });
    table.replaceWith(wide);
    wide.append(table);
  }
  for (const heading of section.querySelectorAll("article h3")) {
    const label = heading.querySelector(".label");
    label?.replaceWith(element("span", { className: "label" }, label.textContent));
    heading.append(element("button", { type: "button" }, ...heading.childNodes));
    heading.closest("article")?.setAttribute("tabindex", "-1");
  }
  const title = section.querySelector("h2")?.textContent ?? OVERVIEW;
  const level = Number(/^Level (\d+)/.exec(title)?.[1]) || undefined;
  return { title, level, text: section, map: figure?.querySelector("svg") ?? undefined };
}

/** @param {Chapter} chapter One that is written out. */
function present(chapter) {
  const pictured = chapter.map ? chapter : chapters.find(({ map }) => map);
  if (pictured?.map) pictured.map = showMap(pictured.map, pictured.title === shown.map);
  else part("drawing").replaceChildren();

  const [key, isSame] = [part("key"), chapter.title === shown.text];
  const old = /** @type {HTMLElement | null} */ (key.firstElementChild);
  // Patching would leave the extra chapter's buttons doing what the old ones did.
  if (old && isSame && chapter !== laid?.layout.extra) chapter.text = patch(old, chapter.text);
  else key.replaceChildren(chapter.text);
  if (!isSame) key.scrollTop = 0;

  shown = { text: chapter.title, map: pictured?.title ?? "" };
  wanted.chapter = chapter.title;
  for (const tab of part("chapters").children)
    tab.ariaCurrent = String(tab.textContent === chapter.title);
  if (!isSame)
    part("chapters").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

/** @param {string} title */
async function turnTo(title) {
  const chapter = chapters.find((each) => each.title === title);
  if (!chapter || !laid) return;
  const { kind, level, redraw } = laid.open;
  wanted.chapter = title;
  if (chapter.level) wanted.level = chapter.level;
  if (chapter.level || title === OVERVIEW) wanted.isSideView = !chapter.level;
  if (kind === "site" && level !== (wanted.isSideView ? 0 : wanted.level)) await redraw();
  else present(chapter);
}

/** @param {string} selector */
const everywhere = (selector) =>
  chapters.flatMap(({ text, map }) => [
    ...text.querySelectorAll(selector),
    ...(map?.querySelectorAll(selector) ?? []),
  ]);

/** @param {string} entry */
const withSpot = (entry) =>
  entry ? everywhere(`#${CSS.escape(entry)}, a[href="#${CSS.escape(entry)}"] > .spot`) : [];

/** @param {string} entry */
function choose(entry) {
  for (const old of everywhere(".chosen")) old.classList.remove("chosen");
  for (const old of everywhere("article .tools")) old.remove();
  wanted.entry = entry;
  const parts = withSpot(entry);
  for (const each of parts) each.classList.add("chosen");
  const heading = parts.find((each) => each.matches("article"))?.querySelector("h3");
  heading?.after(laid?.layout.tools(entry) ?? "");
}

/**
 * Chooses a room, and brings its entry and its place on the map into sight.
 * @param {number} room
 * @param {ScrollLogicalPosition} block
 */
async function goTo(room, block) {
  const level = laid?.open.index.get(room)?.level;
  const chapter = chapters.find((each) => level && each.level === level);
  if (!chapter) return;
  await turnTo(chapter.title);
  choose(`room-${room}`);
  const article = document.getElementById(`room-${room}`);
  article?.focus({ preventScroll: true });
  article?.scrollIntoView({ block });
  const spot = part("drawing").querySelector(".chosen");
  if (spot) centreOn(spot);
}

/** @param {() => void} change It may replace the tools, and the focus stays with them. */
function keepingFocus(change) {
  const tool = document.activeElement?.closest(".tools button")?.getAttribute("name");
  change();
  if (!tool) return;
  const heirs = [`.tools [name="${tool}"]`, "article.chosen button", ".tools button"];
  for (const heir of heirs.reverse())
    /** @type {HTMLElement | null} */ (part("key").querySelector(heir))?.focus({
      preventScroll: true,
    });
}

/** @param {Chapter} extra Takes the place of the last one, and comes into sight. */
export function showExtra(extra) {
  if (!laid) return;
  chapters[0] = laid.layout.extra = extra;
  keepingFocus(() => present(extra));
  part("key").scrollTop = 0;
}

/**
 * @param {import("./campaign.js").Open} open
 * @param {Layout} layout
 */
export function layOut(open, layout) {
  const handout = new DOMParser().parseFromString(open.html, "text/html");
  document.title = `${handout.title} · Underdelve`;
  part("name").textContent = handout.title;
  part("subtitle").textContent = handout.querySelector("header p")?.textContent ?? "";
  laid = { open, layout };
  wanted.level = open.level || wanted.level;
  chapters = [...handout.querySelectorAll("section")].map(chapterOf);
  // A map with no words of its own goes with the next chapter.
  if (chapters.length > 1 && !chapters[0].text.textContent?.trim()) {
    const { map } = chapters.splice(0, 1)[0];
    chapters[0].map ??= map;
  }
  if (layout.extra) chapters.unshift(layout.extra);

  const hasMap = chapters.some(({ map }) => map);
  part("desk").hidden = false;
  part("desk").className = hasMap ? (layout.isKeyed ? "" : "keyless") : "mapless";
  const tabs = chapters.map(({ title }) => button(title, () => attempt(() => turnTo(title))));
  const titles = (/** @type {Iterable<Element>} */ all) =>
    [...all].map((it) => it.textContent).join();
  if (titles(tabs) !== titles(part("chapters").children)) part("chapters").replaceChildren(...tabs);

  for (const [mark, entries] of Object.entries({ ...layout.marks, chosen: [wanted.entry] })) {
    for (const each of entries.flatMap(withSpot)) each.classList.add(mark);
  }
  const isWritten = (/** @type {Chapter} */ { level }) => !level || level === open.level;
  const opening =
    chapters.find((each) => each.title === wanted.chapter && isWritten(each)) ??
    chapters.find(({ level }) => level === open.level) ??
    chapters[0];
  keepingFocus(() => {
    part("key").querySelector("article .tools")?.remove();
    if (opening) present(opening);
    else for (const id of ["key", "drawing"]) part(id).replaceChildren();
    choose(wanted.entry);
  });
}

/** Leaves nothing of the handout on the page. */
export function clearDesk() {
  chapters = [];
  laid = undefined;
  document.title = "Underdelve";
  part("desk").hidden = true;
  for (const id of ["name", "subtitle", "chapters", "drawing", "key", "screen-level"])
    part(id).replaceChildren();
  clearChanges();
}

part("desk").addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest('a[href^="#"]')?.getAttribute("href")?.slice(1);
  const anchor = link ?? target.closest("article:not(.chosen)")?.id;
  const room = Number(/^(?:room|map)-(\d+)$/.exec(anchor ?? "")?.[1]);
  if (link) event.preventDefault();
  if (link === "key") part("key").focus();
  if (room) attempt(() => goTo(room, link ? "start" : "nearest"));
});
