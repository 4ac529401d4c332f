// In the worker: all that the players' screen shows.

import * as ud from "../src/index.js";
import { levelsVisited, openAt, whereabouts } from "./handout.js";
import { documentAt, standing } from "./shelf.js";

/**
 * @param {string} save
 * @param {number | undefined} inside The site of a region that the party is in.
 * @param {import("./setting.js").Setting} setting
 * @returns {string} A handout for players, with one map at the most.
 */
export function scene(save, inside, setting) {
  const held = setting.held?.party === whereabouts(save, inside) ? setting.held : undefined;
  const made = documentAt(standing({ save, site: held ? held.site : inside }));
  if (!(made instanceof ud.Site)) return made.render("html", { view: "player" });
  const view = setting.view === "player" ? "player" : "explored";
  return openAt(made, [...(held?.level ? [held.level] : []), ...levelsVisited(made)], { view })
    .html;
}
