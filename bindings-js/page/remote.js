// The game master's controls for the players' screen.

import * as ud from "../src/index.js";
import { element } from "../ui/dom.js";
import { input, part } from "./shell.js";
import { screenSetting, setScreen, whereabouts } from "./sight.js";

/** @typedef {import("./play.js").Play} Play */

/**
 * Opens the screen, or turns the one that is open to this campaign.
 * @param {Play} play
 * @param {import("./sight.js").View} view The view on the game master's own page.
 */
export function openScreen({ address, made }, view) {
  // The player view of a region says nothing of how much of its sites to show.
  const isWhole = view === "player" && made instanceof ud.Site;
  if (screenSetting()?.address !== address || view !== "gm")
    setScreen({ address, view: isWhole ? "player" : "explored" });
  const screen = open("screen.html", "underdelve-screen", "popup,width=1100,height=750");
  if (!screen) throw new Error("The browser blocked the players' screen. Allow pop-ups here.");
  screen.focus();
}

/**
 * Offers the choice of what the screen shows, if it is on this campaign.
 * @param {Play} play
 * @param {import("./sight.js").View} view
 */
export function showRemote(play, view) {
  const setting = screenSetting();
  const [extent, level] = [input("screen-view"), input("screen-level")];
  const place = view === "gm" && setting?.address === play.address && whereabouts(play);
  part("remote").hidden = !place || !place.site;
  level.replaceChildren();
  if (!setting || !place || !place.site) return;

  level.append(
    element("option", { value: "" }, "Party's level"),
    ...place.site.levels.map(({ id }) => element("option", { value: String(id) }, `Level ${id}`)),
  );
  if (play.made instanceof ud.Region) level.append(element("option", { value: "0" }, "Region"));
  extent.value = setting.view;
  level.value = setting.held?.party === place.party ? String(setting.held.level) : "";
  part("remote").onchange = () =>
    setScreen({
      address: play.address,
      view: extent.value === "player" ? "player" : "explored",
      held: level.value ? { level: Number(level.value), party: place.party } : undefined,
    });
  // Or the screen would leap back there when the party returned to the level that it has left.
  if (setting.held && !level.value) setScreen({ ...setting, held: undefined });
}
