// Joins the page's header, keys and address bar to the campaign in play.

import { button } from "../ui/dom.js";
import { OldAddress, generate, resume } from "./address.js";
import { close, open, redraw, show, showSeed, update } from "./campaign.js";
import { clearDesk } from "./desk.js";
import { forgetHex } from "./hexes.js";
import { startMaker } from "./maker.js";
import { askSave } from "./open.js";
import { otherTabs } from "./play.js";
import { openScreen, showRemote } from "./remote.js";
import { attempt, notify, part } from "./shell.js";
import { offerSystems } from "./system.js";
import { chooseView, linkTo, takeView, view } from "./view.js";
import { work } from "./work.js";

/** @param {"refresh" | "undo" | "redo"} change */
async function changePlay(change) {
  const play = open?.play;
  if (play) await update(play, () => play[change]());
}

const refresh = () => changePlay("refresh");
const undo = () => attempt(() => changePlay("undo"));
const redo = () => attempt(() => changePlay("redo"));

/** @param {OldAddress} old */
function offerToday({ message, recipe: { generator, values } }) {
  const make = () => attempt(async () => show(await generate(generator, values)));
  notify(`${message} `, button(`Make the new ${generator.name} of this seed`, make));
}

/** @param {boolean} isReturn Whether Back or Forward led here. */
function followAddress(isReturn) {
  const query = new URLSearchParams(location.search);
  // What was open, and any dialog, belongs to the last address.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
  forgetHex();
  attempt(async () => {
    const last = open?.play;
    close();
    takeView(query, isReturn);
    // Back must not take players into a site that the game master has only looked at.
    const site = isReturn && view !== "gm" ? undefined : Number(query.get("site")) || undefined;
    query.delete("site");
    await last?.refresh();
    const isSame = last && !last.isForgotten && linkTo(last.address) === linkTo(String(query));
    try {
      await show(isSame ? last : await resume(String(query)), site, false);
    } catch (fault) {
      if (!(fault instanceof OldAddress)) throw fault;
      offerToday(fault);
    }
  });
}

startMaker(show);
offerSystems(() => attempt(redraw));
for (const each of part("views").querySelectorAll("button")) {
  each.onclick = () => {
    const before = view;
    if (!chooseView(/** @type {typeof view} */ (each.value)) || view === before) return;
    // At once, since the worker may be busy while the players look.
    if (view !== "gm") clearDesk();
    showSeed();
    attempt(async () => {
      await redraw();
      each.focus();
    });
  };
}
part("undo").onclick = undo;
part("redo").onclick = redo;
part("open").onclick = () =>
  attempt(() =>
    askSave({ current: open?.play.address, isForPlayers: view !== "gm", linkTo, show, refresh }),
  );
part("open-screen").onclick = () =>
  attempt(() => {
    if (!open) return;
    openScreen(open);
    showRemote(open);
  });
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest("input, dialog");
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if ((key !== "z" && key !== "y") || isTyping || !open || view !== "gm") return;
  // The browser would also undo the last typing, and move the focus there.
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});
otherTabs.onmessage = ({ data }) => data === open?.play.address && attempt(refresh);
addEventListener("storage", () => open && showRemote(open));
addEventListener("popstate", () => followAddress(true));
addEventListener("pageshow", ({ persisted }) => persisted && followAddress(true));

await work("ready");
part("loading").hidden = true;
part("controls").inert = false;
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
followAddress(arrival?.type === "back_forward");
