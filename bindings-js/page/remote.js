// The game master's controls for the players' screen.

import { element } from "../ui/dom.js";
import { levelsShown } from "./desk.js";
import { screenSetting, setScreen } from "./setting.js";
import { input, part } from "./shell.js";
import { view } from "./view.js";

/** @typedef {import("./campaign.js").Open} Open */

/**
 * Opens the screen, or turns the one that is open to what is on the desk.
 * @param {Open} open
 */
export function openScreen({ play: { address, now }, kind, site, party }) {
  const old = screenSetting();
  // The player view of a region says nothing of how much of its sites to show.
  const own = view === "player" && kind === "site" ? "player" : "explored";
  setScreen({
    address,
    view: old?.address === address && view === "gm" ? old.view : own,
    held: site === now.inside ? undefined : { site, party },
  });
  const screen = open("screen.html", "underdelve-screen", "popup,width=1100,height=750");
  if (!screen) throw new Error("The browser blocked the players' screen. Allow pop-ups here.");
  screen.focus();
}

/**
 * Offers the choice of what the screen shows, if it is on this campaign.
 * @param {Open} open
 */
export function showRemote({ play, land, site, party }) {
  const setting = screenSetting();
  const [extent, place] = [input("screen-view"), input("screen-level")];
  const isOurs = view === "gm" && setting?.address === play.address;
  part("remote").hidden = !isOurs;
  if (!isOurs) return place.replaceChildren();

  const held = setting.held?.party === party ? setting.held : undefined;
  // Or the screen would leap back there when the party returned to the level that it has left.
  if (setting.held && !held) setScreen({ ...setting, held });
  /** @type {(label: string, site?: number, level?: number) => Node} */
  const option = (label, site, level) => {
    const selected = Boolean(held) && held?.site === site && held?.level === level;
    return element("option", { value: JSON.stringify({ site, level }), selected }, label);
  };
  place.replaceChildren(
    element("option", { value: "" }, "Where the party is"),
    ...levelsShown().map(([level]) => option(`Level ${level}`, site, level)),
    ...(land ? [option("The region"), ...land.sites.map(({ id, name }) => option(name, id))] : []),
  );
  extent.value = setting.view;
  part("remote").onchange = () =>
    setScreen({
      address: play.address,
      view: extent.value === "player" ? "player" : "explored",
      held: place.value ? { ...JSON.parse(place.value), party } : undefined,
    });
}
