// The campaign that is open, and the place in it that is on the desk.

import { messageOf } from "../ui/dom.js";
import { proxy } from "../vendor/comlink.js";
import { roomTools } from "./actions.js";
import { busyWith } from "./busy.js";
import { showChanges } from "./changes.js";
import { showControls } from "./controls.js";
import { clearDesk, layOut, turnAfresh, wantedPart } from "./desk.js";
import { hexChapter, markHex, forgetHex } from "./hexes.js";
import { showRecipe } from "./maker.js";
import { showRemote } from "./remote.js";
import { input, notify } from "./shell.js";
import { system } from "./system.js";
import { linkTo, view } from "./view.js";
import { work } from "./work.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("../ui/operations.js").Operation} Operation */
/** @typedef {import("../ui/operations.js").Values} Values */
/**
 * What is on the desk. Each control keeps to the one that it was made for, so a press that comes
 * while the next is being drawn cannot act on that.
 * @typedef {import("./handout.js").Handout & Means} Open
 */
/**
 * @typedef {object} Means
 * @property {Play} play
 * @property {(operation: Operation, values: Values, deed: string, site?: number) => Promise<void>} act
 *   In the open site, unless another is given. 0 is its region.
 * @property {(site: number | undefined) => Promise<void>} go To a site of the region, or back.
 * @property {() => Promise<void>} redraw
 */

/** The actions of a region that take the party out of a site. */
const LEAVING = ["advance", "travel", "place_party"];

/** @type {Open | undefined} */
export let open;
/** @type {Play["kept"] | undefined} The state of play that is on the desk. */
let drawn;

/**
 * @param {Play} play
 * @param {number | undefined} site
 * @param {Operation} operation
 * @param {Values} values
 * @param {string} deed What to call it in the list of changes.
 */
const act = (play, site, operation, values, deed) =>
  update(play, () =>
    play.act(async ({ save, inside }) => {
      const outcome = await busyWith(deed, (report) =>
        work("act", { save, site }, operation, values, proxy(report)),
      );
      // A region's save does not say which site the party is in.
      if (site !== undefined && operation.name === "enter") inside = site;
      if (site === undefined && LEAVING.includes(operation.name)) inside = undefined;
      return { ...outcome, deed, inside };
    }),
  );

/**
 * @param {Play} play
 * @param {number | undefined} site
 */
async function draw(play, site) {
  const { kept, now } = play;
  const wanted = { view, system: system(), ...wantedPart() };
  const handout = await busyWith(
    "Drawing",
    () => work("handout", { save: now.save, site }, wanted, now.inside),
    { canCancel: false },
  );
  /** @type {Open} */
  const next = {
    ...handout,
    play,
    act: (operation, values, deed, there = handout.site) =>
      act(play, there || undefined, operation, values, deed),
    go: async (site) => (open?.play === play ? show(play, site) : undefined),
    redraw,
  };
  const isGm = wanted.view === "gm";
  const extra = isGm && next.kind === "region" ? await hexChapter(next) : undefined;
  [open, drawn] = [next, kept];
  // The page may have turned to the players meanwhile, and then another drawing is due.
  if (wanted.view !== view) return;

  // First, since they take room from the key and the map.
  showChanges(next);
  showControls(next);
  const marked = (/** @type {"pinned" | "changed"} */ mark) =>
    next.rooms.filter((room) => room[mark]).map(({ id }) => `room-${id}`);
  layOut(next, {
    extra,
    isKeyed: isGm || next.kind !== "site",
    marks: { pinned: marked("pinned"), changed: marked("changed") },
    tools(entry) {
      const room = next.rooms.find(({ id }) => entry === `room-${id}`);
      return room && roomTools(next, room);
    },
  });
  if (extra) markHex();
  showRemote(next);
  history.replaceState(null, "", linkTo(play.address, next.site));
}

export async function redraw() {
  if (open) await draw(open.play, open.site);
}

export const showSeed = () => (input("seed").value = view === "gm" ? (open?.seed ?? "") : "");

/**
 * @param {Play} play
 * @param {number} [site]
 */
export async function show(play, site, isNewEntry = true) {
  const address = linkTo(play.address, site);
  if (isNewEntry && location.search !== address) history.pushState(null, "", address);
  if (play.address !== open?.play.address) forgetHex();
  showRecipe(play);
  turnAfresh();
  try {
    await draw(play, site);
  } catch (fault) {
    close();
    throw new Error(`${play.kept.name} cannot be shown: ${messageOf(fault)}`, { cause: fault });
  }
  showSeed();
}

export function close() {
  open = undefined;
  clearDesk();
  input("seed").value = "";
  input("download").disabled = input("open-screen").disabled = true;
}

/**
 * Works on a campaign, and shows what has become of it here or in another tab.
 * @param {Play} play
 * @param {() => Promise<void>} change
 */
export async function update(play, change) {
  try {
    await change();
  } finally {
    if (play === open?.play && play.isForgotten) {
      notify(`${play.kept.name} has been forgotten. Generate or open another.`);
      history.replaceState(null, "", linkTo(""));
      close();
    } else if (play === open?.play && play.kept !== drawn) {
      await draw(play, open.site);
    }
  }
}
