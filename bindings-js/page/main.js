// Joins the page's controls to the campaign in play.

import * as ud from "../src/index.js";
import { ACTIONS } from "../ui/catalogue.js";
import { fromText, named } from "../ui/form.js";
import { askAction, roomTools } from "./actions.js";
import { resume } from "./address.js";
import { showChanges } from "./changes.js";
import { clearDesk, layOut } from "./desk.js";
import { askDownload } from "./download.js";
import { showRecipe, startMaker } from "./maker.js";
import { askSave } from "./open.js";
import { otherTabs } from "./play.js";
import { openScreen, showRemote } from "./remote.js";
import { attempt, input, notify, part } from "./shell.js";
import { viewOf } from "./sight.js";
import { chooseView, takeView, view, withView } from "./view.js";

/** @typedef {import("./play.js").Play} Play */

/** @type {Record<string, {name: string, label: string, values?: object}>} The action that lets days pass. */
const CLOCKS = {
  site: { name: "restock", label: "Restock" },
  region: { name: "advance", label: "Advance", values: { report: "news" } },
};

/** @type {Play | undefined} */
let play;
/** @type {Play["kept"] | undefined} The state of play that is on the desk. */
let drawn;

/**
 * @param {"undo" | "redo"} id
 * @param {import("./store.js").Step} [step] The step that the button would undo or redo.
 */
function offer(id, step) {
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  part(id).ariaDisabled = String(!step);
  part(id).title = step && view === "gm" ? step.deed : "";
}

/** @param {Play} play */
function redraw(play, isNew = false) {
  const { made, kind, kept } = play;
  const rooms = made instanceof ud.Site && view === "gm" ? made.rooms : [];
  const marked = (/** @type {"pinned" | "changed"} */ mark) =>
    rooms.filter((room) => room[mark]).map(({ id }) => `room-${id}`);
  // First, since they take room from the key and the map.
  if (view === "gm") showChanges(play);
  else part("changes").replaceChildren();
  showRemote(play, view);
  layOut(made.render("html", { view: viewOf(made, view) }), {
    isNew,
    isKeyed: view === "gm" || kind === "cat",
    marks: { pinned: marked("pinned"), changed: marked("changed") },
    tools(entry) {
      const room = rooms.find(({ id }) => entry === `room-${id}`);
      return room && roomTools(play, room, act);
    },
  });
  part("explored").hidden = kind !== "site";
  for (const each of part("views").querySelectorAll("button"))
    each.ariaPressed = String(each.value === viewOf(made, view));
  part("span").hidden = part("pass").hidden = !CLOCKS[kind];
  part("pass").textContent = CLOCKS[kind]?.label ?? "";
  offer("undo", kept.steps.length > 1 ? play.now : undefined);
  offer("redo", kept.undone?.at(-1));
  input("download").disabled = false;
  input("open-screen").disabled = kind === "cat";
  history.replaceState(null, "", withView(play.address));
  drawn = kept;
}

/** @param {Play} play */
const showSeed = ({ made }) => (input("seed").value = view === "gm" ? made.seed : "");

/** @param {Play} next */
function show(next, isNewEntry = true) {
  play = next;
  const address = withView(play.address);
  if (isNewEntry && location.search !== address) history.pushState(null, "", address);
  showRecipe(play);
  showSeed(play);
  redraw(play, true);
}

function close() {
  play = undefined;
  clearDesk();
  input("seed").value = "";
  input("download").disabled = input("open-screen").disabled = true;
}

/**
 * Works on the campaign, and shows what has become of it here or in another tab.
 * @param {(play: Play) => Promise<void>} work
 */
async function update(work) {
  if (!play) throw new Error("No campaign is open.");
  try {
    await work(play);
  } finally {
    if (play.isForgotten) {
      notify(`${play.kept.name} has been forgotten. Generate or open another.`);
      history.replaceState(null, "", withView(""));
      close();
    } else if (play.kept !== drawn) {
      redraw(play);
    }
  }
}

/** @type {import("./actions.js").Act} */
const act = (operation, values, deed) => update((play) => play.act(operation, values, deed));
const refresh = async () => play && update((play) => play.refresh());
const undo = () => attempt(() => update((play) => play.undo()));
const redo = () => attempt(() => update((play) => play.redo()));

/** @param {boolean} isReturn Whether Back or Forward led here. */
function followAddress(isReturn) {
  const query = new URLSearchParams(location.search);
  attempt(async () => {
    // What was open, and any dialog, belongs to the last address.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    close();
    takeView(query, isReturn);
    show(await resume(String(query)), false);
  });
}

startMaker(show);
part("clock").onsubmit = (event) => {
  event.preventDefault();
  attempt(() =>
    update((play) => {
      const { name, label, values } = CLOCKS[play.kind];
      const days = fromText({ name: "days", doc: "", type: "number" }, input("days").value);
      const deed = `${label}: ${days} ${days === 1 ? "day" : "days"}`;
      return play.act(named(ACTIONS[play.kind], name), { days, ...values }, deed);
    }),
  );
};
for (const each of part("views").querySelectorAll("button")) {
  each.onclick = () =>
    attempt(() => {
      if (!play || !chooseView(/** @type {typeof view} */ (each.value))) return;
      showSeed(play);
      redraw(play);
    });
}
part("more").onclick = () => play && askAction(play, act);
part("undo").onclick = undo;
part("redo").onclick = redo;
part("open").onclick = () =>
  attempt(() =>
    askSave({
      current: play?.address,
      isForPlayers: view !== "gm",
      linkTo: withView,
      show,
      refresh,
    }),
  );
part("download").onclick = () => attempt(() => play && askDownload(play, viewOf(play.made, view)));
part("open-screen").onclick = () =>
  attempt(() => {
    if (!play) return;
    openScreen(play, view);
    showRemote(play, view);
  });
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest("input, dialog");
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if ((key !== "z" && key !== "y") || isTyping || !play || view !== "gm") return;
  // The browser would also undo the last typing, and move the focus there.
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});
otherTabs.onmessage = ({ data }) => data === play?.address && attempt(refresh);
addEventListener("storage", () => play && showRemote(play, view));
addEventListener("popstate", () => followAddress(true));
addEventListener("pageshow", ({ persisted }) => persisted && followAddress(true));

part("loading").hidden = true;
part("controls").inert = false;
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
followAddress(arrival?.type === "back_forward");
