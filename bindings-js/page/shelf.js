// The worker's documents. The page names one by its save, so a fresh worker can do any job.

import * as ud from "../src/index.js";

/** @typedef {ud.Site | ud.Region | ud.Cat} Made */
/** @typedef {{save: string, site?: number}} Place A document, or one of a region's sites. */
/** @typedef {{save: string, made: Made, sites: Map<number, ud.Site>}} Entry */

/** The present, and what Undo or Redo has just left. */
const MOST_HELD = 3;

/** @type {Entry[]} The last used is first. */
let entries = [];

/**
 * @param {Made} made
 * @param {string} save
 */
export function shelve(made, save) {
  const entry = entries.find((each) => each.save === save) ?? { save, made, sites: new Map() };
  entries = [entry, ...entries.filter((each) => each.made !== made && each !== entry)];
  entries.splice(MOST_HELD);
  return entry;
}

/** @param {string} save */
const entryFor = (save) =>
  shelve(entries.find((each) => each.save === save)?.made ?? ud.loads(save), save);

/**
 * Takes a document down to change it.
 * @param {string} save
 */
export function take(save) {
  const { made } = entryFor(save);
  entries.shift();
  return made;
}

/**
 * @param {Place} place
 * @returns {Made}
 */
export function documentAt({ save, site }) {
  const { made, sites } = entryFor(save);
  if (site === undefined || !(made instanceof ud.Region)) return made;
  if (!sites.has(site)) sites.set(site, made.site(site));
  return /** @type {ud.Site} */ (sites.get(site));
}

/**
 * The place itself, or its region if Undo or another tab has taken the site away.
 * @param {Place} place
 * @returns {Place}
 */
export function standing({ save, site }) {
  const made = documentAt({ save });
  const isThere = made instanceof ud.Region && made.sites.some(({ id }) => id === site);
  return { save, site: isThere ? site : undefined };
}

/** @param {Made} made */
export const kindOf = (made) =>
  made instanceof ud.Site ? "site" : made instanceof ud.Region ? "region" : "cat";
