// What the players may see of a campaign, and what their screen is set to show.

import * as ud from "../src/index.js";

/** @typedef {"gm" | "player" | "explored"} View */
/** @typedef {import("./play.js").Play} Play */
/**
 * @typedef {object} Setting
 * @property {string} address The campaign.
 * @property {"player" | "explored"} view
 * @property {{level: number, party: string}} [held] A level to show in place of the party's, or 0
 *   for a region's own map. It holds while the party stays where `party` says.
 */

const SETTING = "underdelve.screen";

/** @returns {Setting | undefined} */
export function screenSetting() {
  try {
    return JSON.parse(localStorage.getItem(SETTING) ?? "null") ?? undefined;
  } catch {
    // A browser that keeps nothing has no screen.
    return undefined;
  }
}

/** @param {Setting | undefined} setting Other tabs hear of it by a `storage` event. */
export const setScreen = (setting) =>
  localStorage.setItem(SETTING, JSON.stringify(setting ?? null));

/**
 * Only a site has an explored view.
 * @param {import("./play.js").Made} made
 * @param {View} view
 */
export const viewOf = (made, view) =>
  view === "explored" && !(made instanceof ud.Site) ? "player" : view;

/**
 * The drawings of a view's handout, with the headings over them.
 * @param {import("./play.js").Made} made
 * @param {View} view
 * @param {number} [level]
 */
export function drawingsOf(made, view, level) {
  const html = made.render("html", { view: viewOf(made, view), level });
  const handout = new DOMParser().parseFromString(html, "text/html");
  const drawings = [...handout.querySelectorAll("figure > svg")].map((svg) => ({
    heading: svg.closest("section")?.querySelector("h2")?.textContent ?? "",
    svg: /** @type {SVGSVGElement} */ (svg),
  }));
  return {
    name: handout.title,
    subtitle: handout.querySelector("header p")?.textContent,
    drawings,
  };
}

/**
 * The levels that the party has been on, the latest first. Time passing takes it out of the site.
 * @param {ud.Site} site
 */
function levelsVisited({ rooms, ledger, history = [] }) {
  const entries = history.filter(({ kind }) => kind === "entered").map(({ room }) => room);
  const levels = new Map(rooms.map(({ id, level }) => [id, level]));
  const latestFirst = [ledger?.party, ...entries.reverse()];
  return [...new Set(latestFirst.flatMap((room) => levels.get(room ?? 0) ?? []))];
}

/**
 * The site that the party is in, if any, and a word for its place that changes with its level.
 * @param {Play} play
 */
export function whereabouts({ made, now: { inside } }) {
  let site = made instanceof ud.Site ? made : undefined;
  try {
    if (made instanceof ud.Region && inside !== undefined) site = made.site(inside);
  } catch (fault) {
    // The site has been removed or renamed since.
    if (!(fault instanceof ud.Error)) throw fault;
  }
  const levels = site ? levelsVisited(site) : [];
  return { site, levels, party: JSON.stringify([inside, levels[0]]) };
}

/**
 * All that the players' screen shows.
 * @param {Play} play
 * @param {Setting} setting
 * @returns {{name: string, caption: string, svg?: SVGSVGElement}}
 */
export function sceneOf(play, { view: asked, held }) {
  const view = asked === "player" ? "player" : "explored";
  const { site, levels, party } = whereabouts(play);
  const chosen = held?.party === party ? [held.level] : [];
  if (!site || chosen[0] === 0) {
    const { name, subtitle, drawings } = drawingsOf(play.made, view);
    return { name, caption: subtitle ?? "", svg: drawings[0]?.svg };
  }
  // A view leaves out a level of which the players know nothing.
  for (const level of [...chosen, ...levels]) {
    const { name, drawings } = drawingsOf(site, view, level);
    if (drawings[0]) return { name, caption: drawings[0].heading, svg: drawings[0].svg };
  }
  const { name, subtitle, drawings } = drawingsOf(site, view);
  return { name, caption: drawings[0]?.heading ?? subtitle ?? "", svg: drawings[0]?.svg };
}
