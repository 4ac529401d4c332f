// The menus of a region's forms, which offer its villages, factions and sites by name.

import { TYPED } from "./controls.js";
import { hexLabel } from "./hex.js";

/** @typedef {import("./controls.js").Menu} Menu */

/** The actions in which a new name starts a faction. */
const FOUNDING = ["place_village", "edit_village"];

/** @type {(menu: Menu) => Menu} */
const byName = (menu) => menu.toSorted(([, one], [, other]) => one.localeCompare(other));

/**
 * @param {import("../src/index.js").Region} land A region, or its JSON.
 * @param {import("./operations.js").Operation} operation
 * @returns {import("./form.js").Menus}
 */
export function regionMenus(land, { name }) {
  const living = land.factions.filter(({ fell }) => fell === undefined);
  const factions = byName(
    living.map(({ id, name }) => [id, name[0].toUpperCase() + name.slice(1)]),
  );
  return (chosen) => ({
    village: byName(land.villages.map(({ id, name, hex }) => [id, `${name} (${hexLabel(hex)})`])),
    site: land.sites.map(({ id, site, hex }) => [id, `${site.name} (${hexLabel(hex)})`]),
    faction: FOUNDING.includes(name) ? [...factions, [TYPED, "A new faction…"]] : factions,
    other: factions.filter(([id]) => id !== chosen.faction),
  });
}
