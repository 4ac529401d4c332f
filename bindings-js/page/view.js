// Whom the page is facing. Once that is the players, only a confirmed press turns it back.

import { inFull } from "./address.js";

/** @typedef {"gm" | "player" | "explored"} View */

const FACING = "underdelve.view";

/** @type {View} */
export let view = "gm";

/** The view that this tab was last in, which outlasts a page. */
function lastView() {
  try {
    return sessionStorage.getItem(FACING) ?? view;
  } catch {
    return view;
  }
}

/** @param {string} name An unknown one must not fall back on the view with the secrets. */
function setView(name) {
  view = name === "gm" || name === "explored" ? name : "player";
  document.body.classList.toggle("players", view !== "gm");
  try {
    sessionStorage.setItem(FACING, view);
  } catch {
    // A browser that keeps nothing knows the view for as long as the page lasts.
  }
}

/**
 * Takes the view out of an address's query, and turns to it.
 * @param {URLSearchParams} query
 * @param {boolean} isReturn Whether Back or Forward led here, which keep the players' view.
 */
export function takeView(query, isReturn) {
  setView(isReturn && lastView() !== "gm" ? lastView() : (query.get("view") ?? "gm"));
  query.delete("view");
}

/**
 * @param {View} wanted
 * @returns {boolean} Whether the page turned to it.
 */
export function chooseView(wanted) {
  if (wanted === "gm" && view !== "gm") {
    if (!confirm("Show the game master's view, with all its secrets?")) return false;
  } else if (wanted === "player" && view === "explored") {
    if (!confirm("Show the players the rooms that they have not explored?")) return false;
  }
  setView(wanted);
  return true;
}

/**
 * The link to a campaign, or to a site of its region, in the present view.
 * @param {string} address
 * @param {number} [site]
 */
export function linkTo(address, site) {
  const parts = [inFull(address), site && `site=${site}`, view !== "gm" && `view=${view}`];
  return `?${parts.filter(Boolean).join("&")}`;
}

/** @param {string} kind Only a site has an explored view. */
export const viewOf = (kind) => (view === "explored" && kind !== "site" ? "player" : view);
