// What the players' screen is set to show.

/**
 * @typedef {object} Setting
 * @property {string} address The campaign.
 * @property {"player" | "explored"} view
 * @property {{site?: number, level?: number, party: string}} [held] What to show in place of where
 *   the party is. With no site, a region shows its own map. It holds until the party's whereabouts
 *   differ from `party`.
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
