// In the worker: the handout as the desk shows it, with the facts that the desk's tools need.

import { excerpt } from "../src/document.js";
import * as ud from "../src/index.js";
import { messageOf } from "../ui/dom.js";
import { documentAt, kindOf, standing } from "./shelf.js";

/** @typedef {import("./shelf.js").Place} Place */
/** @typedef {import("./view.js").View} View */
/** @typedef {import("../ui/hex.js").Hex} Hex */
/** @typedef {ReturnType<typeof handout>} Handout */

/**
 * The levels that the party has been on, the latest first. Time passing takes it out of the site.
 * @param {ud.Site} site
 */
export function levelsVisited({ rooms, ledger, history = [] }) {
  const entries = history.filter(({ kind }) => kind === "entered").map(({ room }) => room);
  const levels = new Map(rooms.map(({ id, level }) => [id, level]));
  const latestFirst = [ledger?.party, ...entries.reverse()];
  return [...new Set(latestFirst.flatMap((room) => levels.get(room ?? 0) ?? []))];
}

/**
 * A site's handout, open at the first of some levels that the view knows, or else at its top one.
 * @param {ud.Site} site
 * @param {number[]} levels
 * @param {ud.RenderOptions} options
 */
export function openAt(site, levels, options) {
  const tried = levels[0] ?? site.levels[0].id;
  const html = excerpt(site, { ...options, level: tried });
  const known = [...html.matchAll(/<h2>Level (\d+)/g)].map(([, id]) => Number(id));
  const level = [...levels, ...known].find((id) => known.includes(id)) ?? tried;
  return { level, html: level === tried ? html : excerpt(site, { ...options, level }) };
}

/**
 * A word for where the party is, which changes with its hex, its site and its level.
 * @param {string} save
 * @param {number | undefined} inside
 */
export function whereabouts(save, inside) {
  const [whole, place] = [documentAt({ save }), standing({ save, site: inside })];
  const here = documentAt(place);
  const hex = whole instanceof ud.Region ? whole.party?.hex : undefined;
  return JSON.stringify([hex, place.site, here instanceof ud.Site && levelsVisited(here)[0]]);
}

/** @param {ud.Region} land */
const outlineOf = ({ name, origin, width, height, party, sites }) => ({
  name,
  origin,
  width,
  height,
  party: party?.hex,
  sites: sites.map(({ id, hex, site: { name, kind } }) => ({ id, hex, name, kind })),
});

/**
 * @typedef {object} Wanted
 * @property {View} view
 * @property {number} [level] The party's, if none is given.
 * @property {boolean} [isOverview] Whether a side view, if there is one, is wanted in its place.
 * @property {ud.RenderOptions["system"]} [system]
 */

/** @type {(site: ud.Site, wanted: Wanted) => {html: string, level: number}} */
function siteHandout(site, { view, level, isOverview, system }) {
  const html = isOverview && view === "gm" ? excerpt(site, { view, system }) : "";
  if (html.includes("<figure>")) return { html, level: 0 };
  return openAt(site, [...(level ? [level] : []), ...levelsVisited(site)], { view, system });
}

/**
 * @param {Place} asked
 * @param {Wanted} wanted
 * @param {number | undefined} inside The site of a region that the party is in.
 */
export function handout(asked, wanted, inside) {
  const place = standing(asked);
  const [whole, made] = [documentAt({ save: place.save }), documentAt(place)];
  const isGm = wanted.view === "gm";
  const { html, level } =
    made instanceof ud.Site
      ? siteHandout(made, wanted)
      : { html: made.render("html", { view: isGm ? "gm" : "player" }), level: 0 };
  const rooms = made instanceof ud.Site && isGm ? made.rooms : [];
  return {
    html,
    level,
    kind: kindOf(made),
    site: place.site,
    seed: whole.seed,
    /** Those of the open level. */
    rooms: rooms.filter((room) => room.level === level),
    index: new Map(rooms.map(({ id, level, label }) => [id, { level, label }])),
    land: whole instanceof ud.Region ? outlineOf(whole) : undefined,
    party: whereabouts(place.save, inside),
    assumptions: [
      .../** @type {string[]} */ (whole.tables?.assumptions ?? []),
      ...(whole instanceof ud.Cat ? [] : (whole.assumptions ?? [])),
    ],
  };
}

/**
 * A hex's key, what is said there, and the party's way to it or the reason that there is none.
 * @param {string} save A region's.
 * @param {Hex} hex
 */
export function hexKey(save, hex) {
  const land = /** @type {ud.Region} */ (documentAt({ save }));
  const told = { key: land.hex(hex), rumours: land.rumours(hex) };
  try {
    return { ...told, route: land.route(hex) };
  } catch (fault) {
    if (!(fault instanceof ud.Error)) throw fault;
    return { ...told, obstacle: messageOf(fault) };
  }
}
