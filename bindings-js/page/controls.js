// Sets the page's fixed controls to suit what is on the desk.

import { ACTIONS } from "../ui/catalogue.js";
import { isSameHex } from "../ui/hex.js";
import { fromText, named } from "../ui/operations.js";
import { askAction } from "./actions.js";
import { askDownload } from "./download.js";
import { travel } from "./hexes.js";
import { attempt, input, part } from "./shell.js";
import { view, viewOf } from "./view.js";

/** @typedef {import("./campaign.js").Open} Open */

/** @type {Record<string, {name: string, label: string, values?: object}>} The action that lets days pass. */
const CLOCKS = {
  site: { name: "restock", label: "Restock" },
  region: { name: "advance", label: "Advance", values: { report: "news" } },
};

/**
 * @param {"undo" | "redo"} id
 * @param {import("./store.js").Step} [step] The step that the button would undo or redo.
 */
function offer(id, step) {
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  part(id).ariaDisabled = String(!step);
  part(id).title = step && view === "gm" ? step.deed : "";
}

/** @param {Open} open */
function showClock({ kind, act }) {
  part("span").hidden = part("pass").hidden = !CLOCKS[kind];
  part("pass").textContent = CLOCKS[kind]?.label ?? "";
  part("clock").onsubmit = (event) => {
    event.preventDefault();
    const typed = input("days").value;
    attempt(() => {
      const { name, label, values } = CLOCKS[kind];
      const days = fromText({ name: "days", doc: "", type: "number" }, typed);
      const deed = `${label}: ${days} ${days === 1 ? "day" : "days"}`;
      return act(named(ACTIONS[kind], name), { days, ...values }, deed);
    });
  };
}

/** @param {Open} open */
function showWayOut(open) {
  const { land, site, go } = open;
  const hex = land?.sites.find(({ id }) => id === site)?.hex;
  part("way-out").hidden = !hex;
  if (!land || !hex) return;
  part("back").textContent = `← ${land.name}`;
  part("back").onclick = () => attempt(() => go(undefined));
  part("come").hidden = view !== "gm" || isSameHex(land.party, hex);
  part("come").onclick = () =>
    attempt(async () => {
      await go(undefined);
      await travel(open, hex);
    });
}

/** @param {Open} open */
export function showControls(open) {
  const { kind, play } = open;
  part("explored").hidden = kind !== "site";
  for (const each of part("views").querySelectorAll("button"))
    each.ariaPressed = String(each.value === viewOf(kind));
  part("system").hidden = kind !== "site" || view !== "gm";
  showClock(open);
  showWayOut(open);
  offer("undo", play.kept.steps.length > 1 ? play.now : undefined);
  offer("redo", play.kept.undone?.at(-1));
  part("more").onclick = () => attempt(() => askAction(open));
  part("download").onclick = () => attempt(() => askDownload(open));
  input("download").disabled = false;
  input("open-screen").disabled = kind === "cat";
}
