// Lays the handout out as a map beside its key, a chapter at a time.

import { button, element } from "../ui/dom.js";
import { centreOn, showMap } from "./map.js";
import { part } from "./shell.js";

/** @typedef {{title: string, text: HTMLElement, map?: SVGSVGElement}} Chapter */

/** @type {Chapter[]} */
let chapters = [];
/** What is in sight, by names that outlast a redrawing. */
let shown = { chapter: "", map: "", entry: "" };
/** @type {(entry: string) => Node | undefined} */
let toolsFor;

/** @param {HTMLElement} section */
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
  }
  const title = section.querySelector("h2")?.textContent ?? "Overview";
  return { title, text: section, map: figure?.querySelector("svg") ?? undefined };
}

/** @param {Chapter} chapter */
function turnTo(chapter) {
  const pictured = chapter.map
    ? chapter
    : (chapters.find(({ title, map }) => map && title === shown.map) ??
      chapters.find(({ map }) => map));
  if (pictured?.map && pictured.map.parentElement !== part("drawing"))
    showMap(pictured.map, pictured.title === shown.map);
  const [key, top] = [part("key"), chapter.title === shown.chapter ? part("key").scrollTop : 0];
  if (chapter.text.parentElement !== key) key.replaceChildren(chapter.text);
  key.scrollTop = top;
  shown = { ...shown, chapter: chapter.title, map: pictured?.title ?? "" };
  for (const tab of part("chapters").children)
    tab.ariaCurrent = String(tab.textContent === chapter.title);
}

/** @param {string} selector */
const everywhere = (selector) =>
  chapters.flatMap(({ text, map }) => [
    ...text.querySelectorAll(selector),
    ...(map?.querySelectorAll(selector) ?? []),
  ]);

/** @param {string} entry */
const withSpot = (entry) =>
  everywhere(`#${CSS.escape(entry)}, a[href="#${CSS.escape(entry)}"] > .spot`);

/** @param {string} entry */
function choose(entry) {
  for (const old of everywhere(".chosen")) old.classList.remove("chosen");
  for (const old of everywhere(".tools")) old.remove();
  shown.entry = entry;
  if (!entry) return;
  const parts = withSpot(entry);
  for (const each of parts) each.classList.add("chosen");
  const tools = toolsFor(entry);
  if (tools)
    parts
      .find((each) => each.matches("article"))
      ?.querySelector("h3")
      ?.after(tools);
}

/**
 * Chooses an entry, and brings it and its place on the map into sight.
 * @param {string} entry
 * @param {ScrollLogicalPosition} block
 */
function goTo(entry, block) {
  const chapter = chapters.find(({ text }) => text.querySelector(`#${CSS.escape(entry)}`));
  if (!chapter) return;
  turnTo(chapter);
  choose(entry);
  const article = part(entry);
  article.tabIndex = -1;
  article.focus({ preventScroll: true });
  article.scrollIntoView({ block });
  const spot = part("drawing").querySelector(".chosen");
  if (spot) centreOn(spot);
}

/**
 * @param {string} html The handout.
 * @param {object} how
 * @param {boolean} how.isNew Whether it is of another document than the last.
 * @param {boolean} how.isKeyed
 * @param {Record<string, string[]>} how.marks The entries that take each class.
 * @param {typeof toolsFor} how.tools The controls for a chosen entry.
 */
export function layOut(html, { isNew, isKeyed, marks, tools }) {
  const handout = new DOMParser().parseFromString(html, "text/html");
  document.title = `${handout.title} · Underdelve`;
  part("name").textContent = handout.title;
  part("subtitle").textContent = handout.querySelector("header p")?.textContent ?? "";
  chapters = [...handout.querySelectorAll("section")].map(chapterOf);
  // A map with no words of its own opens the next chapter.
  if (chapters.length > 1 && !chapters[0].text.textContent?.trim()) {
    const { map } = chapters.splice(0, 1)[0];
    chapters[0].map ??= map;
  }
  toolsFor = tools;
  if (isNew) shown = { chapter: "", map: "", entry: "" };

  const focused = document.activeElement?.closest(".tools button")?.getAttribute("name");
  const hasMap = chapters.some(({ map }) => map);
  if (!hasMap) part("drawing").replaceChildren();
  part("desk").hidden = false;
  part("desk").className = hasMap ? (isKeyed ? "" : "keyless") : "mapless";
  part("chapters").replaceChildren(
    ...chapters.map((each) => button(each.title, () => turnTo(each))),
  );
  for (const [mark, entries] of Object.entries(marks)) {
    for (const each of entries.flatMap(withSpot)) each.classList.add(mark);
  }
  const opening =
    chapters.find(({ title }) => title === shown.chapter) ??
    chapters.find(({ title }) => title === shown.map) ??
    chapters.find(({ text, map }) => map && text.querySelector("article")) ??
    chapters[0];
  if (opening) turnTo(opening);
  else part("key").replaceChildren();
  choose(shown.entry);
  const article = part("key").querySelector("article.chosen");
  article?.setAttribute("tabindex", "-1");
  if (focused) article?.querySelector("button")?.focus({ preventScroll: true });
  if (focused)
    /** @type {HTMLElement | null} */ (part("key").querySelector(`[name="${focused}"]`))?.focus();
}

/** Leaves nothing of the handout on the page. */
export function clearDesk() {
  chapters = [];
  document.title = "Underdelve";
  part("desk").hidden = true;
  for (const id of ["name", "subtitle", "chapters", "drawing", "key", "changes"])
    part(id).replaceChildren();
}

part("desk").addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest('a[href^="#"]')?.getAttribute("href")?.slice(1);
  const article = target.closest("article");
  if (link) event.preventDefault();
  if (link === "key") part("key").focus();
  else if (link) goTo(link, "start");
  else if (article && article.id !== shown.entry) goTo(article.id, "nearest");
});
